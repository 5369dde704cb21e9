#pragma once

#include "clang/AST/ASTMutationListener.h"
#include "clang/AST/ExternalASTSource.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

namespace clang {
class Sema;
} // namespace clang

namespace cuport {

class Unit;

/// Instantiates the library templates that a prelude uses, once for all files.
/// A compiler does that at the end of each file, where a later declaration can
/// change what they mean; so this also tells whether one might have.
class EarlyTemplates : public clang::ExternalASTSource,
                       public clang::ASTMutationListener {
public:
  /// The parser must just have read this, so that it is between declarations.
  static constexpr llvm::StringLiteral Separator = ";";

  explicit EarlyTemplates(Unit &U) : U(U) {}

  /// False if that gave an error, which only a real parse can place.
  bool instantiate();
  /// Whether nothing that was declared since bears on those templates.
  bool holds() const;

private:
  // As a source that has nothing to give, it hears what clang looks for.
  bool FindExternalVisibleDeclsByName(const clang::DeclContext *Scope,
                                      clang::DeclarationName Name
#if LLVM_VERSION_MAJOR >= 20
                                      ,
                                      const clang::DeclContext *
#endif
                                      ) override;
  using ExternalASTSource::CompleteType;
  void CompleteType(clang::TagDecl *Type) override;
  void DeclarationMarkedUsed(const clang::Decl *Node) override;
  void listenTo(clang::DeclContext *Scope, bool IsOn);

  bool isOld(const clang::Decl *Node) const;
  bool bears(clang::Decl *Later) const;
  bool overloadBears(const clang::FunctionDecl *Later,
                     const clang::NamedDecl *Name) const;
  bool refusesOldTypes(clang::QualType Parameter) const;
  bool classBears(const clang::TagDecl *Later) const;
  template <typename Partial> bool matchesOld(Partial *Later) const;

  Unit &U;
  /// The last declaration of the prelude, and the age of what comes after.
  clang::Decl *Last = nullptr;
  int64_t FirstNewId = 0;
  llvm::DenseSet<std::pair<const clang::DeclContext *, clang::DeclarationName>>
      LookedUp;
  /// Incomplete classes that were watched, and that no template asked about.
  llvm::DenseSet<const clang::Decl *> Unasked;
  llvm::SetVector<const clang::Decl *> Used;
  /// Those of Used that were given a body.
  std::vector<const clang::FunctionDecl *> Instantiated;
};

} // namespace cuport

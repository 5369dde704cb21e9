#pragma once

#include "clang/AST/DeclarationName.h"
#include "clang/AST/Type.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"

#include <deque>
#include <map>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace cuport {

/// One of clang's errors, or a note on one, with its arguments.
class CompilerError {
public:
  CompilerError(clang::DiagnosticsEngine::Level Level,
                const clang::Diagnostic &Info);

  unsigned id() const { return Stored.getID(); }
  clang::SourceLocation location() const { return Stored.getLocation(); }
  llvm::ArrayRef<clang::CharSourceRange> ranges() const {
    return Stored.getRanges();
  }
  const clang::StoredDiagnostic &stored() const { return Stored; }

  /// Argument \p Index as a name or a string; empty when it is neither.
  llvm::StringRef text(unsigned Index) const;
  /// These give 0 or null when the argument is of another kind.
  int64_t integer(unsigned Index) const;
  const clang::NamedDecl *decl(unsigned Index) const;
  clang::QualType type(unsigned Index) const;
  clang::DeclarationName name(unsigned Index) const;

  /// The first note with this id, or null.
  const CompilerError *note(unsigned Id) const;

  std::vector<CompilerError> Notes;
  /// What clang was parsing or instantiating; may be null. Meaningless for the
  /// wrong-side errors that clang defers.
  const clang::DeclContext *Context = nullptr;

private:
  struct Argument {
    clang::DiagnosticsEngine::ArgumentKind Kind;
    uint64_t Raw;
    std::string Text;
  };
  void *pointer(unsigned Index,
                clang::DiagnosticsEngine::ArgumentKind Kind) const;

  clang::StoredDiagnostic Stored;
  std::vector<Argument> Arguments;
};

/// Holds back clang's errors until the checks have claimed those that they
/// explain. Warnings pass straight through.
class CompilerErrors : private clang::DiagnosticConsumer {
public:
  explicit CompilerErrors(clang::CompilerInstance &Compiler);
  ~CompilerErrors() override;

  /// Every error, claimed or not, in the order that clang gave them.
  const std::deque<CompilerError> &all() const { return Errors; }

  /// The unclaimed errors with one of these ids; with no ids, all of them.
  std::vector<const CompilerError *>
  unclaimed(llvm::ArrayRef<unsigned> Ids = {}) const;

  void claim(const CompilerError &Error) { Claimed.insert(&Error); }
  /// Claims every error that is spelled or expanded within \p Range.
  void claimWithin(clang::SourceRange Range);

  /// Asks, before the parse, for a warning to be recorded even if it is off.
  /// clang only warns of some things that nvcc rejects.
  void watchWarning(unsigned Id);
  llvm::ArrayRef<CompilerError> warnings(unsigned Id) const {
    return Watched.at(Id);
  }

  /// Stops holding errors back, and hands on the unclaimed ones.
  void release();

private:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  void EndSourceFile() override;

  clang::CompilerInstance &Compiler;
  llvm::IntrusiveRefCntPtr<clang::DiagnosticsEngine> Engine;
  clang::DiagnosticConsumer *Next;
  std::unique_ptr<clang::DiagnosticConsumer> OwnedNext;
  std::deque<CompilerError> Errors;
  llvm::DenseSet<const CompilerError *> Claimed;
  std::map<unsigned, std::vector<CompilerError>> Watched;
  bool NotesBelongToError = false;
};

} // namespace cuport

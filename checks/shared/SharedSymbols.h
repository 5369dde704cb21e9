#pragma once

#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Unit.h"

namespace cuport {

/// One `extern __shared__` declaration in the source text.
struct SharedSite {
  /// Its instantiations and expansions, or itself if it is not dependent.
  std::vector<const clang::VarDecl *> Instances;
  /// As it is written; the template's, where there is one.
  const clang::VarDecl *Written = nullptr;
  bool IsEditable = false;
  /// Whether it is in the source file, so that no other file can use it.
  bool IsInSight = false;

  /// The statement without its `;`, and the name in it. Null when macros put
  /// the declaration together from pieces.
  const RawToken *First = nullptr, *Name = nullptr, *Last = nullptr;
  std::optional<WrittenAlignment> Alignment;

  const RawToken *find(llvm::StringRef Word) const;
  bool holds(const CompilerError &Error, const Unit &U) const;
  clang::SourceLocation place() const {
    return Name ? Name->Loc : Written->getLocation();
  }
};

/// All declarations of one name in one namespace, whatever function, class or
/// template holds them. To the compilers they are one variable.
struct SharedSymbol {
  llvm::StringRef Name;
  std::vector<SharedSite> Sites;
};

std::vector<SharedSymbol> findSharedSymbols(const Unit &U);

/// Reads the text of the declaration \p Written.
SharedSite describeSite(const clang::VarDecl *Written, const Unit &U);

/// The alignment in bytes that this declaration itself asks for; 0 for none.
uint64_t requestedAlignment(const clang::VarDecl *Instance);

/// The largest alignment among the template arguments around \p Instance.
uint64_t alignmentOfTypeArguments(const clang::VarDecl *Instance);

/// ptxas aligns dynamic shared memory to this at least.
inline constexpr uint64_t MinimumSharedAlignment = 16;

} // namespace cuport

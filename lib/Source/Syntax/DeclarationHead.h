#pragma once

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Unit.h"

namespace cuport {

/// The tokens that stand before the name in a declaration. They are read as
/// written, because clang drops a declaration whose annotations it rejects.
class DeclarationHead {
public:
  DeclarationHead(const Unit &U, clang::SourceLocation Name);

  /// The space that its annotations give, through macros too.
  std::optional<Space> space() const;

  /// The branch, not taken, that would have annotated it; or null.
  const Directive *withheldAnnotation() const;

  /// Adds the annotations for \p Added, in a spelling that also suits the plain
  /// C++ files that may include this one. \p Model, an earlier declaration, may
  /// lend its macro.
  void annotate(Fix &Repair, Space Added,
                const DeclarationHead *Model = nullptr) const;

  /// The first token, after any template heads; null if there is none.
  const RawToken *firstSpecifier() const;
  /// The braces of the function's body; invalid if it has none.
  clang::SourceRange body() const;

  llvm::ArrayRef<RawToken> tokens() const { return {First, Name}; }

private:
  std::optional<llvm::StringRef> spelling(Space Added,
                                          const DeclarationHead *Model) const;

  const Unit &U;
  const RawToken *First, *Name;
};

} // namespace cuport

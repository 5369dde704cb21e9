#pragma once

#include "Source/LexedFile.h"

namespace cuport {

// Declarations that are read by token: clang skipped them, or misread them.

/// Splits \p Code into declarations that end in `;`, and #define lines.
/// Function definitions and other directives are left out.
std::vector<llvm::ArrayRef<RawToken>>
declarationsIn(llvm::ArrayRef<RawToken> Code);

/// The name that one of those defines as a type or a constant, and as what.
std::pair<llvm::StringRef, llvm::ArrayRef<RawToken>>
definitionIn(llvm::ArrayRef<RawToken> Declaration);

/// Whether \p Name follows a type, as the name in a declaration does.
bool looksDeclared(const RawToken &Name);
/// Whether it ends a declaration such as `using std::name;`.
bool isNamedByUsing(const RawToken &Name);

/// The type's first token when \p Name is the `x` of `A<T>::b *x`, a
/// declaration that clang takes for an expression. Else null.
const RawToken *typeBeforeDeclarator(const RawToken &Name);

/// For `NAME[n] = {0};`, given a token within its brackets: the `=`. Else null.
const RawToken *zeroInitializerAfter(const RawToken &Size);

/// Whether the first call operator in a class's \p Body returns \p Type.
bool callOperatorReturns(llvm::ArrayRef<RawToken> Body, llvm::StringRef Type);

/// An alignment specifier as it is written: `__align__(N)`, `alignas(N)` or
/// `__attribute__((aligned(N)))`.
struct WrittenAlignment {
  const RawToken *First = nullptr, *Last = nullptr;
  /// The parenthesis before N.
  const RawToken *Open = nullptr;

  clang::SourceRange argument() const {
    return {Open->next().Loc, Open->Partner->previous().Loc};
  }
};

std::optional<WrittenAlignment>
alignmentIn(llvm::ArrayRef<RawToken> Declaration);

} // namespace cuport

#pragma once

#include "Source/Unit.h"

namespace cuport {

/// A call of a function by its plain or global name, whether or not clang
/// could resolve it.
struct MathCall {
  /// None for any other expression.
  static std::optional<MathCall> at(const Position &Where);

  /// Whether nvcc has an overload that takes these arguments.
  bool suitsNvcc(clang::ASTContext &Context) const;

  /// A rewrite of this call alone that has the value and the type that nvcc
  /// gives it. Void when that depends on more than the call shows.
  Fix rewrite(const Unit &U) const;

  /// The edits of rewrite(), without its premises.
  Fix respell(const Unit &U) const;

  Position Where;
  const clang::Expr *Callee = nullptr;
  llvm::StringRef Name;
  clang::SourceLocation NameLoc;
  llvm::SmallVector<const clang::Expr *, 2> Arguments;
};

/// For umin and its kin the type that they take, for min and max an empty
/// string, and for other names none.
std::optional<llvm::StringRef> minOrMaxType(llvm::StringRef Name);

/// Whether the global \p Name is only there because <math.h> takes it from std.
bool isClassification(llvm::StringRef Name);

} // namespace cuport

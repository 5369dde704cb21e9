#pragma once

#include "Source/Unit.h"

namespace cuport {

/// "threadIdx.x", "blockDim.y" and so on; empty for any other expression.
std::string builtinVariable(const clang::Expr *Value);

/// The uses of the unit's local variables and parameters.
class LocalVariables {
public:
  explicit LocalVariables(const Unit &U);

  /// Its uses that do more than read its value.
  llvm::ArrayRef<Position> changesOf(const clang::VarDecl *Variable) const;
  /// \p Value without casts, and with each variable that never changes replaced
  /// by its initializer.
  const clang::Expr *resolve(const clang::Expr *Value) const;

private:
  llvm::DenseMap<const clang::VarDecl *, std::vector<Position>> Changes;
};

/// The value of an integer constant.
std::optional<int64_t> constantValue(const clang::Expr *Value, const Unit &U);

inline constexpr int WarpSize = 32;
} // namespace cuport

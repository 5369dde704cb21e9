#pragma once

#include "clang/AST/Expr.h"

namespace cuport {

/// The names of variables that \p IsWanted accepts and that the value of
/// \p Root comes from, also by way of the initializers of other constants.
std::vector<const clang::DeclRefExpr *>
sourcesOfConstant(const clang::Stmt *Root,
                  llvm::function_ref<bool(const clang::VarDecl *)> IsWanted);

/// Whether \p Variable is a `const` floating-point number with a constant
/// value. Only nvcc lets a constant expression read that.
bool isFloatingConstant(const clang::VarDecl *Variable);

} // namespace cuport

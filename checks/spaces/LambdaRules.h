#pragma once

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Unit.h"

namespace cuport {

/// The first of nvcc's rules that \p Lambda breaks as an extended lambda in the
/// space \p Where, worded to follow "extended lambda"; empty if there is none.
llvm::StringRef brokenRule(const Unit &U, const clang::LambdaExpr *Lambda,
                           Space Where);

/// The template parameters without a name of the function around \p Lambda.
/// nvcc's generated code has to spell them.
llvm::SmallVector<const clang::NamedDecl *>
unnamedParametersAround(const clang::LambdaExpr *Lambda);

/// The `constexpr` or `consteval` after the parameters of \p Lambda, or null.
const RawToken *constexprOf(const Unit &U, const clang::LambdaExpr *Lambda);

/// The classes whose call operator's result type host code asks for, itself or
/// through libcu++. nvcc cannot tell it for a `__device__` lambda that does not
/// state it.
llvm::DenseSet<const clang::CXXRecordDecl *> queriedOnHost(const Unit &U);

/// The classes of which Thrust asks the same since CUDA 12.9, whichever
/// toolkit this parse has read.
llvm::DenseSet<const clang::CXXRecordDecl *>
queriedByNewerThrust(const Unit &U);

} // namespace cuport

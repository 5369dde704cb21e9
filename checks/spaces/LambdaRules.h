#pragma once

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Unit.h"

namespace cuport {

/// The first of nvcc's rules that \p Lambda breaks as an extended lambda in the
/// space \p Where, worded to follow "extended lambda"; empty if there is none.
llvm::StringRef brokenRule(const Unit &U, const clang::LambdaExpr *Lambda,
                           Space Where);

/// Calls \p Visit for each class or enumeration that \p Arguments are made of.
void forEachTag(llvm::ArrayRef<clang::TemplateArgument> Arguments,
                llvm::function_ref<void(const clang::TagDecl *)> Visit);

/// Whether \p Tag is local to a function that the host runs, and is not the
/// type of an extended lambda. nvcc's generated code cannot name such a type.
bool isLocalToHost(const clang::TagDecl *Tag);

} // namespace cuport

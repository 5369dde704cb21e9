#pragma once

#include "clang/AST/DeclCXX.h"

namespace cuport {

/// The virtual function that \p Method overrides for nvcc, if their annotations
/// differ; else null. clang takes such a pair for overloads.
const clang::CXXMethodDecl *
overriddenInOtherSpace(const clang::CXXMethodDecl *Method);

} // namespace cuport

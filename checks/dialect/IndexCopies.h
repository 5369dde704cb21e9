#pragma once

#include "Source/Unit.h"

namespace cuport {

/// The uses of threadIdx and its kin that cause \p Error. In nvcc they are a
/// uint3 or a dim3; in clang they only convert to one.
std::vector<const RawToken *> copiedIndices(const CompilerError &Error,
                                            const Unit &U);

/// The type that nvcc gives \p Index; empty for any other token.
llvm::StringRef indexType(const RawToken &Index);

/// Gives this use of \p Index that type in clang too.
Fix convertIndex(const RawToken &Index, const Unit &U);

} // namespace cuport

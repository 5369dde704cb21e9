#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Whether \p Call needs an overload from <cmath> that clang has for the device
/// and nvcc has not: one for integers or mixed types, or a rare predicate.
bool isGenericMath(const Unit &U, const clang::CallExpr &Call);

/// Writes out the conversions to double that such an overload makes. Void when
/// the same text may get other types, or nvcc lacks the function altogether.
Fix passDoubles(const Unit &U, const clang::CallExpr &Call);

} // namespace cuport

#pragma once

#include "dialect/MathCall.h"

namespace cuport {

/// Whether \p Call means the same if it takes and returns references, as
/// std::min does, where CUDA's min has values.
bool mayPassByReference(const MathCall &Call, const Unit &U);

} // namespace cuport

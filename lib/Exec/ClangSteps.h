#pragma once

#include "Exec/Images.h"
#include "Exec/Substitute.h"

namespace cuport {

/// Takes each source of \p Asked through clang, ptxas and fatbinary, then has
/// nvcc link if that is asked for. Gives the status of the step that failed, or
/// 0.
int runClangSteps(const Substitute &Self, const Request &Asked, Images Code);

} // namespace cuport

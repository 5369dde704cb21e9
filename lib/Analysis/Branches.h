#pragma once

#include "Analysis/Task.h"

namespace cuport {

class Unit;

/// Which branches a finished unit parsed, and which other views of its file
/// would parse the rest.
BranchCoverage collectBranches(const Unit &U);

} // namespace cuport

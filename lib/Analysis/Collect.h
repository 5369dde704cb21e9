#pragma once

#include "Analysis/Task.h"

namespace cuport {

class Unit;

/// What a finished unit found, in a form that outlives it.
TaskResult collectResult(Unit &U);

} // namespace cuport

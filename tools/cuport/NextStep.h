#pragma once

#include "Report/Report.h"

namespace cuport {

/// The command that does most for \p Outcome, with the options of this run.
NextStep nextStep(const Report &Outcome);

} // namespace cuport

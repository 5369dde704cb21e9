#pragma once

#include "Source/Edit/Fix.h"

namespace cuport {

/// The one judge of safety. A fix is safe if there is no doubt of the premises
/// that it states, and if the text that it writes suits every build that reads
/// it: C, plain C++, HIP and NVRTC too.
Doubt doubtAbout(const Fix &Repair);

} // namespace cuport

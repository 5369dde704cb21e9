#pragma once

#include "Command/Project.h"

namespace cuport {

/// The selected entries, and the others that include a header that was named.
/// A header that no entry includes is added to the project's problems.
std::vector<Entry> entriesWithIncluders(Project &Loaded, unsigned Jobs);

} // namespace cuport

#pragma once

#include "Exec/Substitute.h"

#include <map>

namespace cuport {

/// The command with which the toolkit's nvcc does the rest of \p Asked, once
/// clang has compiled the sources. \p Objects has what takes the place of each
/// source; one that is not there is left out.
Words linkCommand(const Substitute &Self, const Request &Asked,
                  const std::map<std::string, std::string> &Objects);

/// The folders that a link needs, which conda's nvcc does not know.
Words linkFlagsOf(const Toolkit &Kit);

} // namespace cuport

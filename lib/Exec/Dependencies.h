#pragma once

#include "Exec/Request.h"

namespace cuport {

/// One make rule, in nvcc's layout, with every file that one of
/// clang's \p Rules names. \p Object is its target unless \p Asked names one.
std::string mergedRule(const Words &Rules, const Request &Asked,
                       llvm::StringRef Object);

} // namespace cuport

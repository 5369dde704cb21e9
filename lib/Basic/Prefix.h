#pragma once

#include "llvm/ADT/Twine.h"

#include <string>

namespace cuport {

/// The real path of the running program.
std::string programPath();

/// The real path of \p Path in the prefix whose bin folder holds the running
/// program. So a build folder, a moved prefix and a link to the program all
/// work.
std::string inPrefix(const llvm::Twine &Path);

} // namespace cuport

#pragma once

#include <string>

namespace cuport {

/// Whether cuport's own clang has omp.h, which is a package of its own.
bool ownClangHasOpenMP();

/// A folder that holds gcc's omp.h and none of gcc's other headers, which
/// clang cannot read. Empty if there is no such header.
const std::string &folderWithGccOpenMP();

} // namespace cuport

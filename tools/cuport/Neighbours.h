#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace cuport {

/// The source files under \p Root that may include one of \p Headers, directly
/// or not. It goes by file names alone, for trees with no compile database.
std::vector<std::string> likelyIncluders(llvm::ArrayRef<std::string> Headers,
                                         llvm::StringRef Root);

} // namespace cuport

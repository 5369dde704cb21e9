#pragma once

#include "llvm/ADT/StringRef.h"

#include <map>
#include <string>
#include <vector>

namespace cuport {

/// A digest of each kernel and each exported device function, by demangled
/// name. It covers the functions and variables that it reaches. It leaves out
/// line information, and the names that only the PTX itself refers to.
using DeviceCode = std::map<std::string, uint64_t>;

DeviceCode digestPtx(llvm::StringRef Text);

struct CodeChange {
  std::string Function;
  /// "changed", "added" or "removed".
  llvm::StringRef How;
};

std::vector<CodeChange> compare(const DeviceCode &Before,
                                const DeviceCode &After);

} // namespace cuport

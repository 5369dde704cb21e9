#pragma once

#include "llvm/ADT/Twine.h"

#include <string>
#include <vector>

namespace cuport {

/// The value of an environment variable, or "".
std::string environment(llvm::StringRef Name);

/// The absolute folders in a variable such as PATH.
std::vector<std::string> foldersIn(llvm::StringRef Variable);

/// The children of \p Folder whose names begin with \p Prefix, newest version
/// first.
std::vector<std::string> children(const llvm::Twine &Folder,
                                  llvm::StringRef Prefix = "");

} // namespace cuport

#pragma once

#include "Basic/Prefix.h"

#include "llvm/Support/Error.h"

/// What is installed beside the program.
namespace cuport {

llvm::StringRef version();

/// The plugin's path, or "not installed".
std::string pluginPath();

/// The Markdown page of a check, named with "cuport-".
llvm::Expected<std::string> readPage(llvm::StringRef Check);

} // namespace cuport

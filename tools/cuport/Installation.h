#pragma once

#include "llvm/Support/Error.h"

/// What is installed beside the program. Everything is found from the program's
/// own place, so a build folder and a moved prefix both work.
namespace cuport {

llvm::StringRef version();

std::string programPath();
std::string pluginPath();

/// The Markdown page of a check, named with "cuport-".
llvm::Expected<std::string> readPage(llvm::StringRef Check);

} // namespace cuport

#pragma once

#include "Basic/Finding.h"
#include "Command/Project.h"

namespace cuport {

/// Loads the project that the command line names, and prints its warnings.
/// If \p OfCommands is given, it receives the findings about the commands.
/// \p Unsaved are the real paths of an editor's texts, which may have no file.
llvm::Expected<Project>
loadProjectFromOptions(std::vector<Finding> *OfCommands = nullptr,
                       std::vector<std::string> Unsaved = {});

} // namespace cuport

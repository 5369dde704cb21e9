#pragma once

#include "Command/Project.h"

namespace cuport {

/// Loads the project that the command line names, and prints its warnings.
llvm::Expected<Project> loadProjectFromOptions();

} // namespace cuport

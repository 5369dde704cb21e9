#pragma once

#include "Analysis/Analyze.h"
#include "Basic/Ownership.h"

namespace cuport {

/// --root, else the enclosing git work tree, else the current folder.
llvm::Expected<std::string> findRoot();

/// Whose files are whose, with --exclude and the operands taken in.
llvm::Expected<const Ownership &> readOwnership();

/// What the options say about the analysis, once they have proved valid.
llvm::Expected<AnalysisSettings> readSettings();

} // namespace cuport

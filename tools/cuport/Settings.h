#pragma once

#include "Analysis/Analyze.h"

namespace cuport {

/// The nearest folder from \p Folder up that is a git work tree.
std::optional<std::string> workTreeAround(llvm::StringRef Folder);

/// --root, else the enclosing git work tree, else the current folder.
llvm::Expected<std::string> findRoot();

/// What the options say about the analysis, once they have proved valid.
llvm::Expected<AnalysisSettings> readSettings();

} // namespace cuport

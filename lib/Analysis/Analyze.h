#pragma once

#include "Analysis/Settings.h"
#include "Analysis/Task.h"
#include "Basic/Files.h"

namespace cuport {

/// The result of each task, from the cache or from workers. A task that failed
/// has errors and no inputs. \p Activity heads the progress line.
std::vector<TaskResult> analyze(llvm::ArrayRef<Task> Jobs, const Overlay &Texts,
                                const AnalysisSettings &Settings,
                                llvm::StringRef Activity);

} // namespace cuport

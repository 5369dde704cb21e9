#pragma once

#include "Analysis/Settings.h"
#include "Analysis/Sharing/Stage.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace cuport {

/// Gives each of \p Members a result, with a process on each core. A crash, a
/// hang or runaway memory costs the task that has it, and no other.
void schedule(llvm::MutableArrayRef<Member> Members, FileState &Files,
              const AnalysisSettings &Settings,
              llvm::function_ref<void(size_t Index, TaskResult)> Finished);

} // namespace cuport

#pragma once

#include "Analysis/Prelude.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace cuport {

/// What a parse needs from the process that runs it.
struct ParseHooks {
  /// Called when all that tasks share has been read. It returns once for each
  /// task, each time in a new process.
  llvm::function_ref<const Task &()> NextTask;
  /// Ends that process. None means: parse this task again, with no prelude.
  llvm::function_ref<void(std::optional<TaskResult>)> Deliver;
};

/// Runs every registered check on tasks of \p Served, one of which is \p Model.
void parse(const Task &Model, const Group &Served, const Overlay &Texts,
           llvm::StringRef Root, const ParseHooks &Hooks);

} // namespace cuport

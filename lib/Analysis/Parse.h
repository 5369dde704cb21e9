#pragma once

#include "Analysis/Task.h"
#include "Basic/Files.h"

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

/// Runs every registered check on tasks that have the setting of \p Model, and
/// that all start with the includes \p Prelude, if it is given.
void parse(const Task &Model,
           const std::optional<std::vector<std::string>> &Prelude,
           const Overlay &Texts, llvm::StringRef Root, const ParseHooks &Hooks);

} // namespace cuport

#pragma once

#include "Analysis/Sharing/Channel.h"
#include "Analysis/Sharing/Messages.h"

namespace cuport {

// Each takes over a new process, which answers on \p Link.

/// Runs every registered check on \p Job.
[[noreturn]] void parseAlone(const Task &Job, const Overlay &Texts,
                             llvm::StringRef Root, Channel Link);

/// Reads what the command of \p Model puts before any file, and becomes a stage
/// with the Base and Given of \p Facts.
[[noreturn]] void startStage(const Task &Model, StageFacts Facts,
                             const Overlay &Texts, llvm::StringRef Root,
                             Channel Link);

} // namespace cuport

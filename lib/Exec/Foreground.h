#pragma once

#include "Command/Words.h"

/// Programs that take this one's place in the user's terminal. Unlike those of
/// runProgram, they stay in its process group, and nothing polls for their end.
namespace cuport {

/// Runs \p Command, whose first word is a path, and gives its status as a shell
/// does. A signal to stop is passed on to it. \p ErrorLog, if given, is the
/// file for its standard error.
int runInForeground(const Words &Command, llvm::StringRef ErrorLog = "");

/// Turns this process into \p Command. Returns only if that fails, with a
/// shell's status for it.
int become(Words Command);

} // namespace cuport

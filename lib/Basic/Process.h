#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <csignal>
#include <optional>
#include <string>
#include <vector>

namespace cuport {

/// While one exists, a signal to stop does not end cuport. It ends the programs
/// that runProgram started, so that the caller can put things in order.
class InterruptScope {
public:
  InterruptScope();
  ~InterruptScope();
  InterruptScope(const InterruptScope &) = delete;
  InterruptScope &operator=(const InterruptScope &) = delete;

private:
  std::vector<std::pair<int, struct sigaction>> Previous;
};

/// Whether such a signal has come since the last InterruptScope was made.
bool interrupted();

struct Exit {
  /// Set when the program came to its end by itself.
  std::optional<int> Status;
  /// Otherwise what became of it, such as "was stopped after 5 seconds".
  std::string Fate;
  bool TimedOut = false;
};

struct RunOptions {
  /// The file for both outputs; empty to share cuport's.
  std::string Log;
  /// Each as NAME=VALUE; the first of a name counts, before cuport's own.
  std::vector<std::string> Variables;
  /// 0 for no limit.
  unsigned Seconds = 0;
  /// Where it runs; empty for the current folder.
  std::string Directory;
};

/// Runs \p Command, whose first word is a path. When it is stopped, so are the
/// programs that it started. Safe to call from several threads.
Exit runProgram(llvm::ArrayRef<std::string> Command, const RunOptions &Options);

struct ProgramOutput {
  bool Passed = false;
  /// Standard output and standard error together, or why there is none.
  std::string Text;
};

/// Runs a short command whose arguments cuport chose, to read what it prints.
ProgramOutput outputOf(llvm::ArrayRef<std::string> Command);

/// The path of the program that a shell in \p Directory would run, or "".
std::string findProgram(llvm::StringRef Name, llvm::StringRef Directory = "");

/// Runs the user's shell command, with its output on standard error.
Exit runShellCommand(llvm::StringRef Command);

} // namespace cuport

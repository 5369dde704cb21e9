#pragma once

#include "Basic/Error.h"
#include "Basic/Finding.h"

#include <optional>

namespace cuport {

/// One parse: one side of one file.
struct Task {
  std::string File;
  std::string Directory;
  /// From the compiler's name to the last flag.
  std::vector<std::string> Arguments;
  /// A list as for --target.
  std::string Targets;
  /// It then comes right after the task for the host side.
  bool IsDeviceSide = false;
  /// Runs no check, and only learns which files are read.
  bool ListsInputsOnly = false;

  /// Equal for tasks that differ in nothing but the file.
  auto setting() const {
    return std::tie(Directory, Arguments, Targets, ListsInputsOnly);
  }
};

/// A file of the user's that a parse read.
struct Input {
  /// Real.
  std::string Path;
  uint64_t Hash = 0;
};

struct TaskResult {
  /// Of every check. Those that affect no target or that NOLINT covers have an
  /// empty Affects; they are kept only where they may explain an error.
  std::vector<Finding> Findings;
  /// The errors that no check claimed, each as a note.
  std::vector<Note> Errors;
  /// Whether clang gave any error, so that hazards may still be hidden.
  bool HadErrors = false;
  std::vector<Input> Inputs;
  /// Everything that the parse asked of the file system, for the cache: first
  /// the part that it shared with other tasks, then its own.
  std::string SharedProbes, OwnProbes;
};

std::string encode(TaskResult &Result);
/// None unless \p Bytes is exactly what encode() gave.
std::optional<TaskResult> decode(llvm::StringRef Bytes);

} // namespace cuport

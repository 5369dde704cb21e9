#pragma once

#include "Analysis/Task.h"
#include "Basic/Files.h"

namespace cuport {

/// The directives that a file starts with.
struct Opening {
  /// The macro of its include guard, if it has one.
  std::string Guard;
  bool IsReadOnce = false;
  /// Of its includes, with their quotes or brackets.
  std::vector<std::string> Operands;
};

/// \p Text must be followed by a zero byte.
Opening readOpening(llvm::StringRef Text);

/// An #include that a file reaches before any code or macro of its own, so
/// that it means the same when it is read ahead of the file.
struct LeadingInclude {
  /// With its quotes or brackets, in a form that works from any folder.
  std::string Operand;
  /// From the source file down.
  std::vector<std::string> Includers;
  /// A header of the user's that its next #include would read again.
  bool LacksGuard = false;
};

/// Tasks that start with the same includes, which are parsed once for all.
struct Group {
  /// Indices of tasks, the largest file last.
  std::vector<size_t> Members;
  /// The directives. None when each member is parsed alone.
  std::optional<std::vector<std::string>> Prelude;
};

/// The includes that \p Job starts with, in the order that they are completed.
std::vector<LeadingInclude> leadingIncludes(const Task &Job,
                                            const Overlay &Texts);

/// Sorts the tasks that \p Indices names into groups.
std::vector<Group> groupByPrelude(llvm::ArrayRef<Task> Jobs,
                                  llvm::ArrayRef<size_t> Indices,
                                  const Overlay &Texts);

} // namespace cuport

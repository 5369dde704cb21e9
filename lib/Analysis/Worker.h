#pragma once

#include "Analysis/Prelude.h"

#include <sys/types.h>

namespace cuport {

struct AnalysisSettings {
  /// The real path under which fixes may edit.
  std::string Root;
  unsigned Jobs = 1;
  /// For each task; 0 for no limit.
  unsigned TimeoutSeconds = 0;
  unsigned MemoryMegabytes = 0;
  /// Empty for no cache.
  std::string CacheFolder;
  bool SharesParses = true;
};

/// A process that parses a group's prelude, then each task that it is given in
/// a child of its own. A crash, a hang or runaway memory costs that task alone.
class Worker {
public:
  Worker(llvm::ArrayRef<Task> Jobs, const Group &Served, const Overlay &Texts,
         const AnalysisSettings &Settings);
  Worker(const Worker &) = delete;
  ~Worker();

  /// Starts the task with this index.
  void assign(size_t Index);
  /// Becomes readable when the task has ended.
  int channel() const { return Socket; }
  /// The result, or why there is none. None means that the prelude did not
  /// suit the task, which should be parsed again without one.
  std::optional<TaskResult> receive();
  bool isAlive() const { return Socket >= 0; }

  size_t assigned() const { return Assigned; }

private:
  llvm::ArrayRef<Task> Jobs;
  const AnalysisSettings &Settings;
  bool HasPrelude;
  pid_t Process = -1;
  int Socket = -1;
  size_t Assigned = 0;
};

} // namespace cuport

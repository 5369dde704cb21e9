#pragma once

#include "Analysis/Probes.h"
#include "Analysis/Task.h"

#include "llvm/ADT/DenseMap.h"

namespace cuport {

/// Results from earlier runs, for one state of the files. A cache that is
/// damaged or cannot be written costs only time.
class Cache {
public:
  /// \p Salt stands for all else that results depend on.
  Cache(llvm::StringRef Folder, llvm::StringRef Salt, const Overlay &Texts);
  ~Cache();

  std::optional<TaskResult> find(const Task &Job);
  void store(const Task &Job, TaskResult Result);

private:
  std::string pathOf(llvm::StringRef Key) const;
  std::string keyOf(const Task &Job) const;
  std::optional<std::string> read(llvm::StringRef Key) const;
  void write(llvm::StringRef Key, llvm::StringRef Bytes) const;

  std::string Folder;
  std::string Salt;
  ProbeValidator Validator;
  /// Whether each record that tasks share still holds, by its key.
  llvm::StringMap<bool> SharedRecords;
  bool HasGrown = false;
};

} // namespace cuport

#pragma once

#include "Analysis/Task.h"
#include "Basic/Probes.h"
#include "Basic/Store.h"

#include "llvm/ADT/DenseMap.h"

namespace cuport {

/// Whether the tree still says what \p Result took from it.
bool hasSurroundings(const TaskResult &Result, llvm::StringRef Root);

/// Results from earlier runs, for one state of the files. A cache that is
/// damaged or cannot be written costs only time.
class Cache {
public:
  /// \p Salt stands for all else that results depend on. \p Validator has the
  /// same \p Texts.
  Cache(llvm::StringRef Folder, llvm::StringRef Salt, const Overlay &Texts,
        ProbeValidator &Validator);

  std::optional<TaskResult> find(const Task &Job);
  void store(const Task &Job, TaskResult Result);
  /// Tells this cache from any other, and from itself once it is emptied. None
  /// if it cannot be written.
  std::optional<std::string> identity();

private:
  std::string keyOf(const Task &Job) const;

  Store Entries;
  std::string Salt;
  ProbeValidator &Validator;
  /// Whether each record that tasks share still holds, by its key.
  llvm::StringMap<bool> SharedRecords;
};

} // namespace cuport

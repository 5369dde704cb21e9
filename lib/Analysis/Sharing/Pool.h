#pragma once

#include "Analysis/Settings.h"
#include "Analysis/Sharing/Stage.h"

#include "llvm/ADT/StringSet.h"

namespace cuport {

/// The stages that a run holds from one analysis to the next.
class Pool {
public:
  /// The one that this process has.
  static Pool &get();
  /// Waits for its stages, so that their CPU time counts as cuport's.
  ~Pool();

  llvm::ArrayRef<std::shared_ptr<Stage>> stages() const { return Stages; }
  void add(std::shared_ptr<Stage> New);
  /// Notes that \p Used, and so those that it came from, served just now.
  void touch(std::shared_ptr<Stage> Used);

  /// Lets go of stages that nothing waits for, until there is room for another.
  /// False if there still is none.
  bool makeRoom();

  /// Takes in the resident stages that have one of these \p Bases.
  void meetResidents(const llvm::StringSet<> &Bases);
  /// Has the stages that are worth it stay after the run, in place of those
  /// that have been idle for longest.
  void keepResidents(const AnalysisSettings &Settings);

private:
  Pool();
  bool holds(const Stage &Other) const;

  std::vector<std::shared_ptr<Stage>> Stages;
  /// The processes that this run has started as stages, the oldest first.
  std::vector<int> Started;
  uint64_t MostBytes, Time = 0;
};

} // namespace cuport

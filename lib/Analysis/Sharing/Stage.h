#pragma once

#include "Analysis/Sharing/Channel.h"
#include "Analysis/Sharing/Member.h"
#include "Basic/Probes.h"

#include <memory>

namespace cuport {

/// The files as one analysis sees them.
struct FileState {
  explicit FileState(const Overlay &Texts);

  const Overlay &Texts;
  ProbeValidator Validator;
  /// Tells it from earlier states of this run.
  uint64_t Number;
};

/// This run's hold on a stage. If the process fails, it suits no member.
class Stage {
public:
  Stage(Channel Link, StageFacts Facts)
      : Facts(std::move(Facts)), Link(std::move(Link)) {}
  /// The resident one at \p Slot, if there is one.
  static std::shared_ptr<Stage> at(unsigned Slot);

  /// For each of the stage's steps, which of its own \p Who takes for it. None
  /// if it cannot start from here; it is told of a circumstance that bars it.
  std::optional<std::vector<size_t>> fit(Member &Who, FileState &Files);

  /// The channel of the child that takes \p Asked.
  Channel start(StageRequest Asked, const FileState &Files);
  /// Notes that it was parsed from \p Files, and so has them.
  void wasMadeFrom(const FileState &Files);
  /// Has it read the source tree again, unless it has in this run.
  void rereadTree(llvm::StringRef Root);
  /// What it has asked of the file system.
  const std::string &probes();

  /// Has it stay while the folder \p Anchor does. False if it gets no slot.
  bool reside(llvm::StringRef Anchor, unsigned Seconds);
  /// It will end with this run's hold on it.
  void dismiss();

  /// Whether its headers would take seconds to parse again.
  bool isCostly() const { return Facts.FilesRead >= 600; }
  bool isAlive() const { return bool(Link); }

  StageFacts Facts;
  /// Null for the first of a line, and for one from an earlier run.
  std::weak_ptr<Stage> Parent;
  bool IsResident = false;
  /// Whether it has its knowledge of the source tree from an earlier run.
  bool HasStaleTree = false;
  /// Whether it has given a result, or led to a stage that has.
  bool HasServed = false;
  /// Whether its templates cannot be instantiated early.
  bool CannotSettle = false;
  uint64_t LastUse = 0;

private:
  template <typename T> std::optional<T> ask(StageRequest Asked);
  Knowledge about(const std::string &Name);
  bool suitsCircumstances(Member &Who);
  bool hasCurrentFiles(FileState &Files);

  Channel Link;
  std::optional<StageRecords> Records;
  llvm::StringMap<Knowledge> Known;
  /// The states that it was last compared with and given, by their numbers.
  uint64_t Compared = 0, Given = 0;
  bool IsCurrent = false, HasRereadTree = false;
};

} // namespace cuport

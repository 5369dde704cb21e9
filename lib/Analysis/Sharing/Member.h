#pragma once

#include "Analysis/Sharing/Messages.h"

namespace cuport {

/// A task, and what it can have in common with others.
struct Member {
  /// \p Salt stands for all else that a parse depends on.
  Member(size_t Index, const Task &Job, std::vector<Step> Steps,
         llvm::StringRef Salt);

  /// Equal for members whose next stage, after \p Next steps, can be the same.
  /// Empty if there is no more to share.
  std::string way(size_t Next) const;

  /// Gives up the riskiest part of what it shares, after \p Tried steps failed.
  void retreat(size_t Tried);

  size_t Index;
  const Task *Job;
  std::string Base;
  Circumstances Given;
  std::vector<Step> Steps;
  uint64_t FileSize = 0;

  /// Those of Given on which a stage has turned out to depend, with values.
  std::map<std::string, std::string> Telling;
  /// Whether it may use a stage that lacks macros which it defines on the way,
  /// if nothing there spells their names.
  bool MayHopMacros = true;
  bool MaySettle = true;
  bool IsAlone = false;
  /// How often a stage has died under it, or known too old a source tree.
  unsigned Mishaps = 0;
};

/// A member, and how many of its steps a stage has done or hopped.
struct Progressed {
  Member *Who;
  size_t Next = 0;
};

/// The steps of a next stage for \p Alike, which have the same way(); may be
/// none.
std::vector<Step> commonSteps(llvm::ArrayRef<Progressed> Alike);

} // namespace cuport

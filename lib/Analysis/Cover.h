#pragma once

#include "Analysis/Task.h"
#include "Basic/Coverage.h"

#include "llvm/ADT/DenseSet.h"

namespace cuport {

/// A task that has been run.
struct Parse {
  Task Job;
  TaskResult Result;
  /// Its findings are not reported, but a fix has to suit it too.
  bool IsWitness = false;
};

/// Chooses few further parses that reach every branch which a target compiles.
class BranchCover {
public:
  /// The tasks whose files are to be parsed again, each with its new view. No
  /// branch is tried for twice.
  std::vector<std::pair<const Task *, Variant>>
  chooseMore(llvm::ArrayRef<Parse> Done);

private:
  llvm::DenseSet<uint64_t> Tried;
};

/// What \p Done judged, and the branches that none of them came to.
Coverage coverageOf(llvm::ArrayRef<Parse> Done);

} // namespace cuport

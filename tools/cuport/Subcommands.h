#pragma once

#include "llvm/Support/Error.h"

namespace cuport {

enum class ExitStatus {
  /// Nothing is left.
  Clean = 0,
  /// Findings or failed builds remain.
  Hazards = 1,
  /// The job could not be completed.
  Incomplete = 2
};

/// An error is printed, and makes the status Incomplete.
using Outcome = llvm::Expected<ExitStatus>;

[[gnu::weak]] Outcome runCheck();
[[gnu::weak]] Outcome runFix();
[[gnu::weak]] Outcome runVerify();
[[gnu::weak]] Outcome runDoctor();
[[gnu::weak]] Outcome runCompdb();
[[gnu::weak]] Outcome runApply();
[[gnu::weak]] Outcome runExplain();

} // namespace cuport

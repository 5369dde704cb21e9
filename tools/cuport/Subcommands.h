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

Outcome runCheck();
Outcome runFix();
Outcome runVerify();
Outcome runDoctor();
Outcome runCompdb();
Outcome runApply();
Outcome runExplain();
Outcome runExec();
Outcome runToolchain();
Outcome runLsp();

} // namespace cuport

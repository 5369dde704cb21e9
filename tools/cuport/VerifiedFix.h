#pragma once

#include "Subcommands.h"

#include "Verify/GuardedWrite.h"

#include "llvm/Support/JSON.h"

namespace cuport {

/// What `fix --verify` found.
struct FixVerification {
  /// Clean when every file builds with every toolchain and --run passed.
  ExitStatus Status = ExitStatus::Clean;
  /// False when the files are as they were: never written, or put back.
  bool Kept = false;
  /// The table and its summary, for a text report.
  std::string Text;
  /// The same for a JSON report, under "verification".
  llvm::json::Object Json;
};

/// Compiles \p Entries with every target, writes the fixes, compiles them again
/// and runs --run. Puts the files back after a regression, a failed run, an
/// interrupt or a failed write. Nothing goes to standard output.
///
/// Call it even when there is nothing to write: it refuses a target that is not
/// installed. After an error the files are as they were, unless it says not.
llvm::Expected<FixVerification> verifyFixes(llvm::ArrayRef<Entry> Entries,
                                            const PendingFixes &Fixes);

} // namespace cuport

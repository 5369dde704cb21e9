#pragma once

#include "Verify/Results.h"

namespace cuport {

/// What became of a set of fixes.
enum class TrialEnd { Kept, Regressed, TestsFailed, Interrupted, Unfinished };

struct FixTrial {
  TrialEnd End;
  /// Unset when an interrupt came before both passes were through.
  std::optional<Results> Table;

  /// One sentence on whether the fixes stay, and why.
  llvm::StringRef conclusion() const;
};

/// Compiles, calls \p Write, compiles again and runs \p TestCommand unless it
/// is empty. Unless the fixes are kept, the files end as they began: whatever
/// \p Write may have done, \p Restore is called. Call it in an InterruptScope.
llvm::Expected<FixTrial> tryFixes(const Matrix &Plan,
                                  llvm::StringRef TestCommand,
                                  llvm::function_ref<llvm::Error()> Write,
                                  llvm::function_ref<llvm::Error()> Restore);

} // namespace cuport

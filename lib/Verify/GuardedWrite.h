#pragma once

#include "Verify/Results.h"

#include "llvm/ADT/StringSet.h"

namespace cuport {

/// What became of a set of fixes.
enum class FixFate { Kept, Regressed, TestsFailed, Interrupted, Unfinished };

struct GuardedWrite {
  FixFate End;
  /// Unset when an interrupt came before both passes were through.
  std::optional<Results> Table;

  /// One sentence on whether the fixes stay, and why.
  llvm::StringRef conclusion() const;
};

/// Fixes that are ready to be written.
struct PendingFixes {
  /// The source files that read a file which the fixes change. Only their
  /// device code is compared.
  llvm::StringSet<> Readers;
  /// Null when there is nothing to write.
  llvm::function_ref<llvm::Error()> Write, Restore;
};

/// Compiles, writes, compiles again and runs \p TestCommand unless it is empty.
/// Unless the fixes are kept, the files end as they began: whatever Write may
/// have done, Restore is called. Call it in an InterruptScope.
llvm::Expected<GuardedWrite> writeGuarded(const Matrix &Plan,
                                          llvm::StringRef TestCommand,
                                          const PendingFixes &Fixes);

} // namespace cuport

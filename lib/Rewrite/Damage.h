#pragma once

#include "Analysis/Task.h"
#include "Rewrite/Workspace.h"

namespace cuport {

/// Whether fixing \p Found changes which code is compiled.
bool editsConditional(const Finding &Found, const Workspace &Files);

/// What some fixes did to the errors of one parse.
struct Damage {
  /// \p Before is the result for the texts \p Old, and \p After for \p New.
  Damage(const TaskResult &Before, const Workspace &Old,
         const TaskResult &After, const Workspace &New,
         llvm::ArrayRef<const Finding *> Fixes);

  /// The new errors that are the fixes' fault.
  std::vector<ParseError> Caused;
  /// Whether there are others, which an error that is now gone may have hidden.
  bool MayHaveUncovered = false;
};

} // namespace cuport

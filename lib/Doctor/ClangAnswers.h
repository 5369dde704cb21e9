#pragma once

#include "Basic/Probes.h"
#include "Basic/Store.h"
#include "Toolchain/OwnClang.h"

namespace cuport {

/// Answers that take a run of cuport's own clang. Each is kept, between runs
/// too, while all that clang asked of the disk is as it was.
class ClangAnswers {
public:
  /// With an empty \p Folder, nothing outlives this run.
  explicit ClangAnswers(llvm::StringRef Folder);

  std::optional<bool> known(llvm::ArrayRef<std::string> Command);
  /// What \p Judge makes of a run of \p Command. One command must always come
  /// with the same judge.
  bool ask(llvm::ArrayRef<std::string> Command,
           llvm::function_ref<bool(const OwnClangRun &)> Judge);

private:
  std::optional<Store> Kept;
  const Overlay NoTexts;
  ProbeValidator Validator{NoTexts};
  llvm::StringMap<bool> Answers;
};

} // namespace cuport

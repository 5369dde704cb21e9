#pragma once

#include "Build/Learn.h"
#include "Command/Project.h"

namespace cuport {

/// Fails, with the next thing to try, if the build gave no CUDA command.
llvm::Error requireCuda(const Learner &Build, const Lesson &Learned);

/// What the commands of \p Learned, which gave \p Entries, do not cover:
/// headers that were generated empty and, if the job \p IsWhole, the rest of a
/// build that failed and CUDA files that nothing reads.
std::vector<Problem> gapsOf(const Learner &Build, const Lesson &Learned,
                            llvm::ArrayRef<Entry> Entries, bool IsWhole);

/// What to say of a missing \p Header, if a build file makes it.
std::optional<std::string> explainGenerated(const BuildTree &Tree,
                                            llvm::StringRef Header);

} // namespace cuport

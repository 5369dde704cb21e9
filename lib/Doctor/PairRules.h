#pragma once

#include "Doctor/TargetRules.h"
#include "Toolchain/Targets.h"

// Which compilers, toolkits and C libraries work together at all.

namespace cuport {

/// Why nvcc \p Cuda compiles nothing with glibc 2.\p Glibc. People patch the
/// header at fault, so that of \p Installed counts, unless it is null.
std::optional<CommandFault> glibcFault(const Description &Command,
                                       llvm::VersionTuple Cuda,
                                       const Toolkit *Installed,
                                       unsigned Glibc);

/// Why \p Chain, a member of \p Wanted, compiles no CUDA at all. Only a part
/// that a target or the command names outright is at fault.
std::optional<CommandFault>
pairFault(const Targets &Wanted, const Toolchain &Chain, const Entry &File);

} // namespace cuport

#pragma once

#include "Toolchain/Targets.h"

namespace cuport {

/// The releases among \p Installed whose headers are to be read besides those
/// of \p Own: each that a target names in full, and one for each other major
/// version that a target has.
std::vector<llvm::VersionTuple>
chooseOtherToolkits(const Targets &Wanted, llvm::VersionTuple Own,
                    llvm::ArrayRef<llvm::VersionTuple> Installed);

} // namespace cuport

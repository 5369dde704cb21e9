#pragma once

#include "Toolchain/Depot.h"
#include "Toolchain/Targets.h"

/// From the name of a target to the parts of the depot.
namespace cuport {

/// The parts that give \p Wanted, of which some may be in the depot already.
/// A name of one part (nvcc12.4, clang22) always includes that part. Any other
/// is included only if nothing that is found can serve. \p Toolkits holds the
/// folders given with --toolkit.
llvm::Expected<std::vector<DepotPart>>
partsFor(const Target &Wanted, llvm::ArrayRef<std::string> Toolkits,
         bool WithLibraries);

/// The stored parts that \p Name, of a target or of a part, stands for.
llvm::Expected<std::vector<DepotPart>> depotPartsNamed(llvm::StringRef Name);

/// The command that installs these targets.
std::string installCommand(llvm::ArrayRef<std::string> Names);

/// What to do on a machine with no toolkit.
std::string howToGetToolkit();

} // namespace cuport

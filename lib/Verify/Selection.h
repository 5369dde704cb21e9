#pragma once

#include "Command/Project.h"
#include "Toolchain/Installed.h"
#include "Toolchain/Targets.h"

namespace cuport {

struct ChosenToolchain : InstalledToolchain {
  /// Chosen because some commands name it, and not as a target.
  bool OnlyForOwners = false;

  bool compiles(const Entry &File) const;
};

/// The toolchains that a verification uses.
struct Selection {
  std::vector<ChosenToolchain> Toolchains;
  /// The default targets that are not installed.
  std::vector<std::string> Missing;
};

/// What is installed, with the toolkits and compilers of \p Entries preferred.
llvm::Expected<std::vector<InstalledToolchain>>
toolchainsAtHand(llvm::ArrayRef<Entry> Entries,
                 llvm::ArrayRef<std::string> NamedToolkits);

/// Every toolchain that a target matches. Pairs that their makers do not
/// support count only when a target matches nothing else. Fails when a target
/// has no match.
llvm::Expected<Selection>
selectNamed(const Targets &Named, llvm::ArrayRef<InstalledToolchain> Installed);

/// For each default target, its newest match for each major version of the
/// compiler and the toolkit; and the toolchains that \p Entries name.
llvm::Expected<Selection>
selectDefault(llvm::ArrayRef<Entry> Entries,
              llvm::ArrayRef<InstalledToolchain> Installed);

} // namespace cuport

#pragma once

#include "Command/Project.h"
#include "Toolchain/Installed.h"
#include "Toolchain/Targets.h"

#include <set>

namespace cuport {

struct ChosenToolchain : InstalledToolchain {
  /// Chosen because some commands name it, and not as a target.
  bool OnlyForOwners = false;
  /// Where files differ in their targets, the only ones that it is for.
  std::optional<std::set<const Entry *>> Files = std::nullopt;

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

/// The names of those pairs that their makers support.
std::vector<std::string>
supportedNames(llvm::ArrayRef<InstalledToolchain> Installed);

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

/// For each entry, the toolchains of the targets that \p TargetsOf gives it, or
/// the default ones if that is empty. \p Entries must outlive the result.
llvm::Expected<Selection>
selectForEach(llvm::ArrayRef<Entry> Entries,
              llvm::function_ref<std::string(const Entry &)> TargetsOf,
              llvm::ArrayRef<InstalledToolchain> Installed);

} // namespace cuport

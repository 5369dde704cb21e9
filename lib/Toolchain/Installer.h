#pragma once

#include "Toolchain/Depot.h"

namespace cuport {

/// The package managers that fill the depot. cuport downloads nothing itself.
class Installer {
public:
  /// Looks for micromamba, mamba or conda, and for pip or uv.
  Installer();

  /// Fails, with what to get, if those that were found cannot install \p Part.
  llvm::Error require(const DepotPart &Part) const;
  bool hasConda() const { return !Conda.empty(); }

  /// Puts \p Part into its folder, and sees that it is what was asked for.
  llvm::Error fill(const DepotPart &Part) const;

private:
  std::string Conda;
  std::vector<std::string> Pip;
};

} // namespace cuport

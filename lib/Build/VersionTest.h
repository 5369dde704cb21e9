#pragma once

#include "Basic/Finding.h"
#include "Build/Script.h"

namespace cuport {

/// How a build file asks whether its nvcc is 13 or later.
struct VersionTest {
  std::string Condition;
  /// What must stand in the file for it, if anything.
  std::optional<Edit> Definition;
};

/// The test for a statement at \p Offset of \p File, one of \p All.
VersionTest versionTestFor(const Script &File, size_t Offset,
                           llvm::ArrayRef<const Script *> All);

} // namespace cuport

#pragma once

#include "Basic/Finding.h"
#include "Build/Script.h"

namespace cuport {

/// How a build file asks whether its nvcc is of some major release, or later.
struct VersionTest {
  std::string Condition;
  /// What must stand in the file for it, if anything.
  std::optional<Edit> Definition;
};

/// The test for a statement at \p Offset of \p File, one of \p All.
VersionTest versionTestFor(const Script &File, size_t Offset, unsigned Major,
                           llvm::ArrayRef<const Script *> All);

/// Whether \p File has such a test for CUDA 13.
bool testsFor13(const Script &File);

} // namespace cuport

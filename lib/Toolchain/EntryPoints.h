#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>

// The driver functions whose parameters depend on the version that is asked
// for. Versions are numbered as CUDA_VERSION does. A shape has a letter for
// each parameter: `s` for a structure by value, `w` for anything else.

namespace cuport {

/// The shape of what the driver gives for \p Name when asked for \p Version.
std::optional<llvm::StringRef> shapeGivenFor(llvm::StringRef Name,
                                             unsigned Version);
/// The shape that \p Name has in the cuda.h of \p Release.
std::optional<llvm::StringRef> shapeDeclaredIn(llvm::StringRef Name,
                                               unsigned Release);
/// The latest version of \p Name that has \p Shape.
std::optional<unsigned> versionWithShape(llvm::StringRef Name,
                                         llvm::StringRef Shape);

} // namespace cuport

#pragma once

#include "Verify/PtxDigests.h"

#include <optional>

namespace cuport {

/// A digest of each function of an object file, by demangled name. It covers
/// the function's instructions, and the names and constants that they refer to.
/// Each function must have a section of its own. None for a file that holds no
/// machine code, as with link-time optimisation.
std::optional<PtxDigests> digestHostCode(llvm::StringRef Path);

} // namespace cuport

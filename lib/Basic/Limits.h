#pragma once

#include "llvm/ADT/StringRef.h"

#include <cstdint>

/// What the machine, and the container around cuport, leave to it. \p Root is
/// the folder that holds proc/ and sys/; "" is the real one.
namespace cuport {

/// In bytes: the least of the machine's available memory and the limits of the
/// control groups that cuport is in. UINT64_MAX if nothing tells.
uint64_t memoryLimit(llvm::StringRef Root = "");

/// How many compilers can run at once on \p Cores cores, within the control
/// groups' CPU quota and memoryLimit(). At least one.
unsigned affordableJobs(unsigned Cores, llvm::StringRef Root = "");

} // namespace cuport

#pragma once

#include "Basic/Error.h"

#include <optional>

namespace cuport {

/// The first line in the output of nvcc, clang, gcc or ptxas that is an error.
/// The message lacks the place, which some errors do not have.
std::optional<Problem> firstError(llvm::StringRef Log);

/// The first of nvcc's warnings that device code calls a host function. nvcc
/// goes on, and leaves the work out of the kernel.
std::optional<Problem> firstLostCode(llvm::StringRef Log);

} // namespace cuport

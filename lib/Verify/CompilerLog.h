#pragma once

#include "Basic/Error.h"

#include <optional>
#include <vector>

namespace cuport {

/// The errors in the output of nvcc, clang, gcc or ptxas, in order and each
/// once. A message lacks the place, which some errors do not have.
std::vector<Problem> errorsIn(llvm::StringRef Log);

/// The first of nvcc's warnings that device code calls a host function. nvcc
/// goes on, and leaves the work out of the kernel.
std::optional<Problem> firstLostCode(llvm::StringRef Log);

/// Whether a compiler that exited with \p Status read all its headers and then
/// found faults in them, as it would again. Not so if it crashed or ran out of
/// something, or if it blames one of its own files in \p Scratch.
bool blamesCode(int Status, llvm::StringRef Log, llvm::StringRef Scratch);

} // namespace cuport

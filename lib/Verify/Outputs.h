#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace cuport {

/// Where the output of a project's tests depends on the toolchain.
struct OutputDifference {
  /// How many lines differ.
  unsigned Lines = 0;
  /// The first of them in each output; empty where it has no such line.
  std::string Reference, Other;
};

/// Compares what one build's tests printed with what another's did. Each list
/// holds one run or more.
///
/// Lines are matched by their text without its numbers. What varies between the
/// runs of one build does not count, nor does a number with a unit of time or
/// speed. Whole numbers must be equal. Others may differ by \p Tolerance times
/// the larger, or by a hundredth of \p Tolerance.
std::optional<OutputDifference>
compareOutputs(llvm::ArrayRef<std::string> Reference,
               llvm::ArrayRef<std::string> Other, double Tolerance);

} // namespace cuport

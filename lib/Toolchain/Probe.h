#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace cuport {

struct ProbeResult {
  bool Passed = false;
  /// Standard output and standard error together, or why it did not start.
  std::string Output;
};

/// Runs a short command whose arguments cuport chose. The first word is the
/// program's path.
ProbeResult probe(llvm::ArrayRef<std::string> Command);

/// The path of the program that a shell in \p Directory would run, or "".
std::string findProgram(llvm::StringRef Name, llvm::StringRef Directory = "");

} // namespace cuport

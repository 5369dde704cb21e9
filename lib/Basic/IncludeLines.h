#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace cuport {

/// What a file's directives name, in every branch of every #if.
struct IncludeLines {
  /// As written between the quotes or the angle brackets.
  std::vector<std::string> Headers;
  /// The macros of its #undef lines.
  std::vector<std::string> Undefined;
  /// The words of its #if and #elif lines.
  std::vector<std::string> Tested;
};

/// Reads a file without preprocessing it. One that cannot be read names
/// nothing.
IncludeLines readIncludeLines(llvm::StringRef Path);

} // namespace cuport

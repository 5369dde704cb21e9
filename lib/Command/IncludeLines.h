#pragma once

#include "Command/Words.h"

namespace cuport {

/// What a file's directives name, in every branch of every #if.
struct IncludeLines {
  /// As written between the quotes or the angle brackets.
  Words Headers;
  /// The macros of its #undef lines.
  Words Undefined;
};

/// Reads a file without preprocessing it. One that cannot be read names
/// nothing.
IncludeLines readIncludeLines(llvm::StringRef Path);

} // namespace cuport

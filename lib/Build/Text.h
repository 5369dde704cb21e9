#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace cuport {

/// A match and its groups, as parts of the text that was searched.
using Match = llvm::SmallVector<llvm::StringRef, 4>;

/// Every match of a POSIX pattern, in which `^` and `$` stand for a line's
/// ends.
std::vector<Match> matchesOf(llvm::StringRef Pattern, llvm::StringRef Text);

/// Whether \p Text has a match, in whatever case.
bool mentions(llvm::StringRef Text, llvm::StringRef Pattern);

std::string replaceAll(llvm::StringRef Text, llvm::StringRef Old,
                       llvm::StringRef New);

} // namespace cuport

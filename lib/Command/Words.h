#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace cuport {

using Words = std::vector<std::string>;

/// Splits \p Text as a POSIX shell does, expanding nothing.
Words splitShellWords(llvm::StringRef Text);

/// The text that a shell splits into \p Command again.
std::string quoteShellWords(const Words &Command);

/// Splits one of nvcc's lists at each comma that is not between double quotes.
/// In lists of macros and of options, a backslash \p Escapes what follows it.
Words splitNvccList(llvm::StringRef List, bool Escapes);

/// The text of a regular file of at most \p MaxMebibytes, without its byte
/// order mark. UTF-16 and binary files are refused.
llvm::Expected<std::string> readTextFile(llvm::StringRef Path,
                                         unsigned MaxMebibytes);

} // namespace cuport

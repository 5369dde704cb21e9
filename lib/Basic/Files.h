#pragma once

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/xxhash.h"

#include <string>

namespace cuport {

/// The bytes of a file. An error names the file.
llvm::Expected<std::string> readFile(llvm::StringRef Path);

/// Replaces a file in one step, so that it is never seen half written. A link,
/// a pipe or a device is written through instead.
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Text);

inline uint64_t hashOf(llvm::StringRef Text) { return llvm::xxh3_64bits(Text); }

/// Texts that stand in for the files on disk, by real path.
using Overlay = llvm::StringMap<std::string>;

} // namespace cuport

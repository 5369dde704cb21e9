#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace cuport {

/// \p Path as an absolute path, taken from \p Base (by default the current
/// folder) when it is relative. Links are kept.
std::string absolutePath(llvm::StringRef Path, llvm::StringRef Base = "");

/// The absolute path with every link resolved, as far as the path exists.
std::string realPath(llvm::StringRef Path, llvm::StringRef Base = "");

/// Whether \p Path is \p Folder or lies below it. Both must be real paths.
bool isUnder(llvm::StringRef Path, llvm::StringRef Folder);

/// \p Path relative to \p Folder when it lies below it, else unchanged.
std::string relativePath(llvm::StringRef Path, llvm::StringRef Folder);

/// \p Path as a person in the current folder would type it.
std::string displayPath(llvm::StringRef Path);

} // namespace cuport

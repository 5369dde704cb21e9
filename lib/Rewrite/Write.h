#pragma once

#include "Basic/Error.h"
#include "Rewrite/Workspace.h"

namespace cuport {

inline constexpr llvm::StringLiteral ChangedSinceRead =
    "it changed after cuport read it; run cuport again";

/// Why the file at the real path \p Path must not be written, if there is a
/// reason.
llvm::Error checkWritable(llvm::StringRef Path, llvm::StringRef Root);

/// Gives each file its After text, or, on an error, touches none of them. A
/// file that no longer has its Before text is an error. Each file is always
/// whole, and keeps its mode, owner and links.
llvm::Error writeTogether(llvm::ArrayRef<FileChange> Files,
                          llvm::StringRef Root);

} // namespace cuport

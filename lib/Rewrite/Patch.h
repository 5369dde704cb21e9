#pragma once

#include "Rewrite/Workspace.h"

namespace cuport {

/// A unified diff that `git apply` and `patch -p1` take in the folder \p Root.
std::string patchOf(llvm::ArrayRef<FileChange> Files, llvm::StringRef Root);

} // namespace cuport

#pragma once

#include "Rewrite/Export.h"

/// Whether a fix is safe depends on who else reads its files. A check in a
/// build system's sandbox has one source and its headers, and cannot know.
namespace cuport {

/// Makes \p Run, which was read in the sandbox at \p Root, fit for the whole
/// tree. It keeps what concerns files that may be written, and records what the
/// check could see around them.
void detach(Export &Run, llvm::StringRef Root);

/// Withdraws each fix of \p Merged that only detached runs vouch for, if the
/// tree at \p Root has something around its files that none of them saw.
void withdrawUninformedFixes(llvm::MutableArrayRef<Finding> Merged,
                             llvm::ArrayRef<Export> Runs, llvm::StringRef Root);

} // namespace cuport

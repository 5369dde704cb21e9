#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Renames the macro that \p Define defines, in all the user's files. Tokens
/// that name an attribute stay.
Fix renameMacro(const Directive &Define, llvm::StringRef Wish, const Unit &U);

/// Safe when only the source file can have used the old name.
FixSafety safetyOfRenaming(const Directive &Define, const Unit &U);

} // namespace cuport

#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Renames the macro that \p Define defines, in all the user's files. Tokens
/// that name an attribute stay.
Fix renameMacro(const Directive &Define, llvm::StringRef Wish, const Unit &U);

} // namespace cuport

#pragma once

#include "Source/Unit.h"

namespace cuport {

/// These move \p Tokens next to \p Place, with a blank in between.
Fix moveBefore(const Unit &U, clang::SourceRange Tokens, const RawToken &Place);
Fix moveAfter(const Unit &U, clang::SourceRange Tokens, const RawToken &Place);

} // namespace cuport

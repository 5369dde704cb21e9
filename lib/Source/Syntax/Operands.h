#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// The word ahead of the innermost bracket around \p Token: a function, a macro
/// or a keyword such as `decltype`. Empty outside of brackets.
llvm::StringRef calleeAround(const RawToken &Token);

/// Whether \p Token is within the parentheses of `sizeof` or `decltype`.
bool isUnevaluated(const RawToken &Token);

/// Whether the tokens around the expression from \p First to \p Last ask for
/// the object itself, and not its value.
bool needsLvalue(const RawToken &First, const RawToken &Last);

/// Whether a comparison in the place of that expression needs no parentheses.
bool standsAlone(const RawToken &First, const RawToken &Last);

} // namespace cuport

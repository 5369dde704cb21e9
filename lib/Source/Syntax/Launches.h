#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// The tokens from \p Token on that make a launch's `<<<`, however it is
/// spaced; none if they do not.
llvm::ArrayRef<RawToken> openingChevronsAt(const RawToken &Token);
/// Those that make the `>>>` for the last of them, with any `>` of a template
/// that stands directly ahead.
llvm::ArrayRef<RawToken> closingChevronsAfter(const RawToken &Opening);
/// The number of characters in such a run.
size_t lengthOf(llvm::ArrayRef<RawToken> Run);

/// Which argument between `<<<` and `>>>` starts at \p First, from 0.
std::optional<unsigned> launchArgumentIndex(const RawToken &First);

} // namespace cuport

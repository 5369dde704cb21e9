#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// The `>` that closes the template arguments which \p Less opens, or null.
const RawToken *closingAngle(const RawToken &Less);

/// The first token of the name, such as `a::b<c>::d`, that ends at \p Last.
const RawToken &firstOfName(const RawToken &Last);

/// The last token of the name that starts at \p First.
const RawToken &lastOfName(const RawToken &First);

/// Whether \p Name follows `.`, `->` or `::`.
bool isMemberName(const RawToken &Name);

/// Whether a statement or a declaration can start at \p Token.
bool startsStatement(const RawToken &Token);

/// The last token of the statement or declaration that holds \p Token, as far
/// as the next `;`, or the end of its directive or block.
const RawToken &endOfStatement(const RawToken &Token);

} // namespace cuport

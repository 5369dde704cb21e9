#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// The first token of the name, such as `a::b<c>::d`, that ends at \p Last.
const RawToken &firstOfName(const RawToken &Last);

/// The last token of the name that starts at \p First.
const RawToken &lastOfName(const RawToken &First);

/// Whether \p Token is `.` or `->`.
bool selectsMember(const RawToken &Token);

/// Whether \p Name follows `.`, `->` or `::`.
bool isMemberName(const RawToken &Name);

/// The last token of `name[i].member[j]`.
const RawToken &endOfAccess(const RawToken &Name);

} // namespace cuport

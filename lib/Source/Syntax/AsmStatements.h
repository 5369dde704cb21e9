#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// The parenthesis that follows \p Keyword, if that is `asm`, and its
/// qualifiers. Else null.
const RawToken *openerAfterAsm(const RawToken &Keyword);

bool isString(const RawToken &Token);
/// Two of an asm statement's colons in a row are one token.
bool isColon(const RawToken &Token);

/// Whether \p Token starts an operand, and directly follows another.
bool lacksComma(const RawToken &Token);

} // namespace cuport

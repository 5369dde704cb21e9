#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// Whether a statement or a declaration can start at \p Token.
bool startsStatement(const RawToken &Token);
/// The nearest such token, counting \p Token itself.
const RawToken &startOfStatement(const RawToken &Token);

/// The last token of the statement or declaration that holds \p Token, as far
/// as the next `;`, or the end of its directive or block.
const RawToken &endOfStatement(const RawToken &Token);

/// The first of \p Ends from \p Token on, at any depth, else the first token
/// beyond a directive's edge. For text whose brackets may not mean much.
const RawToken &endOfClause(const RawToken &Token,
                            llvm::ArrayRef<llvm::StringRef> Ends);

/// The identifiers and keywords that stand in a row with \p Token.
llvm::ArrayRef<RawToken> wordsAround(const RawToken &Token);

/// The last token of the statements under the label from \p Case to \p Colon,
/// if nothing else leads to them; else the colon.
const RawToken &endOfOwnStatements(const RawToken &Case, const RawToken &Colon);

bool startsLoop(const RawToken &Token);
/// The loop that only simple statements separate from \p Last, or null.
const RawToken *loopAfter(const RawToken &Last);

} // namespace cuport

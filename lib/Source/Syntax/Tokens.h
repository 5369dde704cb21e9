#pragma once

#include "Source/Unit.h"

namespace cuport {

/// The first of \p Tokens that is \p Text, or null.
const RawToken *findToken(llvm::ArrayRef<RawToken> Tokens,
                          llvm::StringRef Text);
inline bool spells(llvm::ArrayRef<RawToken> Tokens, llvm::StringRef Text) {
  return findToken(Tokens, Text) != nullptr;
}
/// Those ahead of the first that is \p Text.
llvm::ArrayRef<RawToken> tokensBefore(llvm::ArrayRef<RawToken> Tokens,
                                      llvm::StringRef Text);

/// The nearest token that is one of \p Texts, counting \p From itself; else the
/// eof token on that side.
const RawToken &findNext(const RawToken &From,
                         llvm::ArrayRef<llvm::StringRef> Texts);
const RawToken &findPrevious(const RawToken &From,
                             llvm::ArrayRef<llvm::StringRef> Texts);

/// The nearest token ahead of \p Token that is part of no directive.
const RawToken &codeBefore(const RawToken &Token);

/// Whether no blank or comment parts \p Token from the next.
inline bool touchesNext(const RawToken &Token) {
  return Token.end() == Token.next().Loc;
}

/// Their text on one line, with a blank wherever they do not touch.
std::string joinTokens(llvm::ArrayRef<const RawToken *> Tokens);

/// Every token of the user's files that is \p Text, skipped ones too.
std::vector<const RawToken *> userTokens(const Unit &U, llvm::StringRef Text);

/// The token for \p Loc in the text that holds \p Anchor's: where it is
/// spelled, or the use of the macro that it comes from. Null if neither.
const RawToken *tokenBeside(const Unit &U, clang::SourceLocation Loc,
                            const RawToken &Anchor);

/// Whether the token at \p Loc is \p Token, or comes from the macro it names.
bool comesFrom(clang::SourceLocation Loc, const RawToken &Token,
               const clang::SourceManager &SM);

} // namespace cuport

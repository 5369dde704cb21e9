#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

const RawToken *findToken(ArrayRef<RawToken> Tokens, StringRef Text) {
  const RawToken *Found = tokensBefore(Tokens, Text).end();
  return Found == Tokens.end() ? nullptr : Found;
}

ArrayRef<RawToken> tokensBefore(ArrayRef<RawToken> Tokens, StringRef Text) {
  return Tokens.take_until(
      [&](const RawToken &Token) { return Token.is(Text); });
}

const RawToken &findNext(const RawToken &From, ArrayRef<StringRef> Texts) {
  const RawToken *At = &From;
  while (!At->IsLast && !llvm::is_contained(Texts, At->Text))
    At = &At->next();
  return *At;
}

const RawToken &findPrevious(const RawToken &From, ArrayRef<StringRef> Texts) {
  const RawToken *At = &From;
  while (!At->IsFirst && !llvm::is_contained(Texts, At->Text))
    At = &At->previous();
  return *At;
}

const RawToken &codeBefore(const RawToken &Token) {
  const RawToken *Code = &Token.previous();
  while (Code->Within)
    Code = &Code->previous();
  return *Code;
}

std::string joinTokens(ArrayRef<const RawToken *> Tokens) {
  std::string Text;
  const RawToken *Before = nullptr;
  for (const RawToken *Token : Tokens) {
    if (Before && Before->end() != Token->Loc)
      Text += ' ';
    Text += Token->Text;
    Before = Token;
  }
  return Text;
}

std::vector<const RawToken *> userTokens(const Unit &U, StringRef Text) {
  std::vector<const RawToken *> Found;
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens())
      if (Token.is(Text))
        Found.push_back(&Token);
  return Found;
}

const RawToken *tokenBeside(const Unit &U, SourceLocation Loc,
                            const RawToken &Anchor) {
  const SourceManager &SM = U.sources();
  for (; Loc.isValid(); Loc = SM.getImmediateMacroCallerLoc(Loc)) {
    if (SM.getFileID(SM.getSpellingLoc(Loc)) == SM.getFileID(Anchor.Loc))
      if (const RawToken &Token = U.tokenAt(Loc); Token.Within == Anchor.Within)
        return &Token;
    if (Loc.isFileID())
      break;
  }
  return nullptr;
}

bool comesFrom(SourceLocation Loc, const RawToken &Token,
               const SourceManager &SM) {
  while (Loc.isMacroID() && SM.getSpellingLoc(Loc) != Token.Loc)
    Loc = SM.getImmediateMacroCallerLoc(Loc);
  return SM.getSpellingLoc(Loc) == Token.Loc;
}

} // namespace cuport

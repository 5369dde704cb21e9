#include "Source/Syntax/Statements.h"

#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

bool startsStatement(const RawToken &Token) {
  const RawToken &Before = Token.previous();
  return startsMacroBody(Token) || Before.Kind == tok::eof ||
         Before.Within != Token.Within || Before.is(";") || Before.is("{") ||
         Before.is("}");
}

const RawToken &startOfStatement(const RawToken &Token) {
  const RawToken *First = &Token;
  while (!startsStatement(*First))
    First = &First->previous();
  return *First;
}

const RawToken &endOfStatement(const RawToken &Token) {
  const RawToken *At = &Token;
  while (!At->is(";") && At->next().Kind != tok::eof && !At->next().is("}") &&
         (!Token.Within || At->next().Within == Token.Within)) {
    At = &At->next();
    if (At->Partner > At)
      At = At->Partner;
  }
  return *At;
}

const RawToken &endOfClause(const RawToken &Token, ArrayRef<StringRef> Ends) {
  const RawToken *At = &Token;
  while (At->Kind != tok::eof && At->Within == Token.Within &&
         !llvm::is_contained(Ends, At->Text))
    At = &At->next();
  return *At;
}

ArrayRef<RawToken> wordsAround(const RawToken &Token) {
  const RawToken *First = &Token, *Last = &Token;
  while (First->previous().isIdentifier() && !startsStatement(*First))
    First = &First->previous();
  while (Last->next().isIdentifier() && Last->next().Within == Last->Within)
    Last = &Last->next();
  return {First, Last + 1};
}

/// Whether control never runs on from the statement that \p End closes.
static bool endsInJump(const RawToken &End) {
  if (!End.is(";"))
    return false;
  const RawToken *First = &End;
  while (!llvm::is_contained(
             {tok::eof, tok::semi, tok::colon, tok::l_brace, tok::r_brace},
             First->previous().Kind) &&
         !First->previous().Within)
    First = &First->previous();
  return First->is("return") || First->is("break");
}

const RawToken &endOfOwnStatements(const RawToken &Case,
                                   const RawToken &Colon) {
  const RawToken &Before = codeBefore(Case);
  const RawToken *Last = &Colon;
  if (&Before != Case.Opener && !endsInJump(Before))
    return *Last;
  for (const RawToken *Next = &Last->next(); !Next->Within && !Next->IsLast;
       Last = Next, Next = &Next->next())
    if (Next == Case.Opener->Partner ||
        (Next->Opener == Case.Opener &&
         (Next->is("case") || Next->is("default"))))
      return *Last;
  return *(endsInJump(*Last) && Last->Opener == Case.Opener ? Last : &Colon);
}

bool startsLoop(const RawToken &Token) {
  return Token.is("for") || Token.is("while") || Token.is("do");
}

const RawToken *loopAfter(const RawToken &Last) {
  for (const RawToken *Token = &Last.next(); !Token->IsLast; ++Token) {
    if (Token->Within || Token->is("}") || Token->is("if") ||
        Token->is("else") || Token->is("switch") || Token->is("return") ||
        (Token->is("{") && (Token == &Last.next() || Token[-1].is(";"))))
      return nullptr;
    if (startsLoop(*Token))
      return Token->previous().is(";") ? Token : nullptr;
    if (Token->Partner > Token)
      Token = Token->Partner;
  }
  return nullptr;
}

} // namespace cuport

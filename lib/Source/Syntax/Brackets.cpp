#include "Source/Syntax/Brackets.h"

using namespace clang;

namespace cuport {

static int angleDepth(const RawToken &Token) {
  auto Size = static_cast<int>(Token.Text.size());
  if (Token.is("<"))
    return 1;
  return Token.Text.find_first_not_of('>') == StringRef::npos ? -Size : 0;
}

/// Walks from one angle bracket to the other of its pair.
static const RawToken *otherAngle(const RawToken &From, bool Forward) {
  int Depth = 0;
  for (const RawToken *At = &From; At->Kind != tok::eof;
       At = Forward ? &At->next() : &At->previous()) {
    if (At->Within && !From.Within)
      continue;
    if (At->is(";") || At->Opener != From.Opener || At->Within != From.Within)
      break;
    Depth += angleDepth(*At);
    if (Forward ? Depth <= 0 : Depth >= 0)
      return At;
    if (At->Partner)
      At = At->Partner;
  }
  return nullptr;
}

const RawToken *closingAngle(const RawToken &Less) {
  return Less.is("<") ? otherAngle(Less, true) : nullptr;
}

bool isClosingAngle(const RawToken &Token) { return angleDepth(Token) < 0; }

const RawToken *openingAngle(const RawToken &Greater) {
  return isClosingAngle(Greater) ? otherAngle(Greater, false) : nullptr;
}

ArgumentList argumentsAfter(const RawToken &Open) {
  ArgumentList List;
  bool IsAngled = Open.is("<");
  if (!IsAngled && !Open.is("("))
    return List;
  const RawToken *Start = &Open.next();
  auto Add = [&](const RawToken &After, size_t Closers) {
    const char *End =
        Closers ? After.Text.begin() + Closers : After.previous().Text.end();
    if (Start != &After)
      List.Arguments.push_back(
          {Start->Loc,
           StringRef(Start->Text.begin(), End - Start->Text.begin())});
  };
  size_t Nested = 0;
  for (const RawToken *At = Start;
       !At->IsLast && At->Within == Open.Within && !At->is(";");
       At = &At->next()) {
    size_t Closers = IsAngled && isClosingAngle(*At) ? At->Text.size() : 0;
    if (At == Open.Partner || Closers > Nested) {
      Add(*At, Nested);
      List.Close = At;
      List.End = At->Loc.getLocWithOffset(Nested + 1);
      return List;
    }
    Nested = Nested + (IsAngled && At->is("<")) - Closers;
    if (At->is(",") && !Nested) {
      Add(*At, 0);
      Start = &At->next();
    } else if (At->Partner) {
      if (At->Partner < At)
        break;
      At = At->Partner;
    }
  }
  return {};
}

ArrayRef<RawToken> tokensInside(const RawToken &Open) {
  if (!Open.Partner || Open.Partner < &Open)
    return {};
  return {&Open.next(), Open.Partner};
}

SmallVector<const RawToken *> tokensDirectlyInside(const RawToken &Open) {
  SmallVector<const RawToken *> Result;
  for (const RawToken &Token : tokensInside(Open))
    if (Token.Opener == &Open && Token.Within == Open.Within)
      Result.push_back(&Token);
  return Result;
}

const RawToken &endOfSubscripts(const RawToken &Name) {
  const RawToken *Last = &Name;
  while (Last->next().is("[") && Last->next().Partner)
    Last = Last->next().Partner;
  return *Last;
}

const RawToken &nameBeforeSubscripts(const RawToken &Last) {
  const RawToken *Name = &Last;
  while (Name->is("]") && Name->Partner)
    Name = &Name->Partner->previous();
  return *Name;
}

} // namespace cuport

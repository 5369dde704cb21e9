#include "Source/Syntax/QualifiedNames.h"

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
  for (const RawToken *At = &From;
       At->Kind != tok::eof && !At->is(";") && At->Opener == From.Opener;
       At = Forward ? &At->next() : &At->previous()) {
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

const RawToken &firstOfName(const RawToken &Last) {
  for (const RawToken *At = &Last;;) {
    if (angleDepth(*At) < 0)
      if (const RawToken *Less = otherAngle(*At, false))
        At = &Less->previous();
    const RawToken &Before =
        At->previous().is("template") ? At->previous() : *At;
    if (!Before.previous().is("::"))
      return *At;
    At = &Before.previous().previous();
    if ((!At->isIdentifier() && angleDepth(*At) >= 0) || At->is("typename") ||
        At->is("return") || At->is("const"))
      return At->next();
  }
}

const RawToken &lastOfName(const RawToken &First) {
  for (const RawToken *At = First.is("::") ? &First.next() : &First;;) {
    if (At->is("template"))
      At = &At->next();
    if (const RawToken *Greater = closingAngle(At->next()))
      At = Greater;
    if (!At->next().is("::"))
      return *At;
    At = &At->next().next();
  }
}

bool isMemberName(const RawToken &Name) {
  const RawToken &Before = Name.previous();
  return Before.is(".") || Before.is("->") || Before.is("::");
}

bool startsStatement(const RawToken &Token) {
  const RawToken &Before = Token.previous();
  if (Token.Within && Token.Within->Name == "define") {
    // The body follows the macro's name, or its parameters.
    const RawToken &Name = Token.Within->Operands.front();
    bool HasParameters = Name.next().is("(") && Name.next().Loc == Name.end();
    if (&Before == (HasParameters ? Name.next().Partner : &Name))
      return true;
  }
  return Before.Kind == tok::eof || Before.Within != Token.Within ||
         Before.is(";") || Before.is("{") || Before.is("}");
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

} // namespace cuport

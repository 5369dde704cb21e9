#include "Source/Syntax/QualifiedNames.h"

#include "Source/Syntax/Brackets.h"

using namespace clang;

namespace cuport {

const RawToken &firstOfName(const RawToken &Last) {
  for (const RawToken *At = &Last;;) {
    if (const RawToken *Less = openingAngle(*At))
      At = &Less->previous();
    const RawToken &Before =
        At->previous().is("template") ? At->previous() : *At;
    if (!Before.previous().is("::"))
      return *At;
    At = &Before.previous().previous();
    if ((!At->isIdentifier() && !isClosingAngle(*At)) || At->is("typename") ||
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

bool selectsMember(const RawToken &Token) {
  return Token.is(".") || Token.is("->");
}

bool isMemberName(const RawToken &Name) {
  const RawToken &Before = Name.previous();
  return selectsMember(Before) || Before.is("::");
}

const RawToken &endOfAccess(const RawToken &Name) {
  const RawToken *Last = &endOfSubscripts(Name);
  while (Last->next().is("."))
    Last = &endOfSubscripts(Last->next().next());
  return *Last;
}

} // namespace cuport

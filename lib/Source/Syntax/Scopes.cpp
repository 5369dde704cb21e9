#include "Source/Syntax/Scopes.h"

#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

bool opensNamespace(const RawToken &Brace) {
  const RawToken *Head = &Brace.previous();
  while (!Head->is("namespace") && (Head->isIdentifier() || Head->is("::")))
    Head = &Head->previous();
  return Brace.is("{") &&
         (Head->is("namespace") || Head->Kind == tok::string_literal);
}

bool isInNamespace(const RawToken &Token) {
  return Token.Opener ? opensNamespace(*Token.Opener) : !Token.Within;
}

bool isBetweenDeclarations(const RawToken &OfDirective) {
  const RawToken &Code = codeBefore(OfDirective);
  return Code.IsFirst || (!Code.Opener && (Code.is(";") || Code.is("}")));
}

bool hidesLocals(const RawToken &Brace) {
  for (const RawToken *Token = &Brace.previous();
       !Token->IsFirst && !Token->is(";") && !Token->is("}") &&
       Token != Brace.Opener;
       --Token) {
    if (Token->is("struct") || Token->is("class"))
      return true;
    if (!Token->Partner)
      continue;
    Token = Token->Partner;
    if (Token->is("[") && !Token->previous().is("]") &&
        (!Token->previous().isIdentifier() || Token->previous().is("return")))
      return !Token->next().is("&") || Token->next().next().isIdentifier();
  }
  return false;
}

} // namespace cuport

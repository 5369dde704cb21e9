#include "Source/Syntax/AsmStatements.h"

using namespace clang;

namespace cuport {

const RawToken *openerAfterAsm(const RawToken &Keyword) {
  if (!Keyword.is("asm") && !Keyword.is("__asm__") && !Keyword.is("__asm"))
    return nullptr;
  const RawToken *Open = &Keyword.next();
  while (Open->isIdentifier())
    ++Open;
  return Open->is("(") && Open->Partner ? Open : nullptr;
}

bool isString(const RawToken &Token) {
  return Token.Kind == tok::string_literal;
}

bool isColon(const RawToken &Token) { return Token.is(":") || Token.is("::"); }

bool lacksComma(const RawToken &Token) {
  const RawToken &Close = Token.previous();
  return isString(Token) && Token.next().is("(") && Close.is(")") &&
         Close.Partner && isString(Close.Partner->previous());
}

} // namespace cuport

#include "Source/Syntax/Defines.h"

#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

bool isDefine(const Directive &Line) {
  return Line.Name == "define" && !Line.Operands.empty();
}

bool defines(const Directive &Line, StringRef Name) {
  return isDefine(Line) && Line.Operands.front().is(Name);
}

ArrayRef<RawToken> headOf(const Directive &Define) {
  const RawToken &Name = Define.Operands.front(), &Next = Name.next();
  bool HasParameters = Next.is("(") && touchesNext(Name) && Next.Partner;
  return {&Name, (HasParameters ? Next.Partner : &Name) + 1};
}

ArrayRef<RawToken> bodyOf(const Directive &Define) {
  return Define.Operands.drop_front(headOf(Define).size());
}

static bool isInDefine(const RawToken &Token) {
  return Token.Within && isDefine(*Token.Within);
}

bool isDefinedName(const RawToken &Token) {
  return isInDefine(Token) && &Token == Token.Within->Operands.begin();
}

bool startsMacroBody(const RawToken &Token) {
  return isInDefine(Token) && &Token == bodyOf(*Token.Within).begin();
}

bool isCodeToken(const RawToken &Token) {
  return !Token.Within ||
         (isInDefine(Token) && &Token > Token.Within->Operands.begin());
}

} // namespace cuport

#include "Source/Edit/MacroRenaming.h"

#include "Source/Edit/Premises.h"
#include "Source/Syntax/AttributeNames.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

Fix renameMacro(const Directive &Define, StringRef Wish, const Unit &U) {
  const RawToken &Name = Define.Operands.front();
  std::string NewName = U.unusedName(Wish);
  Fix Edits(U);
  for (const RawToken *Token : userTokens(U, Name.Text)) {
    const Directive *Line = Token->Within;
    bool IsPlainWord =
        Line && (Line->Name == "include" || Line->Name == "pragma");
    if (attributeRoleOf(*Token, U) != AttributeRole::None || IsPlainWord ||
        Token->previous().previous().is("__declspec") ||
        (isCodeToken(*Token) && takesArguments(Define) &&
         !Token->next().is("(")) ||
        (!Line && U.sources().isBeforeInTranslationUnit(Token->Loc, Name.Loc)))
      continue;
    Edits.replace(Token->Loc, NewName);
  }
  return Edits.reliesOn(privateToFile(U, Define.Hash->Loc, "the macro"));
}

} // namespace cuport

#include "Source/Syntax/AttributeNames.h"

using namespace clang;

namespace cuport {

/// The last definition that the macro \p Name had, or null.
static const MacroInfo *lastDefinitionOf(StringRef Name, const Unit &U) {
  Preprocessor &PP = U.preprocessor();
  auto Known = PP.getIdentifierTable().find(Name);
  if (Known == PP.getIdentifierTable().end())
    return nullptr;
  const MacroDirective *History =
      PP.getLocalMacroDirectiveHistory(Known->second);
  return History ? History->getMacroInfo() : nullptr;
}

static AttributeRole roleOf(const RawToken &Name, const Unit &U,
                            unsigned Depth) {
  const RawToken *Open = Name.Opener;
  const RawToken &Before = Name.previous();
  bool IsScoped = Before.is("::");
  if (!Open ||
      (&Before != Open && !Before.is(",") && !IsScoped && !Before.is(":")))
    return AttributeRole::None;
  const RawToken &Outer = Open->previous();
  if (Open->is("["))
    return Outer.is("[") ? AttributeRole::Scoped : AttributeRole::None;
  if (Outer.is("(") && (Outer.previous().is("__attribute__") ||
                        Outer.previous().is("__attribute")))
    return AttributeRole::Gnu;
  if (Outer.is("__has_attribute") || Outer.is("__has_cpp_attribute"))
    return AttributeRole::Tested;

  constexpr unsigned MostWrappers = 4;
  const RawToken &Callee = Outer.is("(") ? Outer.previous() : Outer;
  const MacroInfo *Wrapper = Callee.isIdentifier() && Depth < MostWrappers
                                 ? lastDefinitionOf(Callee.Text, U)
                                 : nullptr;
  if (!Wrapper ||
      (Callee.Within && &Callee == Callee.Within->Operands.begin() &&
       Callee.Within->Name == "define"))
    return AttributeRole::None;
  if (!Wrapper->isFunctionLike())
    return Wrapper->getNumTokens() == 1 &&
                   U.tokenAt(Wrapper->tokens()[0].getLocation())
                       .is("__has_attribute")
               ? AttributeRole::Tested
               : AttributeRole::None;
  auto Position =
      static_cast<int>(std::count_if(Open, &Name, [&](const RawToken &Token) {
        return Token.is(",") && Token.Opener == Open && &Callee == &Outer;
      }));
  Position = std::min(Position, static_cast<int>(Wrapper->getNumParams()) - 1);
  for (const Token &Part : Wrapper->tokens()) {
    if (!Part.getIdentifierInfo() || Position < 0 ||
        Wrapper->getParameterNum(Part.getIdentifierInfo()) != Position)
      continue;
    const RawToken &Parameter = U.tokenAt(Part.getLocation());
    // In ATTRIBUTE((name)) the argument brings the inner parentheses.
    if (&Callee != &Outer)
      return Parameter.previous().previous().is("__attribute__")
                 ? AttributeRole::Gnu
                 : AttributeRole::None;
    if (AttributeRole Role = roleOf(Parameter, U, Depth + 1);
        Role != AttributeRole::None)
      return Role;
  }
  return AttributeRole::None;
}

AttributeRole attributeRoleOf(const RawToken &Name, const Unit &U) {
  return roleOf(Name, U, 0);
}

bool isInEffect(const RawToken &Token, const Unit &U) {
  const Directive *Line = Token.Within;
  if (Token.Skipped || !Line)
    return !Token.Skipped;
  // An #elif is not evaluated once a branch has been taken.
  for (const Directive *Earlier = Line->PreviousBranch; Earlier;
       Earlier = Earlier->PreviousBranch)
    if (Earlier->Taken)
      return false;
  if (Line->Name != "define")
    return Line->opensBranch();
  const MacroInfo *Macro = lastDefinitionOf(Line->Operands.front().Text, U);
  return Macro && Macro->isUsed();
}

Fix renameMacro(const Directive &Define, StringRef Wish, const Unit &U) {
  const RawToken &Name = Define.Operands.front();
  bool TakesArguments = bodyOf(Define).begin() != &Name.next();
  std::string NewName = U.unusedName(Wish);
  Fix Edits(U);
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens()) {
      if (!Token.is(Name.Text) ||
          attributeRoleOf(Token, U) != AttributeRole::None)
        continue;
      const Directive *Line = Token.Within;
      bool IsExpandable =
          !Line || (Line->Name == "define" && &Token != Line->Operands.begin());
      bool IsPlainWord =
          Line && (Line->Name == "include" || Line->Name == "pragma");
      if (IsPlainWord || Token.previous().previous().is("__declspec") ||
          (IsExpandable && TakesArguments && !Token.next().is("(")) ||
          (!Line && U.sources().isBeforeInTranslationUnit(Token.Loc, Name.Loc)))
        continue;
      Edits.replace(Token.Loc, NewName);
    }
  return Edits;
}

FixSafety safetyOfRenaming(const Directive &Define, const Unit &U) {
  return U.isInMainFile(Define.Hash->Loc) ? FixSafety::Safe : FixSafety::Unsafe;
}

ArrayRef<RawToken> bodyOf(const Directive &Define) {
  const RawToken &Name = Define.Operands.front(), &Next = Name.next();
  bool HasParameters = Next.is("(") && Next.Loc == Name.end() && Next.Partner;
  return {(HasParameters ? Next.Partner : &Name) + 1, Define.Operands.end()};
}

bool defines(const Directive &Line, StringRef Name) {
  return Line.Name == "define" && !Line.Operands.empty() &&
         Line.Operands.front().is(Name);
}

} // namespace cuport

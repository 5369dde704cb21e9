// The premises that some code means the same in every configuration.

#include "Source/Edit/Configurations.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Scopes.h"
#include "Source/Syntax/Specifiers.h"
#include "Source/Syntax/Tokens.h"
#include "Toolchain/PredefinedMacros.h"

using namespace clang;

namespace cuport {
namespace {

/// Follows names to their definitions, until it meets one that another
/// configuration has in another form.
class Constancy {
public:
  Constancy(const Unit &U, SourceLocation Use, StringRef Followed = "")
      : U(U), SM(U.sources()), Use(U.nearestUserCode(Use)) {
    Names.insert(Followed.substr(Followed.rfind(':') + 1));
  }

  void expression(const Stmt *Node);
  void declaration(const NamedDecl *Declared);
  void text(SourceRange Range);
  void macro(StringRef Name);
  /// Only the macros that a body calls, and the functions.
  void calls(ArrayRef<RawToken> Tokens);
  ArrayRef<RawToken> tokensOf(SourceRange Range) const;

  Doubt Result;

private:
  void names(ArrayRef<RawToken> Tokens);
  void alternatives(const NamedDecl *Declared);
  /// Where other forms of what is defined at \p Definition can come from.
  SourceLocation searchFrom(SourceLocation Definition) const;
  void varies(StringRef Name, SourceLocation Other) {
    if (!Result)
      Result = "'" + Name.str() +
               "' may be something else in another build; see " +
               U.elsewhere().placeOf(Other);
  }

  const Unit &U;
  const SourceManager &SM;
  SourceLocation Use;
  llvm::StringSet<> Names, Macros;
  llvm::DenseSet<const Decl *> Declarations;
  bool FollowsTypes = true;
};

} // namespace

/// Whether a macro of the project's has a say in skipping \p Branch. Those that
/// the toolchain alone decides get parses of their own.
static bool isSwitchedOff(const Directive &Branch) {
  if (Branch.Taken || !Branch.opensBranch())
    return false;
  for (const Directive *Test = &Branch; Test; Test = Test->PreviousBranch)
    if (llvm::any_of(Test->Operands, [](const RawToken &Operand) {
          return Operand.isIdentifier() && !Operand.is("defined") &&
                 !predefinedMacro(Operand.Text);
        }))
      return true;
  return false;
}

ArrayRef<RawToken> Constancy::tokensOf(SourceRange Range) const {
  if (Range.isInvalid())
    return {};
  CharSourceRange Written =
      U.spelling(Range).value_or(SM.getExpansionRange(Range));
  SourceLocation Begin = Written.getBegin(), End = Written.getEnd();
  if (!U.isUserCode(Begin) || SM.getFileID(Begin) != SM.getFileID(End) ||
      End < Begin)
    return {};
  const RawToken &Last = U.tokenAt(End);
  return {&U.tokenAt(Begin), &Last + (Written.isTokenRange() && !Last.IsLast)};
}

SourceLocation Constancy::searchFrom(SourceLocation Definition) const {
  auto FileOf = [&](SourceLocation Loc) {
    return SM.getFileEntryForID(SM.getFileID(SM.getExpansionLoc(Loc)));
  };
  // Unless a header brings the definition itself, each includer supplies one.
  bool IsSupplied = Definition.isValid() &&
                    U.isExpandedInUserCode(Definition) &&
                    !U.log().reaches(FileOf(Use), FileOf(Definition));
  return IsSupplied ? Use : SM.getLocForStartOfFile(SM.getMainFileID());
}

void Constancy::macro(StringRef Name) {
  if (Result || Use.isInvalid() || !Macros.insert(Name).second)
    return;
  const MacroInfo *Known = lastDefinitionOf(Name, U.preprocessor());
  SourceLocation Defined = Known ? Known->getDefinitionLoc() : SourceLocation();
  if (Defined.isValid() && SM.isWrittenInCommandLineFile(Defined)) {
    Result = "the command defines '" + Name.str() +
             "', and another build may do so differently";
    return;
  }
  std::vector<const RawToken *> Forms =
      U.elsewhere().unseen(Name, searchFrom(Defined));
  llvm::append_range(Forms, U.elsewhere().spellings(Name));
  llvm::erase_if(Forms,
                 [](const RawToken *Token) { return !isDefinedName(*Token); });
  for (const RawToken *Form : Forms) {
    const Directive &Line = *Form->Within;
    bool IsDefault = Line.Enclosing && spells(Line.Enclosing->Operands, Name);
    bool Differs =
        !U.isUserCode(Defined) || !U.tokenAt(Defined).Within ||
        !llvm::equal(
            Line.Operands, U.tokenAt(Defined).Within->Operands,
            [](const RawToken &A, const RawToken &B) { return A.is(B.Text); });
    if (IsDefault || Differs)
      return varies(Name, Form->Loc);
  }
  if (!Forms.empty())
    FollowsTypes ? names(bodyOf(*Forms.front()->Within))
                 : calls(bodyOf(*Forms.front()->Within));
}

void Constancy::names(ArrayRef<RawToken> Tokens) {
  for (const RawToken &Token : Tokens) {
    if (Result || !Token.isIdentifier() || !isCodeToken(Token) ||
        !Names.insert(Token.Text).second)
      continue;
    // Annotations differ between most builds, and change no type.
    if (std::optional<Specifier> Word = Specifier::startingAt(U, Token);
        Word && (Word->HasGnuAttribute || Word->HasKeyword) &&
        lastDefinitionOf(Token.Text, U.preprocessor()))
      continue;
    macro(Token.Text);
    for (const NamedDecl *Declared :
         U.elsewhere().typesAndConstants(Token.Text).vec())
      declaration(Declared);
  }
}

void Constancy::text(SourceRange Range) {
  ArrayRef<RawToken> Tokens = tokensOf(Range);
  for (const RawToken &Token : Tokens)
    if (Token.Skipped && !Token.Within &&
        isSwitchedOff(*U.fileAt(Token.Loc).branchAt(Token.Loc)))
      return varies(Token.Text, Token.Loc);
  names(Tokens);
}

void Constancy::alternatives(const NamedDecl *Declared) {
  SourceLocation Loc = SM.getFileLoc(Declared->getLocation());
  if (!Declared->getIdentifier() || Use.isInvalid() || !U.isUserCode(Loc))
    return;
  StringRef Name = Declared->getName();
  const LexedFile &File = U.fileAt(Loc);
  const Directive *Branch = File.branchAt(Loc);
  bool IsGlobal =
      Declared->getDeclContext()->getRedeclContext()->isFileContext() &&
      !isa<ParmVarDecl>(Declared);
  for (const RawToken *Other : U.elsewhere().unseen(Name, searchFrom(Loc))) {
    if (!looksDeclared(*Other) ||
        (isa<TagDecl>(Declared) && Other->next().is(";")))
      continue;
    // A local or a member has its other form in a branch of the same #if.
    bool IsInSibling = false;
    for (const Directive *Around = Branch; Around; Around = Around->Enclosing) {
      const Directive *First = Around, *Last = Around;
      while (First->PreviousBranch)
        First = First->PreviousBranch;
      while (Last->NextBranch)
        Last = Last->NextBranch;
      IsInSibling |= Around != File.includeGuard() &&
                     First->Hash->Loc < Other->Loc &&
                     Other->Loc < Last->Hash->Loc;
    }
    if (IsGlobal ? isInNamespace(*Other)
                 : IsInSibling || Other->Opener == U.tokenAt(Loc).Opener)
      return varies(Name, Other->Loc);
  }
}

void Constancy::declaration(const NamedDecl *Declared) {
  if (Result || !Declared || !Declarations.insert(Declared).second ||
      !U.isExpandedInUserCode(Declared->getLocation()))
    return;
  if (const auto *Variable = dyn_cast<VarDecl>(Declared);
      Variable && (Variable->isConstexpr() ||
                   Variable->getType()->getContainedDeducedType()))
    expression(Variable->getInit());
  if (const auto *Binding = dyn_cast<BindingDecl>(Declared))
    expression(Binding->getBinding());
  if (Declared->isImplicit())
    return;
  alternatives(Declared);
  if (const auto *Owner = dyn_cast<TagDecl>(Declared->getDeclContext()))
    alternatives(Owner);
  if (isa<TagDecl>(Declared))
    return;
  const FunctionDecl *Function = Declared->getAsFunction();
  if (isa<TypedefNameDecl>(Declared) ||
      (Function &&
       Function->getDeclaredReturnType()->getContainedDeducedType()))
    return text(Declared->getSourceRange());
  ArrayRef<RawToken> Head =
      tokensOf({Declared->getBeginLoc(), Declared->getLocation()});
  names(Head.empty() || Declared->getLocation().isMacroID() ? Head
                                                            : Head.drop_back());
  if (Function)
    text(Function->getReturnTypeSourceRange());
}

void Constancy::expression(const Stmt *Node) {
  if (Result || !Node || isa<UnaryExprOrTypeTraitExpr>(Node))
    return;
  for (SourceLocation Loc = Node->getBeginLoc(); Loc.isMacroID();
       Loc = SM.getImmediateMacroCallerLoc(Loc))
    if (SM.isMacroBodyExpansion(Loc))
      macro(Lexer::getImmediateMacroName(Loc, SM, U.language()));
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Node))
    return text(Cast->getTypeInfoAsWritten()->getTypeLoc().getSourceRange());
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Node))
    return expression(Element->getBase());
  if (const auto *Name = dyn_cast<DeclRefExpr>(Node)) {
    declaration(Name->getDecl());
    if (Name->hasQualifier() || Name->hasExplicitTemplateArgs())
      text(Name->getSourceRange());
  } else if (const auto *Member = dyn_cast<MemberExpr>(Node)) {
    declaration(Member->getMemberDecl());
  }
  for (const Stmt *Child : Node->children())
    expression(Child);
}

void Constancy::calls(ArrayRef<RawToken> Tokens) {
  FollowsTypes = false;
  for (const RawToken &Token : Tokens) {
    if (Result || !Token.isIdentifier() || Token.Skipped ||
        !isCodeToken(Token) || !(Token.next().is("(") || Token.next().is(";")))
      continue;
    macro(Token.Text);
    if (Token.next().is("(") && !looksDeclared(Token))
      for (const RawToken *Other :
           U.elsewhere().unseen(Token.Text, searchFrom({})))
        if (looksDeclared(*Other) && isInNamespace(*Other))
          varies(Token.Text, Other->Loc);
  }
}

Doubt sameType(const Unit &U, const Expr *Value) {
  Constancy Proof(U, Value->getBeginLoc());
  Proof.expression(Value);
  return Proof.Result;
}

Doubt sameType(const Unit &U, const NamedDecl *Declared, SourceLocation Use,
               StringRef Followed) {
  Constancy Proof(U, Use, Followed);
  Proof.declaration(Declared);
  return Proof.Result;
}

Doubt sameTypes(const Unit &U, SourceRange Tokens, StringRef Followed) {
  Constancy Proof(U, Tokens.getBegin(), Followed);
  Proof.text(Tokens);
  return Proof.Result;
}

Doubt sameStatements(const Unit &U, SourceRange Code) {
  Constancy Proof(U, Code.getBegin());
  ArrayRef<RawToken> Tokens = Proof.tokensOf(Code);
  for (const RawToken &Token : Tokens)
    if (const Directive *Line = Token.Within;
        Line && Line->Hash == &Token && isSwitchedOff(*Line) &&
        Line->NextBranch &&
        std::any_of(Line->Hash, Line->NextBranch->Hash,
                    [](const RawToken &Inner) { return !Inner.Within; }))
      return "the branch at " + U.elsewhere().placeOf(Token.Loc) +
             " was not parsed, and may not suit the fix";
  Proof.calls(Tokens);
  return Proof.Result;
}

Doubt sameInstantiations(const Unit &U) {
  ArrayRef<RawToken> All = U.lexed(U.sources().getMainFileID()).tokens();
  if (All.empty())
    return std::nullopt;
  SourceRange Whole(All.front().Loc, All.back().Loc);
  if (Doubt Found = privateToFile(U, Whole.getBegin(), "the template"))
    return Found;
  if (Doubt Found = sameStatements(U, Whole))
    return Found;
  return sameTypes(U, Whole);
}

Doubt sameExpansion(const Unit &U, SourceLocation Loc) {
  const SourceManager &SM = U.sources();
  Constancy Proof(U, Loc);
  Proof.calls({});
  for (; Loc.isMacroID(); Loc = SM.getImmediateMacroCallerLoc(Loc))
    if (SourceLocation Parameter; SM.isMacroArgExpansion(Loc, &Parameter))
      Proof.macro(Lexer::getImmediateMacroName(Parameter, SM, U.language()));
  return Proof.Result;
}

} // namespace cuport

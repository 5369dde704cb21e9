// The members of PragmaUnroll that deal with pragmas and macros.

#include "Source/Edit/Shim.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"
#include "syntax/PragmaUnroll.h"

using namespace clang;

namespace cuport {

static constexpr llvm::StringLiteral Helper = "EXPANDED_PRAGMA";
static constexpr llvm::StringLiteral HelperDefinition =
    "#define EXPANDED_PRAGMA_TEXT(...) #__VA_ARGS__\n"
    "#define EXPANDED_PRAGMA(...) _Pragma(EXPANDED_PRAGMA_TEXT(__VA_ARGS__))";

static const MacroInfo *macroAt(const Unit &U, const RawToken &Name,
                                SourceLocation Loc) {
  Preprocessor &PP = U.preprocessor();
  return Name.isIdentifier()
             ? PP.getMacroDefinitionAtLoc(PP.getIdentifierInfo(Name.Text), Loc)
                   .getMacroInfo()
             : nullptr;
}

/// Whether any of \p Words is a macro, or a parameter of the macro it is in.
static bool needsExpansion(const Unit &U, ArrayRef<RawToken> Words) {
  const Directive &Line = *Words.front().Within;
  ArrayRef<RawToken> Head(Line.Operands.begin(), Words.begin());
  return llvm::any_of(Words, [&](const RawToken &Word) {
    return Word.isIdentifier() &&
           (Word.is("__VA_ARGS__") || spells(Head, Word.Text) ||
            U.preprocessor()
                .getIdentifierInfo(Word.Text)
                ->hadMacroDefinition());
  });
}

static void defineHelper(Fix &Repair, const Unit &U, SourceLocation Use) {
  Preprocessor &PP = U.preprocessor();
  if (PP.isMacroDefined(Helper) != PP.isMacroDefined("EXPANDED_PRAGMA_TEXT"))
    Repair.abandon();
  Shim Added{Helper.str(), HelperDefinition.str()};
  Added.IsOnlyMacros = true;
  Repair.addShim(Added, Use);
}

/// Turns the tokens from \p Hash to the end of its line into a _Pragma.
static Fix asOperator(const Unit &U, const RawToken &Hash, bool Expands) {
  const RawToken &Last = Hash.Within->last();
  ArrayRef<RawToken> Words(&Hash.next().next(), &Last + 1);
  Fix Repair(U);
  if (Words.empty())
    return Repair;
  if (Expands && needsExpansion(U, Words)) {
    defineHelper(Repair, U, Hash.Loc);
    return Repair.replaceCharacters(Hash.Loc, Words.front().Loc, Helper + "(")
        .insertAfter(Last.Loc, ")");
  }
  std::string Text;
  for (char Next : joinTokens(llvm::to_vector(llvm::make_pointer_range(Words))))
    Text += Next == '"' || Next == '\\' ? std::string{'\\', Next}
                                        : std::string{Next};
  return Repair.replaceCharacters(Hash.Loc, Last.end(),
                                  "_Pragma(\"" + Text + "\")");
}

/// Whether \p Token is a #, or a macro that stands for one at \p Use.
static bool givesHash(const Unit &U, const RawToken &Token,
                      SourceLocation Use) {
  const MacroInfo *Macro = macroAt(U, Token, Use);
  return Token.is("#") || (Macro && Macro->getNumTokens() == 1 &&
                           Macro->getReplacementToken(0).is(tok::hash));
}

void PragmaUnroll::checkMacroBodies(Unit &U) {
  static constexpr llvm::StringLiteral Message =
      "a macro cannot expand to '#pragma'; that takes '_Pragma'";
  llvm::DenseSet<const MacroInfo *> Seen;
  for (const Expansion &Use : U.log().Expansions) {
    ArrayRef<Token> Body = Use.Macro->tokens();
    if (Body.size() < 3 || Body[1].isNot(tok::identifier) ||
        !Body[1].getIdentifierInfo()->isStr("pragma") ||
        llvm::is_contained(Use.Macro->params(), Body[1].getIdentifierInfo()) ||
        !U.isUserCode(Body[0].getLocation()) || !Seen.insert(Use.Macro).second)
      continue;
    const RawToken &Hash = U.tokenAt(Body[0].getLocation());
    if (!givesHash(U, Hash, U.sources().getExpansionLoc(Use.Range.getBegin())))
      continue;
    report(Hash.Loc, Message, Feature::NvccUnrollSyntax)
        .fix(asOperator(U, Hash, true));
    U.errors().claimWithin(Hash.Within->range());
  }

  // In a macro with parameters, only MSVC's preprocessor lets it pass.
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_pp_stringize_not_parameter})) {
    const RawToken &Word = U.tokenAt(Error->location());
    const RawToken &Hash = Word.previous();
    if (Word.is("pragma") && startsMacroBody(Hash))
      report(*Error, Message, Feature::None).fix(asOperator(U, Hash, true));
  }
}

static bool isUnroll(const Directive &Pragma) {
  return !Pragma.Operands.empty() && Pragma.Operands[0].is("unroll");
}

void PragmaUnroll::checkMacroArguments(Unit &U) {
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_embedded_directive})) {
    const Directive *Line = U.tokenAt(Error->location()).Within;
    if (!Line || Line->Name != "pragma")
      continue;
    // gcc moves the line ahead of the macro, where it may have had no effect.
    report(*Error,
           "'#pragma' cannot stand in a macro's argument; that takes '_Pragma'",
           Feature::GnuLeniency)
        .fix(asOperator(U, *Line->Hash, isUnroll(*Line))
                 .reliesOn(isUnroll(*Line),
                           "the pragma may take effect where it had none"));
  }
}

void PragmaUnroll::checkMacroInCount(Unit &U, const Directive &Pragma) {
  if (!isUnroll(Pragma))
    return;
  for (const RawToken &Word : Pragma.Operands.drop_front()) {
    const MacroInfo *Macro = macroAt(U, Word, Word.Loc);
    // A macro that stands for its own name only says that a constant exists.
    if (!Macro || (Macro->isFunctionLike() && !Word.next().is("(")) ||
        llvm::any_of(Macro->tokens(), [&](const Token &Part) {
          return Part.getIdentifierInfo() &&
                 Part.getIdentifierInfo()->getName() == Word.Text;
        }))
      continue;
    report(Word.Loc,
           "the macro '" + Word.Text + "' is not expanded in '#pragma unroll'",
           Feature::MacroAsUnrollCount)
        .needs(Macro->getDefinitionLoc())
        .fix(asOperator(U, *Pragma.Hash, true));
    return;
  }
}

} // namespace cuport

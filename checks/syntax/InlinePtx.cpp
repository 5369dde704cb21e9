#include "syntax/InlinePtx.h"

#include "Source/Rule.h"
#include "Source/Syntax/AsmStatements.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Tokens.h"

#include "clang/Basic/DiagnosticAST.h"

using namespace clang;

namespace cuport {

static constexpr llvm::StringLiteral BarePercent =
    "a '%' that names no operand must be written '%%' in this asm statement";

namespace {
/// The text of adjacent string literals, and where each character is written.
struct TemplateText {
  void append(const RawToken &Piece) {
    // What a macro adds is unknown, and is taken for an operand's number.
    if (!isString(Piece)) {
      Text += '0';
      Places.push_back(Piece.Loc);
      return;
    }
    for (size_t I = Piece.Text.find('"') + 1; I < Piece.Text.rfind('"'); ++I) {
      Text += Piece.Text[I];
      Places.push_back(Piece.Loc.getLocWithOffset(static_cast<int>(I)));
    }
  }

  /// The offsets of the percent signs that are not doubled.
  SmallVector<size_t> singlePercents() const {
    SmallVector<size_t> Result;
    for (size_t I = 0; I + 1 < Text.size(); ++I) {
      if (Text[I] != '%')
        continue;
      if (Text[I + 1] != '%')
        Result.push_back(I);
      ++I;
    }
    return Result;
  }

  /// Whether `%r1` stands here: to a compiler, operand 1 with a modifier.
  bool hasModifier(size_t Percent) const {
    return isLetter(Text[Percent + 1]) &&
           (isDigit(Text[Percent + 2]) || Text[Percent + 2] == '[');
  }

  bool isBare(size_t Percent) const {
    char Next = Text[Percent + 1];
    return !isDigit(Next) && !StringRef("[={|}").contains(Next) &&
           !hasModifier(Percent);
  }

  bool isDeclaredRegister(size_t Percent) const {
    StringRef Before = StringRef(Text).take_front(Percent);
    return Before.substr(Before.rfind(';') + 1).contains(".reg");
  }

  /// Returns the first place that it doubled, if any.
  SourceLocation doubleBarePercents(Fix &Repair) const {
    SourceLocation First;
    for (size_t Percent : singlePercents())
      if (isBare(Percent)) {
        Repair.replaceCharacters(Places[Percent], Places[Percent], "%");
        First = First.isValid() ? First : Places[Percent];
      }
    return First;
  }

  std::string Text;
  std::vector<SourceLocation> Places;
};
} // namespace

void addUnusedOperand(Fix &Repair, const RawToken &Open) {
  SmallVector<SourceLocation> ColonEnds;
  for (const RawToken *Token : tokensDirectlyInside(Open)) {
    if (Token->is("::"))
      ColonEnds.push_back(Token->Loc.getLocWithOffset(1));
    if (isColon(*Token))
      ColonEnds.push_back(Token->end());
  }
  if (ColonEnds.empty())
    Repair.abandon();
  else if (ColonEnds.size() == 1)
    Repair.replaceCharacters(ColonEnds[0], ColonEnds[0], ": \"n\"(0)");
  else
    Repair.replaceCharacters(ColonEnds[1], ColonEnds[1],
                             ColonEnds.size() > 2 ? " \"n\"(0) " : " \"n\"(0)");
}

void InlinePtx::checkTemplate(Unit &U, const RawToken &Open) {
  SmallVector<const RawToken *> Tokens = tokensDirectlyInside(Open);
  auto *Colon = llvm::find_if(
      Tokens, [](const RawToken *Token) { return isColon(*Token); });
  // Without a colon, every compiler takes the text literally.
  if (Colon == Tokens.end())
    return;
  TemplateText Template;
  for (const RawToken *Piece : llvm::make_range(Tokens.begin(), Colon))
    Template.append(*Piece);

  // Doubling is no cure: the compilers' own registers have such names.
  for (size_t Percent : Template.singlePercents())
    if (Template.hasModifier(Percent) && Template.isDeclaredRegister(Percent)) {
      report(Template.Places[Percent],
             "this register's name reads as an operand with a modifier; give "
             "it a name without '%'",
             Feature::None);
      U.errors().claimWithin({Open.Loc, Open.Partner->Loc});
      return;
    }

  Fix Repair(U);
  SourceLocation First = Template.doubleBarePercents(Repair);
  if (First.isInvalid())
    return;
  if (std::all_of(Colon, Tokens.end(), [](const RawToken *Token) {
        return isColon(*Token) || isString(*Token);
      }))
    addUnusedOperand(Repair, Open);
  report(First, BarePercent, Feature::NvccAsmSyntax).fix(Repair);
  U.errors().claimWithin({Open.Loc, (*Colon)->Loc});
}

void InlinePtx::checkCommas(Unit &U, const RawToken &Open) {
  for (const RawToken *Token : tokensDirectlyInside(Open))
    if (lacksComma(*Token)) {
      report(Token->Loc, "asm operands need a comma between them",
             Feature::NvccAsmSyntax)
          .fix(Fix(U).insertAfter(Token->previous().Loc,
                                  touchesNext(Token->previous()) ? ", " : ","));
      U.errors().claimWithin(Token->Loc);
    }
}

/// The macro's literal that holds the '%' which \p Error is about.
static const RawToken *literalWithPercent(const Unit &U,
                                          const CompilerError &Error) {
  SourceLocation Loc = Error.location();
  const SourceManager &SM = U.sources();
  // In `"%" #name`, the error lies in the text that the preprocessor made.
  while (Loc.isMacroID() && !U.isUserCode(Loc))
    Loc = SM.isMacroArgExpansion(Loc)
              ? SM.getImmediateSpellingLoc(Loc)
              : SM.getImmediateExpansionRange(Loc).getBegin();
  if (!U.isUserCode(Loc))
    return nullptr;
  const RawToken &Token = U.tokenAt(Loc);
  const RawToken &Literal = Token.is("#") ? Token.previous() : Token;
  return isString(Literal) ? &Literal : nullptr;
}

void InlinePtx::checkTemplateFromMacro(Unit &U) {
  llvm::MapVector<const RawToken *, SmallVector<const CompilerError *>> Faulty;
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_asm_invalid_escape}))
    if (const RawToken *Literal = literalWithPercent(U, *Error))
      Faulty[Literal].push_back(Error);

  for (const auto &[Literal, Errors] : Faulty) {
    TemplateText Template;
    Template.append(*Literal);
    if (Literal->next().is("#"))
      Template.Text += "name";
    Fix Repair(U);
    Template.doubleBarePercents(Repair);
    // An expansion that gave no error takes the text literally.
    if (const Directive *Define = Literal->Within) {
      size_t Uses = llvm::count_if(U.log().Expansions, [&](const auto &Use) {
        return Use.Macro->getDefinitionLoc() == Define->Operands[0].Loc;
      });
      if (Uses > Errors.size())
        Repair.abandon();
    }
    report(Literal->Loc, BarePercent, Feature::NvccAsmSyntax)
        .fix(Repair.reliesOn(
            !Literal->Within,
            "another use of the macro may take the text literally"));
    for (const CompilerError *Error : Errors)
      U.errors().claim(*Error);
  }
}

void InlinePtx::checkKeywords() {
  static const std::vector<StringRef> Qualifiers = {"volatile", "__volatile__",
                                                    "__volatile", "const"};
  apply(
      {onError({diag::err_global_asm_qualifier_ignored,
                diag::err_asm_duplicate_qual, diag::err_asm_qualifier_ignored})
           .atToken(Qualifiers)
           .needs(Feature::NvccAsmSyntax)
           .say("'{0}' means nothing after this 'asm'")
           .fix(removeToken(Qualifiers)),
       onError({diag::err_asm_invalid_input_constraint})
           .when([](const CompilerError &Error, const Unit &) {
             return Error.text(0) == "C";
           })
           .needs(Feature::NvccAsmSyntax)
           .say("only nvcc has the constraint 'C'; write the text into the asm "
                "string")});
}

void InlinePtx::analyze(Unit &U) {
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens())
      if (const RawToken *Open = openerAfterAsm(Token)) {
        checkTemplate(U, *Open);
        checkCommas(U, *Open);
      }

  // A macro may hide the keyword.
  for (const CompilerError *Error : U.errors().unclaimed({diag::err_expected}))
    if (U.isUserCode(Error->location()))
      if (const RawToken &Token = U.tokenAt(Error->location());
          lacksComma(Token) && Token.Opener)
        checkCommas(U, *Token.Opener);
  checkTemplateFromMacro(U);
  checkKeywords();
  checkStatements(U);
}

CUPORT_DEFINE_CHECK(InlinePtx)

} // namespace cuport

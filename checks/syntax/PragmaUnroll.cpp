#include "syntax/PragmaUnroll.h"

#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"

#include "Source/Cuda/ExecutionSpace.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace cuport {

/// An unroll pragma as it is written: a directive, a _Pragma, or the use of a
/// macro that ends in one.
struct PragmaUnroll::Hint {
  const RawToken *First, *Last;

  static std::optional<Hint> at(SourceLocation Loc, const Unit &U);

  SourceRange range() const { return {First->Loc, Last->Loc}; }
  /// The first token after it that was compiled.
  const RawToken &subject() const;
};

std::optional<PragmaUnroll::Hint> PragmaUnroll::Hint::at(SourceLocation Loc,
                                                         const Unit &U) {
  if (!U.isUserCode(Loc))
    return std::nullopt;
  Hint Written{&U.tokenAt(Loc), nullptr};
  if (Written.First->is("#") && Written.First->Within)
    return Hint{Written.First, &Written.First->Within->last()};
  Written.Last = Written.First->next().Partner;
  while (Written.Last && Written.Last->Within && Loc.isMacroID() &&
         Written.Last == &Written.Last->Within->last()) {
    while (U.sources().isMacroArgExpansion(Loc))
      Loc = U.sources().getImmediateSpellingLoc(Loc);
    CharSourceRange Use = U.sources().getImmediateExpansionRange(Loc);
    Loc = Use.getBegin();
    if (!U.isUserCode(Loc))
      return std::nullopt;
    Written = {&U.tokenAt(Loc), &U.tokenAt(Use.getEnd())};
  }
  return Written.Last ? std::optional(Written) : std::nullopt;
}

const RawToken &PragmaUnroll::Hint::subject() const {
  const RawToken *Next = &Last->next();
  if (First->is("#") || !First->Within)
    while (!Next->IsLast && (Next->Within || Next->Skipped))
      ++Next;
  return *Next;
}

void PragmaUnroll::watch(Unit &U) {
  struct Recorder : PPCallbacks {
    Recorder(Preprocessor &PP, std::vector<SourceLocation> &Found)
        : PP(PP), Found(Found) {}
    void PragmaDirective(SourceLocation Loc, PragmaIntroducerKind) override {
      // The lexer stands at the pragma's text, whichever way it was written.
      const auto *Reader = static_cast<const Lexer *>(PP.getCurrentLexer());
      if (!Reader)
        return;
      StringRef Text = Reader->getBuffer()
                           .drop_front(Reader->getBufferLocation() -
                                       Reader->getBuffer().data())
                           .ltrim(" \t");
      if (Text.starts_with("unroll") || Text.starts_with("nounroll"))
        Found.push_back(Loc);
    }
    Preprocessor &PP;
    std::vector<SourceLocation> &Found;
  };
  U.preprocessor().addPPCallbacks(
      std::make_unique<Recorder>(U.preprocessor(), Introducers));
}

static bool liesIn(SourceLocation Loc, SourceRange Written,
                   const SourceManager &SM) {
  SourceLocation InFile = SM.getFileLoc(Loc);
  return Written.getBegin() <= InFile && InFile <= Written.getEnd();
}

void PragmaUnroll::checkDuplicates(Unit &U, ArrayRef<Hint> Hints) {
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_pragma_loop_compatibility}))
    for (const auto &[Upper, Lower] : llvm::zip(Hints, Hints.drop_front())) {
      if (&Upper.Last->next() != Lower.First ||
          !liesIn(Error->location(), Lower.range(), U.sources()))
        continue;
      // nvcc obeys the last unroll, and does not know nounroll.
      const Hint &Idle = Lower.Last->is("nounroll") ? Lower : Upper;
      report(Idle.First->Loc, "this loop has two unroll pragmas",
             Feature::NvccUnrollSyntax)
          .fix(Fix(U).remove(Idle.range()));
      U.errors().claim(*Error);
    }
}

/// Whether another configuration may have a loop after the pragma.
static bool precedesAlternatives(const RawToken &Last,
                                 const RawToken &Subject) {
  return std::any_of(&Last + 1, &Subject, [](const RawToken &Token) {
    return Token.Within ? Token.Within->opensConditional() : startsLoop(Token);
  });
}

static void copyBefore(Fix &Repair, const Unit &U, SourceRange Pragma,
                       const RawToken &Loop) {
  // Some indent their directives and some do not.
  unsigned Column = U.sources().getSpellingColumnNumber(Loop.Loc) - 1;
  SourceLocation Start = Loop.Loc.getLocWithOffset(-static_cast<int>(Column));
  if (U.indentation(Loop.Loc).size() == Column)
    Repair.replaceCharacters(
        Start, Start, U.indentation(Pragma.getBegin()) + U.text(Pragma) + "\n");
  else
    Repair.insertLinesBefore(Loop.Loc, U.text(Pragma));
}

void PragmaUnroll::checkPlacement(Unit &U, ArrayRef<Hint> Hints) {
  const SourceManager &SM = U.sources();
  for (const CompilerError *Error : U.errors().unclaimed(
           {diag::err_pragma_loop_precedes_nonloop,
            diag::err_expected_statement, diag::err_expected_expression,
            diag::err_expected_unqualified_id,
            diag::err_pragma_misplaced_in_decl})) {
    bool IsOutsideFunction = Error->id() == diag::err_expected_unqualified_id ||
                             Error->id() == diag::err_pragma_misplaced_in_decl;
    const Hint *Stray = llvm::find_if(Hints, [&](const Hint &Candidate) {
      const RawToken &Next = Candidate.subject();
      if (IsOutsideFunction)
        return liesIn(Error->location(), Candidate.range(), SM);
      return (Error->id() == diag::err_pragma_loop_precedes_nonloop ||
              Next.is("}") || Next.is("else")) &&
             comesFrom(Error->location(), Next, SM);
    });
    if (Stray == Hints.end())
      continue;

    Fix Repair(U);
    Repair.remove(Stray->range());
    const RawToken &Subject = Stray->subject();
    // Another expansion may give the macro a loop.
    bool PrecedesParameter =
        Subject.Within && SM.getSpellingLoc(Error->location()) != Subject.Loc;
    if (PrecedesParameter || precedesAlternatives(*Stray->Last, Subject))
      Repair.abandon();
    else if (const RawToken *Loop = loopAfter(*Stray->Last);
             Loop && !IsOutsideFunction)
      copyBefore(Repair, U, Stray->range(), *Loop);
    report(Stray->First->Loc, "no loop directly follows this unroll pragma",
           Feature::NvccUnrollSyntax)
        .fix(Repair);
    U.errors().claim(*Error);
  }
}

/// The directive `#pragma unroll COUNT` in which \p Loc is expanded, or null.
static const Directive *countedPragmaAt(const Unit &U, SourceLocation Loc) {
  Loc = U.sources().getExpansionLoc(Loc);
  const Directive *Line = U.isUserCode(Loc) ? U.tokenAt(Loc).Within : nullptr;
  return Line && Line->Name == "pragma" && Line->Operands.size() > 1 &&
                 Line->Operands[0].is("unroll")
             ? Line
             : nullptr;
}

static ArrayRef<RawToken> countOf(const Directive &Pragma) {
  ArrayRef<RawToken> Count = Pragma.Operands.drop_front();
  return Count.size() > 2 && Count.front().Partner == &Count.back()
             ? Count.drop_front().drop_back()
             : Count;
}

static Fix makePositive(const Unit &U, const Directive &Pragma) {
  ArrayRef<RawToken> Count = countOf(Pragma);
  SourceRange Range(Count.front().Loc, Count.back().Loc);
  if (Count.size() == 1 && Count[0].is("0"))
    return Fix(U).replace(Range, "1");
  if (Count.size() == 2 && Count[0].is("-") && !Count[1].isIdentifier())
    return Fix(U).remove(Pragma.range());
  std::string Text = U.text(Range).str();
  bool BindsLoosely =
      StringRef(Text).find_first_of("<>=&|^?") != StringRef::npos;
  std::string Value = BindsLoosely ? "(" + Text + ")" : Text;
  // clang takes a leading parenthesis for the pragma's own.
  return Fix(U).replace(Range,
                        (Value[0] == '(' ? "0 < " + Value : Value + " > 0") +
                            " ? " + Value + " : 1");
}

void PragmaUnroll::checkRejectedCounts(Unit &U) {
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_requires_positive_value}))
    if (const Directive *Pragma = countedPragmaAt(U, Error->location());
        Pragma && Error->text(0).starts_with("-")) {
      report(Pragma->Hash->Loc, "the unroll count is negative",
             Feature::NvccUnrollSyntax)
          .fix(makePositive(U, *Pragma));
      U.errors().claim(*Error);
    }
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_pragma_loop_invalid_argument_type}))
    if (const Directive *Pragma = countedPragmaAt(U, Error->location());
        Pragma && Error->type(0)->isIntegerType()) {
      ArrayRef<RawToken> Count = countOf(*Pragma);
      report(*Error, "the unroll count is a bool or a character",
             Feature::NvccUnrollSyntax)
          .fix(Fix(U).surround({Count.front().Loc, Count.back().Loc},
                               "static_cast<int>(", ")"));
    }
}

void PragmaUnroll::checkAcceptedCounts(Unit &U) {
  for (const auto &Loop : U.nodes().statements<AttributedStmt>())
    for (const Attr *Attribute : Loop->getAttrs()) {
      const auto *Unroll = dyn_cast<LoopHintAttr>(Attribute);
      const Expr *Count = Unroll ? Unroll->getValue() : nullptr;
      const Directive *Pragma =
          Count ? countedPragmaAt(U, Count->getBeginLoc()) : nullptr;
      if (!Pragma || Count->isValueDependent())
        continue;
      if (Count->getIntegerConstantExpr(U.ast()) == 0)
        report(Pragma->Hash->Loc, "the unroll count is zero",
               Feature::ZeroUnrollCount)
            .fix(makePositive(U, *Pragma));
      if (isWrittenForDevice(Loop.Function) &&
          !Loop.Function->isDependentContext())
        checkMacroInCount(U, *Pragma);
    }
}

void PragmaUnroll::analyze(Unit &U) {
  checkMacroBodies(U);
  checkMacroArguments(U);
  checkAcceptedCounts(U);
  if (U.errors().unclaimed().empty() || Introducers.empty())
    return;
  std::vector<Hint> Hints;
  for (SourceLocation Loc : Introducers)
    if (std::optional<Hint> Written = Hint::at(Loc, U))
      Hints.push_back(*Written);
  if (!Hints.empty())
    checkDuplicates(U, Hints);
  checkPlacement(U, Hints);
  checkRejectedCounts(U);
}

CUPORT_DEFINE_CHECK(PragmaUnroll)

} // namespace cuport

#include "versions/ExactMajor.h"

#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"
#include "Toolchain/ApiChanges.h"
#include "dialect/BranchContents.h"

#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuport {

static bool tellsLaterApart(const Logic &Test, const Comparison &Major,
                            std::optional<unsigned> Number) {
  std::optional<Comparison> Other = Comparison::of(Test);
  if (!Other)
    return llvm::any_of(Test.Parts, [&](const Logic &Part) {
      return tellsLaterApart(Part, Major, Number);
    });
  bool IsWhole = Other->Compares == Comparison::Part::Whole &&
                 StringRef(Other->Family).starts_with("CUDA") &&
                 StringRef(Major.Family).contains("CUDA");
  if (IsWhole)
    return Number && Other->number() >= (*Number + 1) * 1000;
  if (Other->Family != Major.Family ||
      Other->Compares != Comparison::Part::Major ||
      Test.Operator == Major.Test->Operator)
    return false;
  bool IsStrict = Other->Relation == ">" || Other->Relation == "<=";
  if (!Number || !Other->number())
    return IsStrict || Other->isEquality();
  return *Other->number() + IsStrict > *Number;
}

bool knowsOfLater(ArrayRef<RawToken> Code, const Comparison &Major,
                  std::optional<unsigned> Number) {
  return llvm::any_of(Code, [&](const RawToken &Token) {
    return (Token.Text.contains_insensitive("major") ||
            Token.Text.contains_insensitive("version")) &&
           tellsLaterApart(Logic::parse(expressionAround(Token)), Major,
                           Number);
  });
}

/// Whether all that \p Branch does is to give up.
static bool refuses(const Directive *Branch) {
  constexpr size_t ShortBranch = 16;
  ArrayRef<RawToken> Tokens = BranchContents(Branch).Tokens;
  return llvm::any_of(Tokens, [&](const RawToken &Token) {
    if (Token.Within)
      return Token.Within->Name == "error" && Token.Within->Enclosing == Branch;
    bool FailsAlways =
        Token.Text.ends_with("assert") &&
        (Token.next().next().is("false") || Token.next().next().is("0"));
    return Tokens.size() <= ShortBranch &&
           (FailsAlways || llvm::is_contained({"__trap", "abort", "throw",
                                               "cudaErrorNotSupported"},
                                              Token.Text));
  });
}

/// The changes of the names that \p Branch spells.
static SmallVector<const ApiChange *> changesIn(const BranchContents &Branch) {
  SmallVector<const ApiChange *> Changes;
  for (const RawToken &Token : Branch.Tokens) {
    std::string Name = Token.Text.trim('"').str();
    if (Token.previous().is("::"))
      Name = (Token.previous().previous().Text + "::" + Name).str();
    else if (Token.is("include") && Token.Within)
      Name = StringRef(textOf(Token.Within->Operands)).trim("<>\"").str();
    if (const ApiChange *Change = apiChangeOf(Name))
      Changes.push_back(Change);
  }
  return Changes;
}

/// Whether \p Branch holds all statements of a kernel.
static bool isWholeKernel(const Directive &Branch) {
  const RawToken &Open = codeBefore(*Branch.Hash);
  const Directive *End = Branch.NextBranch;
  if (!Open.is("{") || !End || End->Name != "endif" ||
      &End->last().next() != Open.Partner)
    return false;
  const RawToken &Start = findPrevious(Open.previous(), {";", "}", "{"});
  return spells({&Start, &Open}, "__global__");
}

/// Whether this parse, of a later release, misses what only \p Own declares.
static bool missesDeclaration(const Directive *Own, const BranchContents &Later,
                              Unit &U) {
  BranchContents Declaring(Own);
  return Own && !Own->Taken &&
         llvm::any_of(U.errors().all(), [&](const CompilerError &Error) {
           return llvm::is_contained<unsigned>({diag::err_undeclared_var_use,
                                                diag::err_unknown_typename},
                                               Error.id()) &&
                  !Later.spells(Error.text(0)) &&
                  llvm::any_of(Declaring.Tokens, [&](const RawToken &Token) {
                    return Token.is(Error.text(0)) &&
                           (isDefinedName(Token) || looksDeclared(Token) ||
                            Token.previous().is("using"));
                  });
         });
}

/// Whether a comment or a name at \p Test speaks of a fault of some releases.
static bool isWorkaround(const Directive &Test, const Unit &U) {
  static const llvm::Regex Words(
      "work.?around|[[:<:]](bugs?|buggy|war)[[:>:]]|miscompil|broken|regress|"
      "crash",
      llvm::Regex::IgnoreCase);
  const SourceManager &SM = U.sources();
  const RawToken &Before = Test.Hash->previous();
  // The third token is the name in a #define.
  const RawToken &After = Test.last().next().next().next();
  return Words.match(
      SM.getBufferData(SM.getFileID(Test.Hash->Loc))
          .slice(Before.IsFirst ? 0 : SM.getFileOffset(Before.end()),
                 After.IsLast ? StringRef::npos
                              : SM.getFileOffset(After.end())));
}

bool meansLaterToo(const Comparison &Major, const Directive &Test,
                   const LaterReleases &Taken, Unit &U) {
  BranchContents Own(Taken.Own), Later(Taken.Later);
  if (refuses(Taken.Own) || !changesIn(Own).empty())
    return false;
  SmallVector<const ApiChange *> Changes = changesIn(Later);
  if (refuses(Taken.Later) || (Taken.Own && isWholeKernel(*Taken.Own)) ||
      llvm::any_of(Changes,
                   [](const ApiChange *Change) {
                     return Change->Group != ApiGroup::Signature;
                   }) ||
      (U.View->Chain.Cuda.getMajor() > Major.number() &&
       missesDeclaration(Taken.Own, Later, U)))
    return true;

  const Directive *Earlier = Test.PreviousBranch;
  bool EndsSeries = !Taken.Later && Earlier && !Own.Defined.empty() &&
                    BranchContents(Earlier).Defined == Own.Defined;
  return (Taken.IsOpenEnded || EndsSeries) && Changes.empty() &&
         !isWorkaround(Test, U) &&
         !knowsOfLater(U.fileAt(Test.Hash->Loc).tokens(), Major,
                       Major.number());
}

} // namespace cuport

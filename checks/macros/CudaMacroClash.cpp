#include "Source/Edit/Premises.h"
#include "Source/Syntax/AttributeNames.h"

#include "Source/Check.h"
#include "Source/Cuda/WrongSideErrors.h"
#include "Source/Edit/MacroRenaming.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"
#include "macros/BrokenHeaders.h"

#include <set>

using namespace clang;

namespace cuport {
namespace {

/// The toolkit's macros that decide where code runs and data lives.
constexpr llvm::StringLiteral Qualifiers[] = {"__host__",     "__device__",
                                              "__global__",   "__shared__",
                                              "__constant__", "__managed__"};

/// What the toolkit builds them from.
constexpr llvm::StringLiteral BuildingBlocks[] = {"__annotate__",
                                                  "__location__"};

/// The attributes that the toolkit's macros spell without underscores.
constexpr llvm::StringLiteral BareAttributes[] = {
    "aligned", "always_inline", "noinline",     "host",
    "device",  "global",        "shared",       "constant",
    "managed", "launch_bounds", "grid_constant"};

/// Notes each macro of the user's that expands inside a macro of the toolkit.
struct CaptureWatcher : PPCallbacks {
  CaptureWatcher(const Unit &U, std::set<SourceLocation> &Captured)
      : U(U), Captured(Captured) {}

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange, const MacroArgs *) override {
    SourceLocation Use = Name.getLocation();
    if (Use.isMacroID() &&
        llvm::is_contained(BareAttributes,
                           Name.getIdentifierInfo()->getName()) &&
        U.sources()
            .getFilename(U.sources().getSpellingLoc(Use))
            .ends_with("crt/host_defines.h")) {
      Captured.insert(Definition.getMacroInfo()->getDefinitionLoc());
    }
  }

  const Unit &U;
  std::set<SourceLocation> &Captured;
};

bool isExpanded(const Directive &Define, const Unit &U) {
  Preprocessor &PP = U.preprocessor();
  const RawToken &Name = Define.Operands.front();
  for (const MacroDirective *Step =
           PP.getLocalMacroDirectiveHistory(PP.getIdentifierInfo(Name.Text));
       Step; Step = Step->getPrevious())
    if (const MacroInfo *Macro = Step->getMacroInfo())
      if (Macro->getDefinitionLoc() == Name.Loc)
        return Macro->isUsed();
  return false;
}

class CudaMacroClash : public Check {
public:
  using Check::Check;

  void watch(Unit &U) override {
    U.preprocessor().addPPCallbacks(
        std::make_unique<CaptureWatcher>(U, Captured));
    U.errors().watchWarning(diag::warn_duplicate_declspec);
  }
  void analyze(Unit &U) override;

private:
  void judgeDefinition(const Directive &Define, Unit &U);
  void judgeBlankedQualifier(const Directive &Define, Unit &U);
  void judgeAttribute(const RawToken &Name, Unit &U);
  void judgeRepeatedInline(SourceLocation Repeat, Unit &U);

  std::set<SourceLocation> Captured;
};

/// Claims the errors at which the macro was expanded, and those that follow in
/// the same declaration.
void claimErrorsOf(const Directive &Define, Unit &U) {
  std::vector<const CompilerError *> Before = U.errors().unclaimed();
  U.errors().claimWithin(Define.range());
  std::vector<const CompilerError *> After = U.errors().unclaimed();
  for (const CompilerError *Error : Before)
    if (!llvm::is_contained(After, Error)) {
      const RawToken &Use =
          U.tokenAt(U.sources().getExpansionLoc(Error->location()));
      U.errors().claimWithin(Use.Loc);
    }
}

void CudaMacroClash::judgeBlankedQualifier(const Directive &Define, Unit &U) {
  // Functions have lost their spaces, which must not be added a second time.
  for (const CompilerError *Error : U.errors().unclaimed())
    if (isWrongSideError(*Error))
      U.errors().claim(*Error);

  for (const Directive *Branch = Define.Enclosing; Branch;
       Branch = Branch->Enclosing)
    for (const Directive *Test = Branch; Test; Test = Test->PreviousBranch)
      for (const RawToken &Name : Test->Operands) {
        if (!Name.is("__NVCC__"))
          continue;
        // Whatever else the conditional holds changes sides under clang too.
        const Directive *End = Test;
        while (End->NextBranch)
          End = End->NextBranch;
        bool OnlyDefines =
            std::all_of(Test->Hash, End->Hash, std::mem_fn(&RawToken::Within));
        report(Test->Hash->Loc,
               "clang does not define __NVCC__, so this fallback wipes out "
               "CUDA's own qualifiers",
               Feature::NvccMacros)
            .fix(Fix(U)
                     .replace(Name.Loc, "__CUDACC__")
                     .reliesOn(OnlyDefines, "the conditional's other code "
                                            "changes sides under clang too"));
        return;
      }
  report(Define.Hash->Loc,
         "this wipes out CUDA's own " + Define.Operands.front().Text +
             " in a CUDA compilation",
         Feature::None)
      .fix(Fix(U)
               .risks("functions and variables get back their execution spaces")
               .insertLinesBefore(Define.range(), "#ifndef __CUDACC__")
               .insertLinesAfter(Define.range(), "#endif"));
}

/// CUDA 13 has no macro, so with its headers only the tokens can tell.
bool spellsNoinlineAfter(const Directive &Define, const Unit &U) {
  return llvm::any_of(
      userTokens(U, "__noinline__"), [&](const RawToken *Token) {
        return isInEffect(*Token, U) && U.sources().isBeforeInTranslationUnit(
                                            Define.last().Loc, Token->Loc);
      });
}

void CudaMacroClash::judgeDefinition(const Directive &Define, Unit &U) {
  const RawToken &Name = Define.Operands.front();
  ArrayRef<RawToken> Body = bodyOf(Define);
  std::string NewName = Name.Text.trim('_').upper();

  if (llvm::is_contained(Qualifiers, Name.Text)) {
    if (isExpanded(Define, U) &&
        llvm::none_of(Body, [&](const RawToken &Token) {
          return Token.Text.trim('_') == Name.Text.trim('_');
        }))
      judgeBlankedQualifier(Define, U);
  } else if (llvm::is_contained(BuildingBlocks, Name.Text)) {
    // `__attribute__((a))` is what the toolkit has, and does no harm.
    bool IsToolkits =
        Body.size() == 6 || (!Body.empty() && Body.front().is("__annotate__"));
    if (IsToolkits || !isExpanded(Define, U))
      return;
    report(Name.Loc,
           "CUDA builds __device__ and its kin from " + Name.Text +
               ", so this changes what they mean",
           Feature::OwnAnnotateMacro)
        .fix(renameMacro(Define, NewName, U));
    claimErrorsOf(Define, U);
  } else if (llvm::is_contained(BareAttributes, Name.Text)) {
    bool IsSynonym = Body.size() == 1 && Body[0].Text.trim('_') == Name.Text;
    bool IsNoinline = Name.is("noinline") && !takesArguments(Define);
    if (IsSynonym || !(Captured.count(Name.Loc) ||
                       (IsNoinline && spellsNoinlineAfter(Define, U))))
      return;
    report(Name.Loc,
           "CUDA's own macros spell the attribute '" + Name.Text +
               "', which this macro then rewrites",
           IsNoinline ? Feature::NoinlineKeyword : Feature::None)
        .fix(renameMacro(Define, NewName, U));
    claimErrorsOf(Define, U);
  }
}

void CudaMacroClash::judgeAttribute(const RawToken &Name, Unit &U) {
  bool IsToolkitMacro =
      llvm::is_contained(Qualifiers, Name.Text) ||
      ((Name.is("__annotate__") || Name.is("__launch_bounds__")) &&
       Name.next().is("("));
  if (!IsToolkitMacro || attributeRoleOf(Name, U) == AttributeRole::None ||
      !isInEffect(Name, U))
    return;
  report(Name.Loc,
         "CUDA's " + Name.Text +
             " macro expands where the name of an attribute is expected",
         Name.is("__annotate__") ? Feature::AnnotateAsAttribute : Feature::None)
      .fix(Fix(U).replace(Name.Loc, Name.Text.trim('_')));
  if (Name.Opener->Partner)
    U.errors().claimWithin({Name.Loc, Name.Opener->Partner->next().Loc});
}

bool lacksInline(const RawToken &Name) {
  return isDefinedName(Name) &&
         llvm::none_of(bodyOf(*Name.Within), [](const RawToken &Token) {
           return Token.Text.trim('_') == "inline" || Token.is("__forceinline");
         });
}

void CudaMacroClash::judgeRepeatedInline(SourceLocation Repeat, Unit &U) {
  // The two may meet in a macro's body, or only where macros are used.
  const SourceManager &SM = U.sources();
  for (SourceLocation Loc :
       {U.nearestUserCode(Repeat), SM.getExpansionLoc(Repeat)}) {
    if (!U.isUserCode(Loc))
      continue;
    ArrayRef<RawToken> Words = wordsAround(U.tokenAt(Loc));
    const RawToken *Inline = nullptr;
    for (const RawToken &Token : Words)
      if (Token.Text.trim('_') == "inline")
        Inline = &Token;
    bool IsDirect = spells(Words, "__forceinline__");
    bool IsIndirect =
        llvm::any_of(U.log().Expansions, [&](const Expansion &Use) {
          SourceLocation Where = SM.getExpansionLoc(Use.Range.getBegin());
          return Use.Name == "__forceinline__" && Words.front().Loc <= Where &&
                 Where <= Words.back().Loc;
        });
    if (!Inline || (!IsDirect && !IsIndirect))
      continue;
    // For other compilers, the project's own macro may not say inline.
    report(Inline->Loc,
           "__forceinline__ already says inline, and nvcc rejects the repeat",
           Feature::RepeatedInline)
        .fix(Fix(U)
                 .remove(Inline->Loc)
                 .reliesOn(
                     IsDirect,
                     "the project's macro may not say inline in another build")
                 .reliesOn(
                     noOtherUse(U, "__forceinline__", Inline->Loc, lacksInline,
                                "defines __forceinline__ without inline")));
    return;
  }
}

void CudaMacroClash::analyze(Unit &U) {
  for (const LexedFile *File : U.userFiles()) {
    for (const Directive &Line : File->directives())
      if (isDefine(Line) && Line.wasReached())
        judgeDefinition(Line, U);
    for (const RawToken &Token : File->tokens())
      if (Token.Opener && Token.Text.starts_with("__"))
        judgeAttribute(Token, U);
  }
  for (const CompilerError &Warning :
       U.errors().warnings(diag::warn_duplicate_declspec))
    if (Warning.text(0) == "inline")
      judgeRepeatedInline(Warning.location(), U);
  for (const BrokenHeader &Found : findBrokenHeaders(U))
    report(Found.Include->Hash->Loc,
           "the project's macro '" + Found.Name->Text +
               "' rewrites a name in the headers that this includes",
           Feature::None)
        .onlyIn(Found.Affected)
        .note(Found.Name->Loc, "it is defined here")
        .fix(Found.Repair);
}

} // namespace

CUPORT_DEFINE_CHECK(CudaMacroClash)

} // namespace cuport

#include "Source/Syntax/AttributeNames.h"

#include "Source/Check.h"
#include "Source/Reach/Guards.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {
namespace {

constexpr llvm::StringLiteral Word = "__noinline__";
constexpr llvm::StringLiteral ClangOnly =
    "#if defined(__clang__) && defined(__CUDA__)";

/// What __noinline__ means at some point, whichever toolkit this parse has.
struct Meaning {
  /// It is a whole attribute, as CUDA 12 defines it.
  bool MacroForClang = true, MacroForNvcc = true;
  /// The user's #undef that took the macro from nvcc 12.
  const Directive *Undefined = nullptr;
  /// The user's #define that brings the macro to CUDA 13 as well.
  const Directive *Redefined = nullptr;
  /// clang 17 and later hide the macro from some of libstdc++'s headers.
  bool IsShielded = false;
};

bool asksAboutWord(const Directive &Branch) {
  return spells(Branch.Operands, Word);
}

/// For a branch that is taken when the macro is defined, true; when it is not,
/// false; else none.
std::optional<bool> testsForMacro(const Directive &Branch) {
  if (Branch.Name == "else" && Branch.PreviousBranch) {
    std::optional<bool> Other = testsForMacro(*Branch.PreviousBranch);
    return Other ? std::optional(!*Other) : std::nullopt;
  }
  ConditionValue With = supposing(Branch, Word, true),
                 Without = supposing(Branch, Word, false);
  return With && Without && With != Without ? std::optional(*With != 0)
                                            : std::nullopt;
}

/// Whether \p Line is reached when the macro is, or is not, defined.
bool isReached(const Directive &Line, bool WithMacro) {
  const Directive *Branch = Line.Enclosing;
  std::optional<bool> Needs = Branch ? testsForMacro(*Branch) : std::nullopt;
  return Needs ? *Needs == WithMacro && Branch->wasReached()
               : Line.wasReached();
}

/// Puts lines around \p Line. The closing one is tied to the end of that line,
/// so that another fix's lines for the next one cannot come in between.
Fix bracket(const Directive &Line, StringRef Opening, StringRef Closing,
            const Unit &U) {
  SourceLocation End = Line.last().end();
  StringRef Rest = StringRef(U.sources().getCharacterData(End))
                       .take_until(isVerticalWhitespace);
  if (!Rest.contains("/*") || Rest.contains("*/"))
    End = End.getLocWithOffset(static_cast<int>(Rest.size()));
  return Fix(U)
      .insertLinesBefore(Line.range(), Opening)
      .replaceCharacters(End, End,
                         "\n" + U.indentation(Line.Hash->Loc) + Closing);
}

/// Finds the files that spell the word as they are entered, so that the files
/// which share a parse share this search too.
struct Search : PPCallbacks {
  Search(const SourceManager &SM, std::vector<FileID> &Found)
      : SM(SM), Found(Found) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::EnterFile &&
        SM.getBufferData(File).contains(Word))
      Found.push_back(File);
  }

  const SourceManager &SM;
  std::vector<FileID> &Found;
};

class NoinlineMacro : public Check {
public:
  using Check::Check;
  void analyze(Unit &U) override;

private:
  void watch(Unit &U) override {
    U.preprocessor().addPPCallbacks(
        std::make_unique<Search>(U.sources(), Spellers));
  }
  std::vector<const RawToken *> findMentions(Unit &U) const;
  void follow(const Directive &Line, Unit &U);
  void judgeFallback(const Directive &Define, Unit &U);
  void judgeAttribute(const RawToken &Name, AttributeRole Role, Unit &U);
  void cureSystemHeader(Hazard &Found, const RawToken &Name, Unit &U) const;
  void reportUndefined(Unit &U);

  std::vector<FileID> Spellers;
  Meaning Now;
  std::vector<Meaning> Pushed;
};

/// In the order of the unit. The toolkit's own headers set the starting point.
std::vector<const RawToken *> NoinlineMacro::findMentions(Unit &U) const {
  const SourceManager &SM = U.sources();
  std::vector<const RawToken *> Mentions;
  for (FileID File : U.log().Files) {
    StringRef Path = SM.getFileEntryRefForID(File)->getName();
    if (Path.ends_with("crt/host_defines.h") ||
        !llvm::is_contained(Spellers, File))
      continue;
    for (const RawToken &Token : U.lexed(File).tokens())
      if (Token.Text.trim('"') == Word)
        Mentions.push_back(&Token);
  }
  llvm::sort(Mentions, [&](const RawToken *Left, const RawToken *Right) {
    return SM.isBeforeInTranslationUnit(Left->Loc, Right->Loc);
  });
  return Mentions;
}

void NoinlineMacro::judgeFallback(const Directive &Define, Unit &U) {
  const Directive *Test = Define.Enclosing;
  bool IsFallback = Test && testsForMacro(*Test) == false;
  Hazard &Found = report(IsFallback ? Test->Hash->Loc : Define.Hash->Loc,
                         "this definition of __noinline__ hides CUDA's "
                         "keyword, so functions are silently inlined",
                         IsFallback ? Feature::NoinlineMacro : Feature::None);
  bool StandsAlone = IsFallback && Test->opensConditional() &&
                     Test + 1 == &Define && Test->NextBranch == &Define + 1;
  if (StandsAlone)
    Found.fix(
        Fix(U).replace({Test->Hash->next().Loc, Test->last().Loc},
                       "if !defined(__CUDACC__) && !defined(__noinline__)"));
  else
    Found.fix(bracket(Define, "#ifndef __CUDACC__", "#endif", U));
}

void NoinlineMacro::follow(const Directive &Line, Unit &U) {
  bool IsOwn = U.isUserCode(Line.Hash->Loc);
  if (Line.Name == "pragma" && isReached(Line, true)) {
    if (Line.Operands.front().is("push_macro"))
      Pushed.push_back(Now);
    if (Line.Operands.front().is("pop_macro") && !Pushed.empty()) {
      Now = Pushed.back();
      Pushed.pop_back();
    }
  } else if (Line.Name == "undef" && isReached(Line, true)) {
    if (U.sources().getFilename(Line.Hash->Loc).contains("cuda_wrappers")) {
      Now.IsShielded = true;
      return;
    }
    Now.MacroForClang = false;
    Now.Redefined = nullptr;
    if (U.reach().isCompiledBy(Feature::NoinlineKeywordInNvcc,
                               Line.Hash->Loc)) {
      Now.MacroForNvcc = false;
      Now.Undefined = IsOwn ? &Line : nullptr;
    }
  } else if (Line.Name == "define" && isReached(Line, false)) {
    ArrayRef<RawToken> Body = bodyOf(Line);
    bool IsAttribute = Body.size() > 1;
    bool IsFallback = Line.Enclosing && testsForMacro(*Line.Enclosing);
    if (Body.empty() && IsOwn && (IsFallback || Pushed.empty()))
      judgeFallback(Line, U);
    Now.Redefined = IsAttribute && IsOwn ? &Line : nullptr;
    if (IsFallback)
      return;
    Now.MacroForClang = IsAttribute;
    Now.MacroForNvcc = IsAttribute;
    Now.Undefined = nullptr;
  }
}

void NoinlineMacro::reportUndefined(Unit &U) {
  const Directive &Undef = *Now.Undefined;
  Fix Edits = bracket(Undef, ClangOnly, "#endif", U);
  // clang has the keyword, and nvcc keeps its macro, so nothing needs
  // restoring.
  const LexedFile &File = U.fileAt(Undef.Hash->Loc);
  const Directive *Restore =
      std::find_if(&Undef, File.directives().end(),
                   [](const Directive &Line) { return defines(Line, Word); });
  if (Restore != File.directives().end() &&
      Restore->Enclosing == Undef.Enclosing && bodyOf(*Restore).size() > 1)
    Edits.remove(Restore->range());
  report(Undef.Hash->Loc,
         "nvcc 12 needs the __noinline__ macro that this removes; only clang "
         "can do without it",
         Feature::NoinlineKeywordInNvcc)
      .fix(Edits);
}

void NoinlineMacro::cureSystemHeader(Hazard &Found, const RawToken &Name,
                                     Unit &U) const {
  const Directive *Include = U.tokenAt(U.nearestUserCode(Name.Loc)).Within;
  if (!Include)
    return;
  // What the include brings in decides the cure.
  bool Tests = false, UsesKeyword = false;
  for (const RawToken *Other : findMentions(U)) {
    if (U.isUserCode(Other->Loc) || !Other->is(Word) ||
        U.nearestUserCode(Other->Loc) != U.nearestUserCode(Name.Loc))
      continue;
    AttributeRole Role = attributeRoleOf(*Other, U);
    Tests |= Role == AttributeRole::Tested && isInEffect(*Other, U);
    UsesKeyword |=
        Role == AttributeRole::None && !Other->Skipped &&
        (!Other->Within || (Other->Within->Name == "define" &&
                            Other != Other->Within->Operands.begin()));
  }
  if (!Tests)
    Found.fix(Fix(U).insertLinesBefore(
        Include->range(), ClangOnly + "\n#undef __noinline__\n#endif"));
  else if (!UsesKeyword)
    Found.fix(bracket(*Include,
                      "#pragma push_macro(\"__noinline__\")\n"
                      "#undef __noinline__\n"
                      "#define __noinline__ noinline",
                      "#pragma pop_macro(\"__noinline__\")", U));
}

/// Whether only a failed `__has_attribute(__noinline__)` kept \p Name out.
bool isBehindBrokenTest(const RawToken &Name, const Unit &U) {
  const Directive *Branch = Name.Within ? Name.Within->Enclosing
                                        : U.fileAt(Name.Loc).branchAt(Name.Loc);
  return Branch && asksAboutWord(*Branch) && !testsForMacro(*Branch) &&
         isInEffect(*Branch->Hash, U);
}

void NoinlineMacro::judgeAttribute(const RawToken &Name, AttributeRole Role,
                                   Unit &U) {
  bool IsOwn = U.isUserCode(Name.Loc);
  bool IsTest = Role == AttributeRole::Tested;
  if (!isInEffect(Name, U) && !isBehindBrokenTest(Name, U))
    return;
  // nvcc 12 preprocesses host code a second time, with the macro back in force.
  if (Now.Undefined && !IsTest)
    reportUndefined(U);
  bool BreaksNvcc = IsTest && Now.MacroForNvcc;
  if (!Now.MacroForClang && !BreaksNvcc)
    return;

  VariantSet Lacking;
  if (Now.MacroForClang)
    Lacking = Now.IsShielded  ? Feature::NoinlineInStandardLibrary
              : Now.Redefined ? Feature::OwnNoinlineInAttribute
                              : Feature::NoinlineInAttribute;
  if (BreaksNvcc)
    Lacking |= Feature::NoinlineKeywordInNvcc;
  const RawToken *Line =
      Name.Within ? &Name.Within->last() : &endOfStatement(Name);
  U.errors().claimWithin(
      {Name.Opener->Loc, Name.Within ? Line->end()
                         : Name.Opener->Partner
                             ? Name.Opener->Partner->next().Loc
                             : Name.Loc});
  if (IsOwn) {
    Hazard &Found =
        report(
            Name.Loc,
            Role == AttributeRole::Scoped
                ? "CUDA's __noinline__ macro expands in this attribute, which "
                  "is then silently dropped"
                : "CUDA's __noinline__ macro expands where the name of an "
                  "attribute is expected",
            Lacking)
            .fix(Fix(U).replace(Name.Loc, "noinline"));
    // Those whom the test fails will come here once it is mended.
    if (isBehindBrokenTest(Name, U))
      Found.Needs = {U.fileAt(Name.Loc).branchAt(Name.Loc)->Hash->Loc};
    return;
  }
  // The test is the cause; what it guards follows from it.
  if (isBehindBrokenTest(Name, U))
    return;
  Hazard &Found = report(Name.Loc,
                         "CUDA's __noinline__ macro expands inside an "
                         "attribute in this header",
                         Lacking)
                      .note(Name.Loc, "the header spells it here");
  cureSystemHeader(Found, Name, U);
}

void NoinlineMacro::analyze(Unit &U) {
  for (const RawToken *Name : findMentions(U)) {
    const Directive *Line = Name->Within;
    if (AttributeRole Role = attributeRoleOf(*Name, U);
        Role != AttributeRole::None)
      judgeAttribute(*Name, Role, U);
    else if (Line && (Line->Name == "pragma" || Name == Line->Operands.begin()))
      follow(*Line, U);
    else if (Now.Undefined && isInEffect(*Name, U) &&
             !(Line && Line->opensBranch()))
      reportUndefined(U);
  }
}

} // namespace

CUPORT_DEFINE_CHECK(NoinlineMacro)

} // namespace cuport

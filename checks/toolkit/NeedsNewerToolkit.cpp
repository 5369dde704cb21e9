#include "Source/Reach/ParsedMacros.h"
#include "toolkit/ApiCheck.h"
#include "toolkit/Misfits.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {
namespace {

/// A missing header would end the parse with an error that cannot be claimed.
class SkipNewerHeaders : public PPCallbacks {
public:
  explicit SkipNewerHeaders(const Unit &U) : U(U) {}

  bool FileNotFound(StringRef Name) override {
    const ApiRow *Header = apiHeader(Name);
    const PreprocessorLexer *Includer = U.preprocessor().getCurrentFileLexer();
    VersionTuple Parsed = parsedRelease(U);
    return Header && Includer && !Parsed.empty() &&
           Header->tooOld().contains(Parsed) &&
           U.isUserCode(U.sources().getLocForEndOfFile(Includer->getFileID()));
  }

private:
  const Unit &U;
};

/// What a place needs, and the releases that are too old for it.
struct Need {
  const RawToken *Token;
  std::string Message;
  Releases TooOld;
  VariantMask Affected;

  VersionTuple release() const { return TooOld.later().first(); }
};

std::string describe(const Twine &What, Releases TooOld) {
  std::string Release = releaseName(TooOld.later().first());
  if (TooOld.hasOldest())
    return (What + " needs CUDA " + Release + " or later").str();
  return (What + " is missing from CUDA " + releaseName(TooOld.first()) +
          " until " + Release)
      .str();
}

/// The number in `#if CUDART_VERSION >= N`, if that is the whole test of the
/// branch that holds \p Token, and the conditional has another.
const RawToken *lowestVersionFor(const RawToken &Token, const Unit &U) {
  const Directive *Branch = U.fileAt(Token.Loc).branchAt(Token.Loc);
  if (!Branch || !Branch->Name.ends_with("if") ||
      Branch->NextBranch == nullptr || Branch->NextBranch->Name == "endif" ||
      (Token.Within && Token.Within->Name != "include"))
    return nullptr;
  SmallVector<const RawToken *> Words;
  for (const RawToken &Word : Branch->Operands)
    if (!Word.is("(") && !Word.is(")"))
      Words.push_back(&Word);
  if (Words.size() == 6 && Words[0]->is("defined") &&
      Words[1]->Text == Words[3]->Text && Words[2]->is("&&"))
    Words.erase(Words.begin(), Words.begin() + 3);
  bool IsPlain =
      Words.size() == 3 && Words[1]->is(">=") &&
      (Words[0]->is("CUDART_VERSION") || Words[0]->is("CUDA_VERSION"));
  return IsPlain && Words[2]->Kind == tok::numeric_constant ? Words[2]
                                                            : nullptr;
}

/// The releases that the raised guard turns away could not build the branch.
Fix raiseGuard(const Need &One, ArrayRef<Need> All, const Unit &U) {
  const RawToken *Number = lowestVersionFor(*One.Token, U);
  if (!Number || !One.TooOld.hasOldest())
    return Fix(U);
  VersionTuple Release = One.release();
  for (const Need &Other : All)
    if (lowestVersionFor(*Other.Token, U) == Number)
      Release = std::max(Release, Other.release());
  // Its twins may declare what this branch uses, or use what it declares.
  bool HasTwin = llvm::any_of(U.userFiles(), [&](const LexedFile *File) {
    return llvm::any_of(File->tokens(), [&](const RawToken &Other) {
      return Other.Within && &Other != Number && Other.is(Number->Text);
    });
  });
  return Fix(U)
      .replace(Number->Loc, Twine(releaseNumber(Release)))
      .reliesOn(!HasTwin, "other conditionals test for the same release");
}

class NeedsNewerToolkit : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void watch(Unit &U) override {
    U.preprocessor().addPPCallbacks(std::make_unique<SkipNewerHeaders>(U));
  }

  void analyze(Unit &U) override {
    std::vector<Need> Needs;
    auto Add = [&](const NameUse &Use, const Twine &What, Releases TooOld) {
      VariantMask Some =
          unlessTooEarly(U, *Use.Name, variantsMissing(U, Use, TooOld));
      if (Some.any())
        Needs.push_back({Use.First, describe(What, TooOld), TooOld, Some});
    };
    VersionTuple Parsed = parsedRelease(U);
    for (const Inclusion &Line : U.log().Inclusions)
      if (const ApiRow *Header = apiHeader(Line.Name);
          Header && Header->has("file") && Header->tooOld().any() &&
          U.isUserCode(Line.Hash) &&
          (!Line.File || belongsToToolkit(*Line.File, Line.Name))) {
        const RawToken &Hash = U.tokenAt(Line.Hash);
        // It may have come from another toolkit on the system's include path.
        if (Header->tooOld().contains(Parsed))
          for (const CompilerError *Error : U.errors().unclaimed())
            if (SourceLocation Loc = U.nearestUserCode(Error->location());
                Loc.isValid() && U.tokenAt(Loc).Within == Hash.Within)
              U.errors().claim(*Error);
        Add({*Header, &Hash, &Hash}, "'" + Line.Name + "'", Header->tooOld());
      }

    const ToolkitNames &Names = ToolkitNames::of(U);
    for (const NameUse &Use : Names.uses()) {
      Releases TooOld = Use.Row.tooOld();
      if (!Use.Row.present().any() || !TooOld.any())
        continue;
      if (TooOld.contains(Parsed)) {
        // It comes from another toolkit on the include path, or from clang.
        if (Names.meanings().count(Use.Name) && !Names.hasErrorAt(*Use.Name))
          continue;
        claimErrorsOf(U, Use);
      }
      Add(Use, "'" + Use.Row.Name + "'", TooOld);
    }
    for (const Misfit &Call : findMisfits(U))
      if (Call.Earlier.any()) {
        Call.claim(U, Call.Earlier);
        Add(Call.Use, "'" + Call.Use.Row.Name + "' with these arguments",
            Call.Earlier | (Call.Use.Row.tooOld() - Call.Earlier.later()));
      }
    for (const Need &Each : Needs)
      reportIn(Each.Affected, Each.Token->Loc, Each.Message)
          .fix(raiseGuard(Each, Needs, U));
  }
};

} // namespace

CUPORT_DEFINE_CHECK(NeedsNewerToolkit)

} // namespace cuport

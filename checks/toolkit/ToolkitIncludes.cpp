#include "toolkit/ToolkitIncludes.h"

#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Declarations.h"
#include "Source/Syntax/Scopes.h"
#include "Source/Syntax/Tokens.h"
#include "toolkit/ApiCheck.h"

#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace cuport {

static bool isAssertHeader(StringRef Name) {
  return Name == "assert.h" || Name == "cassert";
}

/// The toolkit's headers that other files include after \p From, in any branch.
static SmallVector<const ApiRow *, 0> rootsOf(const Unit &U,
                                              SourceLocation From) {
  const SourceManager &SM = U.sources();
  llvm::SetVector<const ApiRow *> Roots;
  auto Add = [&](StringRef Name, SourceLocation Where) {
    if (const ApiRow *Header = apiHeader(Name);
        Header && Header->has("file") &&
        (From.isInvalid() || SM.isBeforeInTranslationUnit(From, Where)))
      Roots.insert(Header);
  };
  for (const Inclusion &Line : U.log().Inclusions)
    // nvcc does not include what clang does.
    if (ToolkitNames::of(U).headerAt(Line.Hash).empty() &&
        (!SM.getFilename(Line.Hash).contains("__clang_cuda") ||
         Line.Name == "cuda_runtime.h"))
      Add(Line.Name, Line.Hash);
  if (From.isValid())
    return Roots.takeVector();
  for (const LexedFile *File : llvm::make_first_range(U.reach().files()))
    for (const Directive &Line : File->directives())
      if (Line.Name == "include") {
        std::string Path;
        for (const RawToken &Part : Line.Operands)
          Path += Part.Text;
        Add(StringRef(Path).trim("<>\""), Line.Hash->Loc);
      }
  return Roots.takeVector();
}

/// The header of \p Node, if it is of the half types or of the driver.
/// Libraries pass those on, and the tables do not list their names.
static const ApiRow *ownHeaderOf(const NamedDecl *Node, const Unit &U) {
  if (const auto *Tag = dyn_cast<TagDecl>(Node); Tag && Tag->getDefinition())
    Node = Tag->getDefinition();
  StringRef Path = ToolkitNames::of(U).headerAt(Node->getLocation());
  Path.consume_back("pp");
  return Path == "cuda.h" || Path.starts_with("cuda_fp") ||
                 Path == "cuda_bf16.h"
             ? apiHeader(Path)
             : nullptr;
}

/// Whether a declaration without a definition would do.
static bool isOnlyReferredTo(const RawToken &Name) {
  const RawToken *Greater = closingAngle(Name.next());
  const RawToken *After = &(Greater ? Greater : &Name)->next();
  if (After->is("const"))
    After = &After->next();
  return After->is("*") || After->is("&") || After->is("&&");
}

static std::string releasesWithout(Releases Lacking) {
  if (Lacking.hasNewest() && !Lacking.hasOldest())
    return "in CUDA " + releaseName(Lacking.first());
  return "in CUDA " + Lacking.last().getAsString();
}

/// What <assert.h> declares lands in the namespace that first includes it.
static void findAssertInNamespace(Unit &U, std::vector<MissingInclude> &Gaps) {
  auto First = llvm::find_if(U.log().Inclusions, [&](const Inclusion &Line) {
    // nvcc's own is for the device side alone.
    return isAssertHeader(Line.Name) &&
           !ToolkitNames::of(U).headerAt(Line.Hash).starts_with("crt/");
  });
  if (First == U.log().Inclusions.end() || !U.isUserCode(First->Hash))
    return;
  const RawToken *Before = &U.tokenAt(First->Hash).previous();
  while (Before->Within)
    Before = &Before->previous();
  const RawToken *Brace = Before->is("{") ? Before : Before->Opener;
  while (Brace && Brace->Opener)
    Brace = Brace->Opener;
  if (!Brace || !opensNamespace(*Brace) ||
      Brace->previous().Kind == tok::string_literal)
    return;
  IncludedHeaders Later(rootsOf(U, First->Hash));
  Releases Asserting;
  for (StringRef Name : {"assert.h", "cassert"})
    if (const ApiRow *Header = apiHeader(Name))
      Asserting |= Later.including(*Header);
  if (!Asserting.any())
    return;
  for (const CompilerError *Error : U.errors().unclaimed())
    if (Error->text(0) == "__assert_fail" && !U.isUserCode(Error->location()))
      U.errors().claim(*Error);
  Gaps.push_back({First->Hash,
                  "<" + First->Name +
                      "> is first included in a namespace, where the "
                      "toolkit's headers do not find it",
                  variantsWith(U, Asserting),
                  Fix(U).addInclude(Brace->Loc, "<" + First->Name + ">")});
}

/// Whether only the toolkit's headers include \p Name, in any branch.
static bool comesOnlyWithToolkit(StringRef Name, const Unit &U) {
  return llvm::none_of(U.log().Inclusions,
                       [&](const Inclusion &Line) {
                         return Line.Name == Name &&
                                ToolkitNames::of(U).headerAt(Line.Hash).empty();
                       }) &&
         userTokens(U, Name).empty();
}

std::vector<MissingInclude> findMissingIncludes(Unit &U) {
  const ToolkitNames &Names = ToolkitNames::of(U);
  std::vector<MissingInclude> Gaps;
  findAssertInNamespace(U, Gaps);
  std::optional<IncludedHeaders> Included;
  auto Headers = [&]() -> const IncludedHeaders & {
    return Included ? *Included : Included.emplace(rootsOf(U, {}));
  };
  VersionTuple Parsed = parsedRelease(U);
  llvm::DenseSet<std::pair<const LexedFile *, const ApiRow *>> Reported;
  auto Judge = [&](const NameUse &Use, const ApiRow *Header, Releases Lacking) {
    if (!Header || !Lacking.any() || isOnlyReferredTo(*Use.Name))
      return;
    if (Lacking.contains(Parsed)) {
      // The parse knows better than the table.
      if (!Use.Name->Skipped && U.errors().all().empty())
        return;
      claimErrorsOf(U, Use);
    }
    VariantMask Some =
        unlessTooEarly(U, *Use.Name, variantsMissing(U, Use, Lacking));
    // With no release that has it, the header is not one that went its way.
    Releases Having = Header->has("file") ? Header->present() : Releases::all();
    if (Some.none() || !(Having - Lacking).any() ||
        !Reported.insert({&U.fileAt(Use.Name->Loc), Header}).second)
      return;
    Fix Repair(U);
    if (Having == Releases::all())
      includeFromToolkit(Repair, *Use.Name, Header->Name);
    Gaps.push_back(
        {Use.First->Loc,
         ("'" + Use.Row.Name + "' needs <" + Header->Name +
          ">, which no other header here includes " + releasesWithout(Lacking))
             .str(),
         Some, Repair});
  };

  for (const NameUse &Use : Names.uses())
    if (StringRef Header = Use.Row.header(); !Header.empty()) {
      Releases Lacking = Headers().withholding(Use.Row);
      if ((Use.Row.present() - Lacking).any())
        Judge(Use, apiHeader(Header), Lacking);
    }
  for (auto [Token, Meant] : Names.meanings())
    if (const ApiRow *Header = ownHeaderOf(Meant, U))
      Judge({{Token->Text, ""}, Token, Token}, Header,
            Header->present() - Headers().including(*Header));
  // The one standard header that Thrust and CUB have stopped including.
  if (const ApiRow *Streams = apiHeader("iostream");
      Streams && usesCcclOfToolkit(U) && comesOnlyWithToolkit("iostream", U))
    for (auto [Token, Meant] : Names.meanings())
      if (fileNameOf(Meant) == "iostream")
        Judge({{Token->Text, ""}, Token, Token}, Streams,
              Releases::all() - Headers().including(*Streams));
  return Gaps;
}

} // namespace cuport

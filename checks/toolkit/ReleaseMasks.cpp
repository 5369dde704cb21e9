#include "toolkit/ReleaseMasks.h"

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"
#include "Toolchain/ApiChanges.h"

using namespace clang;

namespace cuport {

/// The default targets promise nothing for the releases before this one.
static constexpr VersionTuple OldestUsual(12, 9);

VariantSet anyToolkit() { return VariantSet::fromToolkit(VersionTuple(1, 0)); }

VariantMask variantsWith(const Unit &U, Releases Some) {
  return U.reach().maskOf(
      [&](const Variant &Each) { return Some.contains(Each.Chain.Cuda); });
}

VersionTuple parsedRelease(const Unit &U) {
  if (unsigned Number = parsedToolkit(U))
    return releaseOfNumber(Number);
  return U.View && !U.Plan.Toolkits.empty()
             ? U.Plan.headersFor(U.View->Chain.Cuda)
             : VersionTuple();
}

/// Whether \p Test accepts an operand of a conditional that decides if \p Token
/// is compiled, in its own file or in one that includes it; or a name that such
/// an operand is defined by, or under.
static bool isDecidedBy(const Unit &U, const RawToken &Token,
                        llvm::function_ref<bool(const RawToken &)> Test,
                        unsigned DepthLeft = 2) {
  auto Matters = [&](const RawToken &Operand) {
    if (!Operand.isIdentifier() || Test(Operand))
      return Operand.isIdentifier();
    if (!DepthLeft || U.reach().defining(Operand.Text).none())
      return false;
    for (const LexedFile *File : U.userFiles())
      for (const Directive &Line : File->directives())
        if (defines(Line, Operand.Text) &&
            (llvm::any_of(bodyOf(Line), Test) ||
             isDecidedBy(U, *Line.Hash, Test, DepthLeft - 1)))
          return true;
    return false;
  };
  const SourceManager &SM = U.sources();
  for (SourceLocation Loc = Token.Loc; U.isUserCode(Loc);
       Loc = SM.getIncludeLoc(SM.getFileID(Loc))) {
    const LexedFile &File = U.fileAt(Loc);
    for (const Directive *Branch = File.branchAt(Loc);
         Branch && Branch != File.includeGuard(); Branch = Branch->Enclosing)
      for (const Directive *Line = Branch; Line; Line = Line->PreviousBranch)
        if (llvm::any_of(Line->Operands, Matters))
          return true;
  }
  return false;
}

bool isBehindFeatureTest(const Unit &U, const RawToken &Token) {
  return isDecidedBy(U, Token, [&](const RawToken &Word) {
    if (Word.is("__has_include")) {
      std::string Path;
      for (const RawToken &Part : tokensInside(Word.next()))
        Path += Part.Text;
      const ApiRow *Header = apiHeader(StringRef(Path).trim("<>\""));
      return Header && Header->tooOld().any();
    }
    if (!Word.isIdentifier() || predefinedMacro(Word.Text))
      return false;
    if (const ApiRow *Row = apiName(Word.Text))
      return Row->has("macro") && !Row->removed().any();
    // The tables leave out the macros that the headers keep for themselves.
    const MacroInfo *Macro =
        Word.Text.starts_with("_") ? systemMacro(U, Word.Text, {}) : nullptr;
    return Macro &&
           !ToolkitNames::of(U).headerAt(Macro->getDefinitionLoc()).empty();
  });
}

VariantMask variantsMissing(const Unit &U, const NameUse &Use,
                            Releases Lacking) {
  const Reach &Who = U.reach();
  VariantMask Some =
      without(Who.compiling(Use.Name->Loc), Who.defining(Use.Name->Text)) &
      variantsWith(U, Lacking);
  if (Use.Instantiating)
    Some &= *Use.Instantiating;
  if (Some.any() && !ToolkitNames::of(U).hasErrorAt(*Use.Name) &&
      isBehindFeatureTest(U, *Use.Name))
    Some.reset();
  return Some;
}

static bool namesRelease(const RawToken &Word) {
  const RawToken &Before = Word.previous();
  if (Before.is("defined") || Before.is("ifdef") || Before.is("ifndef") ||
      (Before.is("(") && Before.previous().is("defined")))
    return false;
  const PredefinedMacro *Row = predefinedMacro(Word.Text);
  return Row && (isNvccVersionMacro(Word.Text) ||
                 (Row->Tells == PredefinedMacro::Kind::Header &&
                  Word.Text.contains("VERSION")));
}

/// Whether a guard says from which release on \p Token is compiled. One that
/// only keeps it from later releases says nothing about the early ones.
static bool hasLowerBound(const Unit &U, const RawToken &Token) {
  const Reach &Who = U.reach();
  VariantMask Compiling = Who.compiling(Token.Loc);
  VersionTuple Oldest = Who.variants().front().Chain.Cuda, Newest = Oldest;
  for (const Variant &Each : Who.variants()) {
    Oldest = std::min(Oldest, Each.Chain.Cuda);
    Newest = std::max(Newest, Each.Chain.Cuda);
  }
  auto Compiles = [&](VersionTuple Cuda) {
    return Compiling.anyCommon(Who.maskOf(
        [&](const Variant &Each) { return Each.Chain.Cuda == Cuda; }));
  };
  return (!Compiles(Oldest) || Compiles(Newest)) &&
         isDecidedBy(U, Token, namesRelease);
}

VariantMask unlessTooEarly(const Unit &U, const RawToken &Token,
                           VariantMask Some) {
  const Reach &Who = U.reach();
  Some &= Who.wanted();
  if (Some.none())
    return Some;
  // The project refuses these by itself.
  for (const LexedFile *File : U.userFiles())
    for (const Directive &Line : File->directives())
      if (auto Branch = Who.branches().find(Line.Enclosing);
          Line.Name == "error" && Branch != Who.branches().end() &&
          isDecidedBy(U, *Line.Hash, namesRelease))
        Some.reset(Branch->second.Certain);

  VersionTuple Own =
      U.Plan.Toolkits.empty() ? parsedRelease(U) : U.Plan.Toolkits.front();
  VariantMask AskedFor = Who.maskOf([&](const Variant &Each) {
    return Each.Chain.Cuda >= OldestUsual || Each.Chain.Cuda == Own ||
           llvm::any_of(U.Plan.Wanted.list(), [&](const Target &Named) {
             return Named.Cuda.Bound.getMinor() && Named.matches(Each.Chain) &&
                    Named.Cuda.Relation != VersionRange::Kind::Below;
           });
  });
  if (Some.any() && !Some.anyCommon(AskedFor) && !hasLowerBound(U, Token))
    Some.reset();
  return Some;
}

/// Whether the project turns the warnings about \p Name off.
static bool silencesDeprecation(const Unit &U, StringRef Name) {
  auto IsDefined = [&](StringRef Macro) {
    return U.preprocessor().isMacroDefined(Macro);
  };
  static constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral>
      Switches[] = {{"cub::", "CUB_IGNORE_DEPRECATED_API"},
                    {"thrust::", "THRUST_IGNORE_DEPRECATED_API"},
                    {"cuda::", "LIBCUDACXX_IGNORE_DEPRECATED_API"},
                    {"cusparse", "DISABLE_CUSPARSE_DEPRECATED"},
                    {"cusolver", "DISABLE_CUSOLVER_DEPRECATED"},
                    {"cu", "CUDA_ENABLE_DEPRECATED"},
                    {"nvml", "DISABLE_NVML_DEPRECATED_WARNINGS"}};
  for (auto [Start, Macro] : Switches)
    if (Name.starts_with(Start) && IsDefined(Macro))
      return true;
  if (isCcclName(Name)
          ? IsDefined("CCCL_IGNORE_DEPRECATED_API")
          : Name.ends_with("4") && IsDefined("__NV_NO_VECTOR_DEPRECATION_DIAG"))
    return true;
  // A pragma may stand in a macro, and so cover any part of any file.
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens())
      if ((Token.Kind == tok::string_literal &&
           Token.Text.contains("-Wdeprecated")) ||
          ((Token.is("1215") || Token.is("1444")) && Token.Within &&
           Token.Within->Name == "pragma"))
        return true;
  return false;
}

static bool isInDeviceFunction(const Unit &U, SourceLocation Loc) {
  return llvm::any_of(
      U.nodes().declarations<FunctionDecl>(),
      [&](const FunctionDecl *Function) {
        const Stmt *Body = Function->getBody();
        return Body && Body->getBeginLoc() < Loc && Loc < Body->getEndLoc() &&
               llvm::is_contained({Space::Device, Space::Kernel},
                                  spaceOf(Function));
      });
}

Releases failingByDeprecation(const Unit &U, const NameUse &Use) {
  const Preprocessor &PP = U.preprocessor();
  const DiagnosticsEngine &Engine = PP.getDiagnostics();
  // The plugin has the real flags, and the tool parses without warnings.
  bool Everywhere =
      U.preprocessor().isMacroDefined("__cuport_deprecation_fails") ||
      Engine.getDiagnosticLevel(diag::warn_deprecated, Use.Name->Loc) >=
          DiagnosticsEngine::Error;
  if (!Everywhere &&
      !U.preprocessor().isMacroDefined("__cuport_deprecation_fails_on_host"))
    return {};
  Releases Warning = Use.Row.where("deprecated");
  if (!Warning.any() || silencesDeprecation(U, Use.Row.Name) ||
      (!Everywhere && isInDeviceFunction(U, Use.Name->Loc)))
    return {};
  return Warning;
}

} // namespace cuport

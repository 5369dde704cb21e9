#include "toolkit/VersionGuards.h"

#include "Toolchain/ApiChanges.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuport {

unsigned parsedToolkit(const Unit &U) {
  return std::max(parsedValue(U.preprocessor(), "CUDART_VERSION").value_or(0),
                  parsedValue(U.preprocessor(), "CUDA_VERSION").value_or(0));
}

ConditionValue VersionGuards::isDefined(const RawToken &Name) {
  if (toolkitMacro(Name.Text))
    return 1;
  if (!followsVersion(Name.Text))
    return U.preprocessor().isMacroDefined(Name.Text);
  if (!Definitions.contains(Name.Text))
    return std::nullopt;
  return definitionAt(Name) != nullptr;
}

ConditionValue VersionGuards::valueOf(const RawToken &Name, unsigned Depth) {
  constexpr unsigned DeepestExpansion = 8;
  if (Value Known = toolkitMacro(Name.Text))
    return Known;
  if (!followsVersion(Name.Text))
    return parsedValue(U.preprocessor(), Name.Text);
  if (!Definitions.contains(Name.Text) || Depth == DeepestExpansion)
    return std::nullopt;
  const Directive *Definition = definitionAt(Name);
  if (!Definition)
    return 0;
  return evaluateExpression(
      Definition->Operands.drop_front(),
      {[&](const RawToken &Inner) { return isDefined(Inner); },
       [&](const RawToken &Inner) { return valueOf(Inner, Depth + 1); }});
}

VersionGuards::VersionGuards(const Unit &U, unsigned Toolkit,
                             unsigned Architecture)
    : U(U), Toolkit(Toolkit), Architecture(Architecture) {
  for (const LexedFile *File : U.userFiles())
    for (const Directive &Line : File->directives())
      if (Line.Name == "define" && !Line.Operands.empty())
        Definitions[Line.Operands.front().Text].push_back(&Line);
}

VersionGuards::Value VersionGuards::toolkitMacro(StringRef Name) const {
  if (Name == "__CUDA_ARCH__" && Architecture)
    return Architecture;
  bool IsNew = Toolkit >= Cuda13;
  unsigned Minor = Toolkit % 1000 / 10;
  unsigned CcclMajor = IsNew ? 3 : 2, CcclMinor = IsNew ? Minor : 8;
  // Each library's version, by the prefix of its macros.
  if (Name.consume_front("CUB_") || Name.consume_front("THRUST_"))
    return llvm::StringSwitch<Value>(Name)
        .Case("VERSION", CcclMajor * 100000 + CcclMinor * 100 + 1)
        .Case("MAJOR_VERSION", CcclMajor)
        .Case("MINOR_VERSION", CcclMinor)
        .Default(std::nullopt);
  return llvm::StringSwitch<Value>(Name)
      .Case("CUDART_VERSION", Toolkit)
      .Case("CUDA_VERSION", Toolkit)
      .Case("__CUDACC_VER_MAJOR__", Toolkit / 1000)
      .Case("__CUDACC_VER_MINOR__", Minor)
      .Case("CCCL_VERSION", CcclMajor * 1000000 + CcclMinor * 1000 + 1)
      .Case("CCCL_MAJOR_VERSION", CcclMajor)
      .Case("CCCL_MINOR_VERSION", CcclMinor)
      .Case("CUFFT_VERSION", IsNew ? 12000 : 11400)
      .Default(std::nullopt);
}

bool VersionGuards::followsVersion(StringRef Name) {
  if (auto [Known, IsNew] = FollowsVersion.try_emplace(Name); !IsNew)
    return Known->second;
  auto Found = Definitions.find(Name);
  if (toolkitMacro(Name) || Found == Definitions.end()) {
    // Builds pass versions of their own, such as -DCUDA_MAJOR=12 or -DCUDA12.
    static const llvm::Regex Version(
        "(CUDA|CUB|THRUST|CCCL|NVCC|CTK|CUFFT)(.*(VER|MAJOR|MINOR)|_?1[0-9])");
    return FollowsVersion[Name] =
               toolkitMacro(Name) || Version.match(Name) ||
               llvm::any_of(apiChanges(), [&](const ApiChange &Change) {
                 return Change.Name == Name;
               });
  }
  auto Follows = [&](StringRef Other) { return followsVersion(Other); };
  bool Result = llvm::any_of(Found->second, [&](const Directive *Line) {
    return U.fileAt(Line->Hash->Loc).isGuardedBy(Line->Hash->Loc, Follows) ||
           llvm::any_of(Line->Operands, [&](const RawToken &Operand) {
             return Operand.isIdentifier() && Follows(Operand.Text);
           });
  });
  return FollowsVersion[Name] = Result;
}

const Directive *VersionGuards::definitionAt(const RawToken &Name) {
  for (const Directive *Line : llvm::reverse(Definitions[Name.Text]))
    if (U.sources().isBeforeInTranslationUnit(Line->Hash->Loc, Name.Loc) &&
        entersBranchesAround(Line->Hash->Loc))
      return Line;
  return nullptr;
}

/// Whether the same project is built both with and without this macro.
static bool variesByPlatform(StringRef Name, const Unit &U) {
  static constexpr llvm::StringLiteral Names[] = {
      "defined",    "DEBUG",        "_DEBUG",      "NDEBUG",   "WIN32",
      "_WIN32",     "WIN64",        "_WIN64",      "_MSC_VER", "__APPLE__",
      "__arm__",    "__linux__",    "__aarch64__", "__unix__", "__QNX__",
      "__x86_64__", "__CUDA_ARCH__"};
  return llvm::is_contained(Names, Name) ||
         (Name == "__NVCC__" && U.language().CUDA);
}

static bool wasEvaluated(const Directive &Branch) {
  for (const Directive *Line = Branch.PreviousBranch; Line;
       Line = Line->PreviousBranch)
    if (Line->Taken)
      return false;
  return Branch.wasReached();
}

static bool looksForRemovedHeader(const Directive &Branch, const Unit &U) {
  StringRef Text = U.text(Branch.range());
  return Text.contains("__has_include") &&
         llvm::any_of(apiChanges(), [&](const ApiChange &Change) {
           return Change.Group == ApiGroup::Header &&
                  Text.contains(Change.Name);
         });
}

VersionGuards::Verdict VersionGuards::judge(const Directive &Branch) {
  if (Branch.Name == "else" ||
      &Branch == U.fileAt(Branch.Hash->Loc).includeGuard())
    return Verdict::Yes;
  if (auto [Known, IsNew] = Verdicts.try_emplace(&Branch, Verdict::Unknown);
      !IsNew)
    return Known->second;

  auto Names = llvm::make_filter_range(Branch.Operands,
                                       std::mem_fn(&RawToken::isIdentifier));
  bool TestsVersion = looksForRemovedHeader(Branch, U) ||
                      llvm::any_of(Names, [&](const RawToken &Name) {
                        return followsVersion(Name.Text);
                      });
  if (!TestsVersion && !Names.empty() &&
      llvm::all_of(Names, [&](const RawToken &Name) {
        return variesByPlatform(Name.Text, U);
      }))
    return Verdicts[&Branch] = Verdict::Either;

  Value Holds = evaluateTest(
      Branch, {[&](const RawToken &Name) { return isDefined(Name); },
               [&](const RawToken &Name) { return valueOf(Name, 0); }});
  bool ParseKnows = !TestsVersion || (!Holds && parsedToolkit(U) >= Toolkit);
  if (ParseKnows && wasEvaluated(Branch))
    Holds = Branch.Taken;
  return Verdicts[&Branch] = !Holds   ? Verdict::Unknown
                             : *Holds ? Verdict::Yes
                                      : Verdict::No;
}

bool VersionGuards::entersBranchesAround(SourceLocation Loc) {
  const SourceManager &SM = U.sources();
  for (; U.isUserCode(Loc); Loc = SM.getIncludeLoc(SM.getFileID(Loc))) {
    Loc = SM.getFileLoc(Loc);
    for (const Directive *Branch = U.fileAt(Loc).branchAt(Loc); Branch;
         Branch = Branch->Enclosing)
      for (const Directive *Line = Branch; Line; Line = Line->PreviousBranch)
        if (!llvm::is_contained(
                {Verdict::Either, Line == Branch ? Verdict::Yes : Verdict::No},
                judge(*Line)))
          return false;
  }
  return true;
}

/// A macro that nothing names may be for a library's users, so it counts.
bool VersionGuards::isMacroUsed(const Directive &Definition) {
  if (auto [Known, IsNew] = MacroIsUsed.try_emplace(&Definition); !IsNew)
    return Known->second;
  bool IsNamed = false;
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Use : File->tokens()) {
      if (!Use.is(Definition.Operands.front().Text) ||
          (Use.Within &&
           (Use.Within->Name != "define" || Use.previous().is("define"))))
        continue;
      IsNamed = true;
      if (compiles(Use.Loc))
        return MacroIsUsed[&Definition] = true;
    }
  return MacroIsUsed[&Definition] = !IsNamed;
}

bool VersionGuards::compiles(SourceLocation Loc) {
  Loc = U.sources().getSpellingLoc(Loc);
  return entersBranchesAround(Loc) &&
         (!U.isInMacroBody(Loc) || isMacroUsed(*U.tokenAt(Loc).Within));
}

bool VersionGuards::seesDefinitionOf(StringRef Name) {
  return llvm::any_of(Definitions.lookup(Name), [&](const Directive *Line) {
    return entersBranchesAround(Line->Hash->Loc);
  });
}

} // namespace cuport

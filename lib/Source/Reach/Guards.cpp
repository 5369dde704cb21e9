#include "Source/Reach/Guards.h"

#include "Basic/SourceTree.h"
#include "Source/Reach/Conditions.h"
#include "Source/Unit.h"
#include "Toolchain/PredefinedMacros.h"

using namespace clang;

namespace cuport {
namespace {
/// Knows what the compiler defines, and nothing else.
struct CompilerMacros : MacroModel {
  CompilerMacros(const Variant &Each, bool AsCuda) : Each(Each) {
    Plan.IsCuda = AsCuda;
  }

  static const PredefinedMacro *rowOf(const Word &Name) {
    const PredefinedMacro *Row = predefinedMacro(Name.Text);
    return Row && Row->Tells != PredefinedMacro::Kind::Header ? Row : nullptr;
  }

  std::optional<Macro> definitionOf(const Word &Name) override {
    const PredefinedMacro *Row = rowOf(Name);
    std::optional<std::string> Body =
        Row ? Row->BodyFor(Each, {Plan, true, true}) : std::nullopt;
    return Body ? std::optional(Macro{wordsOf(*Body)}) : std::nullopt;
  }

  ConditionValue isDefined(const Word &Name) override {
    return rowOf(Name) ? ConditionValue(definitionOf(Name).has_value())
                       : std::nullopt;
  }

  ConditionValue valueOf(const Word &Name, ArrayRef<Word>) override {
    return rowOf(Name) ? ConditionValue(0) : std::nullopt;
  }

  const Variant &Each;
  VariantPlan Plan;
};

struct OtherBuildMacros : MacroModel {
  explicit OtherBuildMacros(OtherBuild Kind) : Kind(Kind) {}

  ConditionValue isDefined(const Word &Name) override {
    bool IsPlain = Kind == OtherBuild::C || Kind == OtherBuild::Cxx;
    if (Name.is("__cplusplus"))
      return Kind != OtherBuild::C;
    if (Name.is("__CUDACC_RTC__") || Name.is("__CUDA_ARCH__"))
      return Kind == OtherBuild::Nvrtc;
    if (Name.is("__CUDA__") ||
        (Name.is("__NVCC__") && Kind != OtherBuild::Nvrtc))
      return 0;
    if (IsPlain && (StringRef(Name.Text).starts_with("__CUDACC") ||
                    Name.is("__HIPCC__") || Name.is("__HIP__")))
      return 0;
    // hipify turns a test of __CUDACC__ into one that holds.
    if (Kind == OtherBuild::Hip && Name.is("CUDART_VERSION"))
      return 0;
    if (Kind == OtherBuild::Hip && namesHip(Name.Text) &&
        !Name.is("__HIP_DEVICE_COMPILE__"))
      return 1;
    return std::nullopt;
  }
  std::optional<Macro> definitionOf(const Word &) override {
    return std::nullopt;
  }
  ConditionValue valueOf(const Word &Name, ArrayRef<Word>) override {
    ConditionValue Defined = isDefined(Name);
    bool IsSwitch =
        namesHip(Name.Text) && !StringRef(Name.Text).contains("VERSION");
    return Defined == 0 || IsSwitch ? Defined : std::nullopt;
  }

  OtherBuild Kind;
};

struct OneMacro : MacroModel {
  OneMacro(StringRef Known, bool IsDefined)
      : Known(Known), IsDefined(IsDefined) {}

  ConditionValue isDefined(const Word &Name) override {
    return Name.is(Known) ? ConditionValue(IsDefined) : std::nullopt;
  }
  std::optional<Macro> definitionOf(const Word &) override {
    return std::nullopt;
  }
  ConditionValue valueOf(const Word &, ArrayRef<Word>) override {
    return std::nullopt;
  }

  StringRef Known;
  bool IsDefined;
};
} // namespace

ConditionValue supposing(const Directive &Test, StringRef Name,
                         bool IsDefined) {
  OneMacro Macros(Name, IsDefined);
  return evaluate(testOf(Test), Macros);
}

static bool guardsAdmit(const Unit &U, SourceLocation Loc,
                        MacroModel &&Macros) {
  const RawToken &Token = U.tokenAt(Loc);
  for (const Directive *Branch = Token.Within
                                     ? Token.Within->Enclosing
                                     : U.fileAt(Loc).branchAt(Token.Loc);
       Branch; Branch = Branch->Enclosing) {
    if (evaluate(testOf(*Branch), Macros) == 0)
      return false;
    for (const Directive *Earlier = Branch->PreviousBranch; Earlier;
         Earlier = Earlier->PreviousBranch)
      if (evaluate(testOf(*Earlier), Macros).value_or(0))
        return false;
  }
  return true;
}

bool guardsAdmit(const Unit &U, SourceLocation Loc, const Variant &Each,
                 bool AsCuda) {
  return guardsAdmit(U, Loc, CompilerMacros(Each, AsCuda));
}

bool guardsAdmit(const Unit &U, SourceLocation Loc, OtherBuild Kind) {
  return guardsAdmit(U, Loc, OtherBuildMacros(Kind));
}

static bool admitsHost(const Unit &U, SourceLocation Loc, bool AsCuda) {
  VersionTuple Cuda = U.View->Chain.Cuda;
  return llvm::any_of(
      std::array{ownClangWith(Cuda), Toolchain{Driver::Nvcc, Cuda, 0}},
      [&](const Toolchain &Chain) {
        return guardsAdmit(U, Loc, {Chain, Side::Host, {}}, AsCuda);
      });
}

bool onlyCudaReads(const Unit &U, SourceLocation Loc) {
  StringRef Path = U.sources().getFilename(U.sources().getSpellingLoc(Loc));
  return Path.ends_with(".cu") || !admitsHost(U, Loc, /*AsCuda=*/false);
}

bool onlyDeviceReads(const Unit &U, SourceLocation Loc) {
  return !admitsHost(U, Loc, /*AsCuda=*/true);
}

} // namespace cuport

#include "dialect/GuardRewrite.h"

#include "Source/Reach/Guards.h"
#include "Toolchain/PredefinedMacros.h"

using namespace clang;

namespace cuport {

static constexpr llvm::StringLiteral Major = "__CUDACC_VER_MAJOR__";

/// For a name that `defined` asks about, the first and last token of that.
static std::pair<const RawToken *, const RawToken *>
definedTest(const RawToken &Macro) {
  const RawToken &Before = Macro.previous();
  if (Before.is("defined"))
    return {&Before, &Macro};
  if (Before.is("(") && Before.previous().is("defined"))
    return {&Before.previous(), &Macro.next()};
  return {};
}

static bool isAskedAbout(const RawToken &Macro) {
  return Macro.Within &&
         (Macro.Within->Name.ends_with("def") || definedTest(Macro).first);
}

/// Whether \p Token binds less tightly than a comparison, or ends \p Line.
static bool isLoose(const RawToken &Token, const Directive *Line) {
  return Token.Within != Line || Token.is("if") || Token.is("elif") ||
         llvm::is_contained(
             {tok::l_paren, tok::r_paren, tok::ampamp, tok::pipepipe},
             Token.Kind);
}

/// Whether a test that starts at \p First is false wherever there is no
/// version.
static bool isLowerBound(const RawToken &First) {
  const RawToken &Macro = First.is("(") ? First.next() : First;
  return Macro.is(Major) && Macro.next().Text.starts_with(">");
}

/// Plain C++ that includes the runtime's header has CUDART_VERSION too.
static bool isForCudaAlone(const Directive &Line, const Unit &U) {
  return onlyCudaReads(U, Line.Hash->Loc) ||
         U.sources().getFilename(Line.Hash->Loc).ends_with(".cuh") ||
         llvm::any_of(Line.Operands, [](const RawToken &Operand) {
           return Operand.is("__CUDACC__") || Operand.is("__CUDA_ARCH__");
         });
}

static void rewriteVersion(const RawToken &Macro, bool TestsForCuda,
                           Fix &Result) {
  if (Macro.is("__CUDACC_VER_BUILD__")) {
    Result.abandon();
    return;
  }
  const RawToken &Before = Macro.previous(), &Order = Macro.next();
  const RawToken &Bound = Order.next();
  unsigned Release = 0;
  bool Rises = Order.is(">=") || Order.is(">");
  if (Macro.is(Major) && (Rises || Order.is("<") || Order.is("<=")) &&
      !Bound.Text.getAsInteger(10, Release) && isLoose(Before, Macro.Within) &&
      isLoose(Bound.next(), Macro.Within)) {
    Release += Order.is(">") || Order.is("<=");
    std::string Test = llvm::formatv("CUDART_VERSION {0} {1}",
                                     Rises ? ">=" : "<", Release * 1000);
    if (TestsForCuda)
      Test = (Rises ? "defined(__CUDACC__) && " : "!defined(__CUDACC__) || ") +
             Test;
    bool StandsAlone =
        !TestsForCuda || (!Before.is("&&") && !Before.is("||") &&
                          !Bound.next().is("&&") && !Bound.next().is("||"));
    Result.replace({Macro.Loc, Bound.Loc},
                   StandsAlone ? Test : "(" + Test + ")");
    return;
  }
  StringRef Part =
      Macro.is(Major) ? "CUDART_VERSION / 1000" : "CUDART_VERSION % 1000 / 10";
  if (isLoose(Before, Macro.Within) || Before.is("+") || Before.is(","))
    Result.replace(Macro.Loc, Part);
  else
    Result.replace(Macro.Loc, "(" + Part + ")");
}

Fix rewriteVersion(const RawToken &Macro, const Unit &U) {
  Fix Result(U);
  rewriteVersion(Macro, /*TestsForCuda=*/false, Result);
  return Result;
}

/// Has a bare \p Macro in a conditional ask whether __CUDACC__ is defined.
static void askForCudacc(const RawToken &Macro, Fix &Result) {
  const Directive &Line = *Macro.Within;
  bool IsNegated = Line.Operands.size() == 2 && Macro.previous().is("!");
  if (Line.Name == "if" && (Line.Operands.size() == 1 || IsNegated))
    Result.replace({Line.Hash->next().Loc, Macro.Loc},
                   IsNegated ? "ifndef __CUDACC__" : "ifdef __CUDACC__");
  else
    Result.replace(Macro.Loc, "defined(__CUDACC__)");
}

/// Clang always has what these of nvcc's options turn on.
static void allowClang(const RawToken &Macro, Fix &Result) {
  const Directive &Line = *Macro.Within;
  std::string Either =
      ("defined(" + Macro.Text + ") || defined(__CUDA__)").str();
  auto [First, Last] = definedTest(Macro);
  if (Line.Name == "ifdef")
    Result.replace({Line.Hash->next().Loc, Macro.Loc}, "if " + Either);
  else if (Line.Name == "ifndef")
    Result.replace({Line.Hash->next().Loc, Macro.Loc}, "if !(" + Either + ")");
  else if (Line.Name.ends_with("def"))
    Result.abandon();
  else
    Result.replace({(First ? First : &Macro)->Loc, (Last ? Last : &Macro)->Loc},
                   "(" + Either + ")");
}

Fix rewriteNvccMacros(const Directive &Line, const Unit &U) {
  bool OnlyCuda = isForCudaAlone(Line, U);
  bool TestsForCuda =
      Line.opensBranch() && !OnlyCuda &&
      llvm::none_of(Line.Operands, [](const RawToken &Operand) {
        return isNvccMacro(Operand.Text) && isAskedAbout(Operand);
      });
  Fix Result(U);
  for (const RawToken &Macro : Line.Operands) {
    if (!isNvccMacro(Macro.Text))
      continue;
    auto [First, Last] = definedTest(Macro);
    if (!isNvccVersionMacro(Macro.Text) && !Macro.is("__NVCC__"))
      allowClang(Macro, Result);
    else if (First && OnlyCuda && isLoose(First->previous(), &Line) &&
             Last->next().is("&&") && isLowerBound(Last->next().next()))
      Result.replaceCharacters(First->Loc, Last->next().next().Loc, "");
    else if (isAskedAbout(Macro))
      Result.replace(Macro.Loc, "__CUDACC__");
    else if (isNvccVersionMacro(Macro.Text))
      rewriteVersion(Macro, TestsForCuda, Result);
    else if (Line.opensBranch())
      askForCudacc(Macro, Result);
    else
      Result.abandon();
  }
  return Result;
}

std::vector<const RawToken *> cudaccValues(const Directive &Line) {
  std::vector<const RawToken *> Uses;
  for (const RawToken &Operand : Line.Operands)
    if (Operand.is("__CUDACC__") && !isAskedAbout(Operand))
      Uses.push_back(&Operand);
  return Uses;
}

Fix rewriteCudaccValues(const Directive &Line, const Unit &U) {
  Fix Result(U);
  for (const RawToken *Macro : cudaccValues(Line))
    askForCudacc(*Macro, Result);
  return Result;
}

} // namespace cuport

#include "versions/FallbackGuard.h"

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Tokens.h"
#include "Toolchain/ReleaseFacts.h"
#include "dialect/BranchContents.h"
#include "versions/Comparison.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {
namespace {

constexpr llvm::StringLiteral OnDevice = "defined(__CUDA_ARCH__)";

/// One way in which the toolkit lacks a function.
struct Gap {
  /// All of these hold.
  std::vector<std::string> Tests;
  /// The release that closed it; 0 for none.
  unsigned Until = 0;

  std::vector<std::string> conjuncts() const {
    std::vector<std::string> All = Tests;
    if (Until)
      All.push_back("CUDART_VERSION < " + llvm::utostr(Until));
    return All;
  }
  bool operator==(const Gap &Other) const {
    return Tests == Other.Tests && Until == Other.Until;
  }
};

/// Whether the guards around \p Loc admit some nvcc on this side.
bool admits(SourceLocation Loc, Side Which, unsigned Arch, const Unit &U) {
  if (!U.language().CUDA && U.isInMainFile(Loc))
    return false;
  return llvm::any_of(cudaReleases(), [&](const ReleaseFacts &Each) {
    return guardsAdmit(U, Loc,
                       {{Driver::Nvcc, Each.Cuda, 0}, Which, {Arch / 10}},
                       /*AsCuda=*/true);
  });
}

bool servesPlainCxx(const Fallback &Own, const Unit &U) {
  SourceLocation Loc = Own.Loc;
  return spaceOf(Own.Function) != Space::Device && !onlyCudaReads(U, Loc) &&
         !U.sources().getFilename(Loc).ends_with(".cuh");
}

/// The tests for an architecture below \p Row's that the guards lack.
std::optional<std::vector<std::string>>
testsForOldGpus(const Fallback &Own, const Definition &Row, const Unit &U) {
  constexpr unsigned OldestArch = 500;
  SourceLocation Loc = Own.Loc;
  if (!Row.Architecture || !admits(Loc, Side::Device, OldestArch, U))
    return std::nullopt;
  std::vector<std::string> Tests;
  if (admits(Loc, Side::Host, Row.Architecture, U) || servesPlainCxx(Own, U))
    Tests.emplace_back(OnDevice);
  if (admits(Loc, Side::Device, Row.Architecture, U))
    Tests.push_back("__CUDA_ARCH__ < " + llvm::utostr(Row.Architecture));
  return Tests;
}

/// Where the fallback is needed, less what its guards say already.
std::vector<Gap> gapsFor(const Fallback &Own, const Unit &U) {
  SourceLocation Loc = Own.Loc;
  std::vector<Gap> Gaps;
  auto Add = [&](std::vector<std::string> Tests, unsigned Until) {
    llvm::erase_if(Gaps, [&](const Gap &Old) { return Old.Tests == Tests; });
    Gaps.push_back({std::move(Tests), Until});
  };
  unsigned First = Own.Rows.front().Since;
  if (First > releaseNumber(cudaReleases().front().Cuda))
    Add({}, First);
  for (const Definition &Row : Own.Rows) {
    if (Row.Where == Definition::Scope::Nowhere)
      return {};
    unsigned Until = &Row == &Own.Rows.back() ? 0 : (&Row)[1].Since;
    if (auto Tests = testsForOldGpus(Own, Row, U))
      Add(*Tests, Until);
    if (Row.Where != Definition::Scope::Cuda || !servesPlainCxx(Own, U))
      continue;
    if (admits(Loc, Side::Host, 0, U))
      Add({"!defined(__CUDACC__)"}, Until);
    else
      Add({}, Until);
  }
  if (Gaps.empty() && !Own.Rows.front().Architecture)
    Add({}, First);

  if (Gaps.size() == 1 && Gaps.front().Until &&
      !U.reach().isCompiledBy(
          VariantSet::fromToolkit(releaseOfNumber(Gaps.front().Until)), Loc))
    Gaps.front().Until = 0;
  if (llvm::any_of(Gaps,
                   [](const Gap &Each) { return Each.conjuncts().empty(); }))
    return {};
  return Gaps;
}

std::string conditionFor(ArrayRef<Gap> Gaps) {
  std::vector<std::string> Parts;
  for (const Gap &Each : Gaps) {
    std::string All = llvm::join(Each.conjuncts(), " && ");
    Parts.push_back(
        Gaps.size() > 1 && Each.conjuncts().size() > 1 ? "(" + All + ")" : All);
  }
  return llvm::join(Parts, " || ");
}

/// The #if that holds nothing but fallbacks with these gaps; or null.
const Directive *ownConditional(const Fallback &Own, ArrayRef<Gap> Gaps,
                                ArrayRef<Fallback> All, const Unit &U) {
  SourceLocation Loc = Own.Tokens.front().Loc;
  const Directive *Test = U.fileAt(Loc).branchAt(Loc);
  if (!Test || Test->Name != "if" || !Test->NextBranch ||
      Test->NextBranch->Name != "endif" || Test == U.fileAt(Loc).includeGuard())
    return nullptr;
  for (ArrayRef<RawToken> Rest = BranchContents(Test).Tokens; !Rest.empty();) {
    const Fallback *Next = llvm::find_if(All, [&](const Fallback &Each) {
      return Each.Tokens.begin() == Rest.begin();
    });
    if (Next == All.end() || Next->Tokens.size() > Rest.size() ||
        ArrayRef(gapsFor(*Next, U)) != Gaps)
      return nullptr;
    Rest = Rest.drop_front(Next->Tokens.size());
  }
  return Test;
}

void narrow(const Directive &Test, Gap Needed, Fix &Repair) {
  Logic Whole = Logic::parse(Test.Operands);
  for (const Logic &Each :
       Whole.Is == Logic::Kind::And ? ArrayRef(Whole.Parts) : ArrayRef(Whole))
    if (auto Bound = Comparison::of(Each);
        Needed.Until && Bound && Bound->Relation == "<" &&
        Bound->Compares == Comparison::Part::Whole &&
        StringRef(Bound->Family).starts_with("CUDA") && Bound->number())
      Repair.replace(Bound->Bound->range(),
                     Twine(std::exchange(Needed.Until, 0)));

  bool IsLoose = Whole.Is == Logic::Kind::Or && !Whole.HasParentheses;
  std::string Before = IsLoose ? "(" : "", After = IsLoose ? ")" : "";
  for (const std::string &Each : Needed.conjuncts())
    if (Each == OnDevice)
      Before.insert(0, Each + " && ");
    else
      After += " && " + Each;
  SourceRange Operands(Test.Operands.front().Loc, Test.last().Loc);
  if (!Before.empty())
    Repair.insertBefore(Operands, Before);
  if (!After.empty())
    Repair.insertAfter(Operands, After);
}

/// In plain C++, the headers of the half types do not give CUDART_VERSION.
void includeVersion(SourceLocation Use, const Unit &U, Fix &Repair) {
  const Directive *HalfTypes = nullptr;
  for (const Directive &Line : U.fileAt(Use).directives()) {
    if (Line.Name != "include" || Use < Line.Hash->Loc)
      continue;
    std::string Header = textOf(Line.Operands);
    if (StringRef(Header).contains("cuda_runtime"))
      return;
    if (StringRef(Header).contains("16.h"))
      HalfTypes = &Line;
  }
  if (HalfTypes)
    Repair.insertLinesAfter(HalfTypes->range(),
                            "#include <cuda_runtime_api.h>");
  else
    Repair.addInclude(Use, "<cuda_runtime_api.h>")
        .risks("builds without CUDA may read this file too");
}

} // namespace

Fix guardFallback(const Fallback &Own, ArrayRef<Fallback> All, const Unit &U) {
  Fix Repair(U);
  std::vector<Gap> Gaps =
      Own.Tokens.empty() ? std::vector<Gap>() : gapsFor(Own, U);
  if (Gaps.empty())
    return Repair.abandon();
  SourceRange Whole(Own.Tokens.front().Loc, Own.Tokens.back().Loc);
  std::string Condition = conditionFor(Gaps);
  if (const Directive *Test = ownConditional(Own, Gaps, All, U))
    narrow(*Test,
           Gaps.size() == 1 ? Gaps.front() : Gap{{"(" + Condition + ")"}},
           Repair);
  else
    Repair.insertLinesBefore(Whole, "#if " + Condition)
        .insertLinesAfter(Whole, "#endif");

  if (servesPlainCxx(Own, U) && StringRef(Condition).contains("CUDART_VERSION"))
    includeVersion(Whole.getBegin(), U, Repair);
  if (StringRef(Condition).contains("defined"))
    Repair.reliesOn(notBuiltAs(U, OtherBuild::Hip, Whole.getBegin(),
                               "the toolkit's definition"));
  return Repair.reliesOn(Own.Rows.back().From != Definition::Header::Later,
                         "not every clang has a definition of its own");
}

} // namespace cuport

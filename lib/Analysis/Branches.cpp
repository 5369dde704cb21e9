#include "Analysis/Branches.h"

#include "Analysis/Collect.h"
#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Source/Reach/Reach.h"
#include "Source/Unit.h"

using namespace clang;

namespace cuport {
namespace {
class Collector {
public:
  explicit Collector(const Unit &U)
      : U(U), Who(U.reach()), OfThisSide(Who.maskOf([&](const Variant &Each) {
          return Each.Which == U.View->Which;
        })),
        ByClang(Who.maskOf([](const Variant &Each) {
          return Each.Chain.Compiler == Driver::Clang;
        })) {}

  BranchCoverage run();

private:
  uint64_t numberOf(const Directive &Line, const LexedFile &File);
  void addBranch(const Directive &Line, const Reach::Branch &Facts);
  void addNeed(uint64_t Number, const Directive &Line,
               const VariantMask &Possible, const VariantMask &Certain);
  void addOffers();

  const Unit &U;
  const Reach &Who;
  VariantMask OfThisSide, ByClang;
  llvm::DenseMap<const LexedFile *, uint64_t> FileNumbers;
  BranchCoverage Result;
  /// For each of Result.Skipped, the views that would parse it.
  std::vector<VariantMask> Takers;
};
} // namespace

static uint64_t combine(uint64_t First, uint64_t Second) {
  const uint64_t Both[] = {First, Second};
  return hashOf({reinterpret_cast<const char *>(Both), sizeof Both});
}

uint64_t Collector::numberOf(const Directive &Line, const LexedFile &File) {
  const SourceManager &SM = U.sources();
  auto [Known, IsNew] = FileNumbers.try_emplace(&File);
  if (IsNew)
    Known->second = hashOf(placeOf(Line.Hash->Loc, SM).File);
  return combine(Known->second, SM.getFileOffset(Line.Hash->Loc));
}

void Collector::addNeed(uint64_t Number, const Directive &Line,
                        const VariantMask &Possible,
                        const VariantMask &Certain) {
  // A parse with nvcc's macros cannot speak for clang, but the reverse holds.
  auto Need = [&](bool ForClang) {
    return combine(Number, 4 * U.Plan.IsCuda +
                               2 * (U.View->Which == Side::Device) + ForClang);
  };
  VariantMask Wanting = Possible & Who.wanted() & OfThisSide;
  bool ClangWants = Wanting.anyCommon(ByClang);
  bool IsParsed = Possible[Reach::Parsed];
  if (IsParsed)
    Result.Met.push_back(Need(false));
  if (IsParsed && ByClang[Reach::Parsed])
    Result.Met.push_back(Need(true));
  else if (ClangWants || (!IsParsed && Wanting.any())) {
    Result.Skipped.push_back(
        {Need(ClangWants), placeOf(Line.Hash->Loc, U.sources())});
    Takers.push_back(Certain &
                     (ClangWants ? OfThisSide & ByClang : OfThisSide));
  }
}

/// Whether a branch has more than macros, pragmas and inner conditionals.
static bool holdsCode(const Directive &Branch) {
  for (const RawToken *At = &Branch.last().next(); !At->IsLast;) {
    const Directive *Line = At->Within;
    if (!Line || Line->Name == "error" || Line->Name.starts_with("include"))
      return true;
    if (Line == Branch.NextBranch)
      break;
    while (Line->opensBranch() && Line->NextBranch)
      Line = Line->NextBranch;
    At = &Line->last().next();
  }
  return false;
}

void Collector::addBranch(const Directive &Line, const Reach::Branch &Facts) {
  const LexedFile &File = *Facts.File;
  if (&Line == File.includeGuard())
    return;
  uint64_t Number = numberOf(Line, File);
  if (holdsCode(Line)) {
    addNeed(Number, Line, Facts.Possible, Facts.Certain);
    if (Facts.Possible.anyCommon(Who.wanted()))
      Result.SwitchedOn.push_back(Number);
    else if (Facts.HasSwitch)
      Result.SwitchedOff.push_back(Number);
  }
  // A macro's body is parsed only by an includer that uses it.
  for (const Directive *Inner = &Line + 1;
       Inner != Line.NextBranch && Inner != File.directives().end(); ++Inner)
    if (Inner->Enclosing == &Line && Inner->Name == "define" &&
        !Inner->Operands.empty() && Facts.Possible.any()) {
      VariantMask Using = Who.expanding(Inner->Operands.front().Text);
      addNeed(numberOf(*Inner, File), Line, Facts.Possible & Using,
              Facts.Certain & Using);
    }
}

void Collector::addOffers() {
  // Of the views that would parse the same, one whose errors count is best.
  auto Rank = [&](size_t Index) {
    const Variant &Each = Who.variants()[Index];
    const Toolchain &Chain = Each.Chain;
    return std::tuple(U.Plan.isExact(Each),
                      U.Plan.headersFor(Chain.Cuda) ==
                          U.Plan.headersFor(U.View->Chain.Cuda),
                      Who.wanted()[Index], ByClang[Index], !Chain.Clang,
                      Chain.Cuda, Chain.Clang, Each.Arch.Number);
  };
  std::map<std::vector<uint64_t>, size_t> Best;
  for (size_t Index : OfThisSide.set_bits()) {
    std::vector<uint64_t> Needs;
    for (auto [Unmet, Views] : llvm::zip(Result.Skipped, Takers))
      if (Views[Index])
        Needs.push_back(Unmet.Need);
    if (Needs.empty())
      continue;
    size_t &Known = Best.try_emplace(std::move(Needs), Index).first->second;
    Known = Rank(Index) > Rank(Known) ? Index : Known;
  }
  for (const auto &[Needs, Index] : Best)
    Result.Offers.push_back({Who.variants()[Index], Needs});
}

BranchCoverage Collector::run() {
  for (const auto &[Line, Facts] : Who.branches())
    addBranch(*Line, Facts);
  addOffers();
  return std::move(Result);
}

BranchCoverage collectBranches(const Unit &U) {
  // Other compilers' branches in a file that never meets CUDA are no concern.
  if (U.Plan.Toolkits.empty())
    return {};
  return Collector(U).run();
}

} // namespace cuport

#include "Source/Check.h"
#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Scopes.h"
#include "dialect/BranchContents.h"
#include "versions/ExactMajor.h"
#include "versions/Majors.h"

#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuport {
namespace {

using Part = Comparison::Part;
using Kind = Logic::Kind;

bool comparesMajor(const Logic &Test, const Comparison &Minor) {
  std::optional<Comparison> Found = Comparison::of(Test);
  return Found ? Found->Family == Minor.Family && Found->Compares != Part::Minor
               : llvm::any_of(Test.Parts, [&](const Logic &Each) {
                   return comparesMajor(Each, Minor);
                 });
}

/// The outermost block around \p Token, or else its expression.
ArrayRef<RawToken> surroundingsOf(const RawToken &Token) {
  ArrayRef<RawToken> Code = expressionAround(Token);
  for (const RawToken *Open = Token.Opener; Open; Open = Open->Opener)
    if (Open->is("{") && Open->Partner && !opensNamespace(*Open) &&
        Open->Within == Token.Within)
      Code = {Open, Open->Partner};
  return Code;
}

/// A test that decides whether a place is compiled, and its result there.
using Guard = std::pair<Logic, bool>;

std::vector<Guard> guardsOf(const RawToken &Token, const Unit &U) {
  std::vector<Guard> Guards;
  const Directive *Own = Token.Within;
  for (const Directive *Branch = Own && Own->opensBranch()
                                     ? Own
                                     : U.fileAt(Token.Loc).branchAt(Token.Loc);
       Branch; Branch = Branch->Enclosing)
    for (const Directive *Test = Branch; Test; Test = Test->PreviousBranch)
      if (Test != Own && Test->Name.ends_with("if"))
        Guards.emplace_back(Logic::parse(Test->Operands), Test == Branch);
  return Guards;
}

/// A version of something that the tables do not know, yet comes with CUDA.
bool isOfCuda(const Comparison &Version) {
  static const llvm::Regex Library(
      "CU(DA|DNN|BLAS|SPARSE|SOLVER|FFT|RAND|TLASS|TENSOR|PTI|B_)|CCCL|THRUST|"
      "NCCL|NPP|NV(_|CC|TX|JPEG|RTC|SHMEM)");
  const Directive *Line = Version.Test->Operator->Within;
  bool IsVariable = (!Line || !Line->opensBranch()) &&
                    llvm::any_of(Version.subject(), llvm::isLower);
  return IsVariable || Library.match(Version.Family);
}

/// What was meant by a bound that is not on the scale of the macro \p Name.
std::optional<unsigned> rescaled(StringRef Name, unsigned Bound) {
  if (Name == "CUDART_VERSION" || Name == "CUDA_VERSION") {
    if (Bound >= 10 && Bound < 20)
      return Bound * 1000;
    if (Bound >= 100000 && Bound < 200000 && Bound % 100 == 0)
      return Bound / 10;
    unsigned Minor = Bound % 1000;
    if (Bound >= 10000 && Bound < 20000 && Minor % 100 == 0)
      return Bound - Minor + Minor / 10;
    // 12001 may mean any release after 12.0.
    if (Bound >= 10000 && Bound < 20000 && Minor > 1 && Minor < 10)
      return Bound - Minor + Minor * 10;
  }
  if ((Name == "CUB_VERSION" || Name == "THRUST_VERSION") && Bound >= 1000000)
    return Bound / 1000000 * 100000 + Bound / 1000 % 1000 * 100 + Bound % 100;
  if (Name == "CCCL_VERSION" && Bound >= 200000 && Bound < 1000000)
    return Bound / 100000 * 1000000 + Bound / 100 % 1000 * 1000 + Bound % 100;
  if (Name == "__CUDA_ARCH__" && Bound >= 20 && Bound < 100)
    return Bound * 10;
  return std::nullopt;
}

class VersionTest : public Check {
public:
  using Check::Check;

  bool isLanguageVersionSupported(const LangOptions &) const override {
    return true;
  }

  void analyze(Unit &U) override {
    if (!parsedToolkit(U))
      return;
    for (const LexedFile *File : U.userFiles()) {
      const RawToken *Unread = File->tokens().begin();
      for (const RawToken &Token : File->tokens()) {
        if (&Token < Unread || !mayBeVersion(Token))
          continue;
        Logic Whole = Logic::parse(expressionAround(Token));
        SmallVector<const Logic *> Path;
        visit(Whole, Path, U);
        if (Whole.Is != Kind::Other)
          Unread = Whole.Tokens.end();
      }
    }
  }

private:
  static bool mayBeVersion(const RawToken &Token) {
    StringRef Name = Token.Text;
    return Token.isIdentifier() &&
           (Name.contains_insensitive("minor") || Name.contains("MAJOR") ||
            Name.contains_insensitive("version") || Name == "__CUDA_ARCH__") &&
           (isCodeToken(Token) || Token.Within->Name.ends_with("if"));
  }

  void visit(const Logic &Test, SmallVectorImpl<const Logic *> &Path, Unit &U) {
    Path.push_back(&Test);
    std::optional<Comparison> Found = Comparison::of(Test);
    if (Found && Found->Compares == Part::Minor)
      checkMinor(*Found, Path, U);
    else if (Found && Found->Compares == Part::Major)
      checkMajor(*Found, Path, U);
    else if (Found)
      checkScale(*Found, Path, U);
    else if (Test.Is != Kind::Comparison)
      for (const Logic &Each : Test.Parts)
        visit(Each, Path, U);
    Path.pop_back();
  }

  void checkMinor(const Comparison &Minor, Ancestry Path, Unit &U);
  void checkMajor(const Comparison &Major, Ancestry Path, Unit &U);
  void checkScale(const Comparison &Whole, Ancestry Path, Unit &U);
  Hazard &reportTest(const Comparison &Test, const Twine &Message,
                     const VariantMask &Affected, Unit &U);
};

Hazard &VersionTest::reportTest(const Comparison &Test, const Twine &Message,
                                const VariantMask &Affected, Unit &U) {
  const RawToken &First = Test.Version->Tokens.front();
  Hazard &Found = report(First.Loc, Message, Feature::None).onlyIn(Affected);
  const Directive *Last = First.Within;
  // Without values, it is not known who takes the wrong branch today.
  if (!Last || !Last->opensBranch() ||
      !Evaluator::allFor(First, U).front().knows(Test.Version->Tokens))
    return Found;
  while (Last->NextBranch)
    Last = Last->NextBranch;
  Found.Misleads = {First.Within->last().end(), Last->Hash->Loc};
  if (Affected[Reach::Parsed] && Affected.anyCommon(U.reach().spokenFor()))
    U.errors().claimWithin(Found.Misleads);
  return Found;
}

/// The variants for which \p Minor counts in a major version it is not for.
VariantMask misjudged(const Comparison &Minor, const Majors &Range,
                      Ancestry Path, const Evaluator &Value) {
  ArrayRef<RawToken> Major = Range.Major.Version->Tokens;
  std::string Beyond =
      llvm::formatv("$ && $ / {0} {1} $ / {0} {2} {3}", Range.scale(),
                    Range.AreLater ? ">" : "<", Range.Offset < 0 ? "-" : "+",
                    std::abs(Range.Offset));
  bool ShouldHold = Range.AreLater ? Minor.holdsAbove() : Minor.holdsBelow();
  return Value.deciding(Path) &
         Value.holding(Beyond, {Major, Major, Range.Major.Bound->Tokens}) &
         Value.holding(ShouldHold ? "! $" : "$", {Minor.Test->Tokens});
}

/// The same for a test of one of the tables' minor versions and no major one.
VariantMask misjudgedAlone(const Comparison &Minor, Ancestry Path,
                           const Evaluator &Value, const Reach &Who) {
  VariantMask Deciding = Value.deciding(Path);
  VersionTuple Oldest(UINT_MAX);
  for (size_t Index : (Deciding & Who.wanted()).set_bits())
    Oldest = std::min(Oldest, Who.variants()[Index].Chain.Cuda);
  ArrayRef<RawToken> Version = Minor.Version->Tokens;
  if (Version.size() == 1)
    Deciding &= Value.holding("defined $", {Version});
  return Deciding & Who.maskOf([&](const Variant &Each) {
    return Each.Chain.Cuda.getMajor() > Oldest.getMajor();
  }) & Value.holding(Minor.holdsAbove() ? "! $" : "$", {Minor.Test->Tokens});
}

/// Whether, with nothing known of its values, \p Minor reads as a part of
/// "this version or later". `major >= 8 && minor == 0` picks out some GPUs.
bool readsAsLowerBound(const Comparison &Minor, const Majors &Range,
                       bool IsConjunction) {
  bool IsStrict = Minor.Relation == ">" || Minor.Relation == "<=";
  bool IsVariable = llvm::any_of(Minor.subject(), llvm::isLower);
  return Range.AreLater && !Minor.isEquality() &&
         Minor.holdsAbove() == IsConjunction &&
         (Minor.number() != 0U || (IsStrict && !IsVariable));
}

void VersionTest::checkMinor(const Comparison &Minor, Ancestry Path, Unit &U) {
  const RawToken &At = Minor.Version->Tokens.front();
  bool IsInTest = At.Within && At.Within->opensBranch();
  std::optional<Majors> Range;
  bool IsConjunction = true;
  for (const Logic *Outer : llvm::reverse(Path))
    if (!Range && (Outer->Is == Kind::And || Outer->Is == Kind::Or)) {
      IsConjunction = Outer->Is == Kind::And;
      Range = majorsIn(*Outer, IsConjunction, Minor);
    }
  if (!Range && (!IsInTest || comparesMajor(*Path.front(), Minor)))
    return;
  std::vector<Guard> Guards = guardsOf(At, U);
  bool IsBeside = Range.has_value();
  for (const auto &[Test, Holds] : Guards)
    if (std::optional<Majors> Outer = majorsIn(Test, Holds, Minor)) {
      if (Outer->IsOne)
        return;
      if (!Range)
        Range = Outer;
    }
  if (Range && Range->Major.isEquality())
    return;
  // In code, an earlier `if` may have dealt with the later ones.
  if (!IsInTest &&
      knowsOfLater(surroundingsOf(At), Range->Major, Range->meant()))
    return;

  const Reach &Who = U.reach();
  VariantMask Affected(Who.variants().size());
  for (const Evaluator &Value : Evaluator::allFor(At, U)) {
    bool IsKnown = Value.knows(Minor.Version->Tokens);
    if (!Range) {
      if (IsKnown && isOfCuda(Minor))
        Affected |= misjudgedAlone(Minor, Path, Value, Who);
    } else if (IsKnown &&
               Value.holding("$ >= 0", {Range->Major.Bound->Tokens}).any()) {
      Affected |= misjudged(Minor, *Range, Path, Value);
    } else if (isOfCuda(Minor) &&
               readsAsLowerBound(Minor, *Range,
                                 IsBeside ? IsConjunction
                                          : Minor.holdsAbove()) &&
               !knowsOfLater(Path.front()->Tokens, Range->Major,
                             Range->meant()) &&
               llvm::none_of(Guards, [&](const Guard &Each) {
                 return knowsOfLater(Each.first.Tokens, Range->Major,
                                     Range->meant());
               })) {
      Affected |= Value.arriving();
    }
  }
  if (Affected.none())
    return;
  Hazard &Found =
      reportTest(Minor,
                 "'" + textOf(Minor.Version->Tokens) +
                     "' is compared whatever the major version, so the test "
                     "goes the wrong way when that changes",
                 Affected, U);
  if (Range)
    Found.fix(confine(Minor, *Range,
                      Path.size() > 1 ? Path.drop_back().back() : nullptr, U));
}

/// Whether \p Test is `major == N && minor >= M`, for the N before \p Major's.
bool opensEarlierMajor(const Logic &Test, const Comparison &Major) {
  if (Test.Is != Kind::And || Test.Parts.size() != 2)
    return false;
  std::optional<Comparison> First = Comparison::of(Test.Parts.front());
  std::optional<Comparison> Second = Comparison::of(Test.Parts.back());
  return First && Second && First->Family == Major.Family &&
         First->number() == *Major.number() - 1 &&
         Second->Compares == Part::Minor && Second->Relation.starts_with(">");
}

void VersionTest::checkMajor(const Comparison &Major, Ancestry Path, Unit &U) {
  const RawToken &At = Major.Version->Tokens.front();
  if (!Major.isEquality() || !Major.number() || !At.Within ||
      !At.Within->opensBranch() || !isOfCuda(Major))
    return;
  bool IsEqual = Major.Relation == "==";
  const Logic *Chain = Path.size() > 1 ? Path.drop_back().back() : nullptr;
  std::optional<Comparison> Minor;
  bool IsOpenEnded = false;
  for (const Logic &Each : Chain ? ArrayRef(Chain->Parts) : ArrayRef<Logic>()) {
    if (Chain->Is != (IsEqual ? Kind::And : Kind::Or)) {
      IsOpenEnded |= IsEqual && opensEarlierMajor(Each, Major);
      continue;
    }
    std::optional<Comparison> Other = Comparison::of(Each);
    if (!Other || Other->Compares != Part::Minor)
      continue;
    // An upper bound singles out some releases.
    if (Other->isEquality() || Other->holdsAbove() != IsEqual)
      return;
    Minor = Other;
    IsOpenEnded = true;
  }

  Evaluator Value = Evaluator::allFor(At, U).front();
  if (!Value.knows(Major.Version->Tokens))
    return;
  VariantMask Later =
      Value.deciding(Path, Minor ? Minor->Test : nullptr) &
      Value.holding("$ > $", {Major.Version->Tokens, Major.Bound->Tokens});
  if (Later.none())
    return;
  // The branch that a later release takes, and the one that it would.
  const Directive &Test = *At.Within;
  const Directive *Taken = branchTakenBy(Later.find_first(), Test, U);
  const Directive *Own = &Test;
  if (Taken == &Test)
    Own = Test.NextBranch && Test.NextBranch->Name == "else" ? Test.NextBranch
                                                             : nullptr;
  // A branch further down may be for the later ones.
  else if (Taken && Taken->Name != "else")
    return;
  if (!meansLaterToo(Major, Test, {Own, Taken, IsOpenEnded}, U))
    return;

  Comparison Widened = Major;
  Widened.Relation = IsEqual ? ">=" : "<";
  Fix Repair(U);
  if (Minor)
    Repair = confine(*Minor, Majors(Widened, IsEqual), Chain, U);
  // Unless the whole pair has been written anew.
  if (llvm::none_of(Repair.changes(), [&](const Fix::Change &Change) {
        return Change.Begin <= At.Loc &&
               At.Loc < Change.Begin.getLocWithOffset(
                            static_cast<int>(Change.Length));
      }))
    Repair.replace(Major.Test->range(), Major.subject() + " " +
                                            Widened.Relation + " " +
                                            Twine(*Major.number()));
  reportTest(Major,
             "this asks for the major version " + Twine(*Major.number()) +
                 " alone, so later ones are taken for older ones",
             Later, U)
      .fix(Repair.risks(OtherBranch));
}

void VersionTest::checkScale(const Comparison &Whole, Ancestry Path, Unit &U) {
  std::optional<unsigned> Bound = Whole.number();
  std::optional<unsigned> Meant =
      Bound ? rescaled(Whole.Family, *Bound) : std::nullopt;
  if (!Meant || Meant == Bound)
    return;
  // `> 12` may mean after 12.0, or after all of 12.
  if ((Whole.Relation == ">" || Whole.Relation == "<=") && *Bound < 20)
    return;
  const RawToken &At = Whole.Version->Tokens.front();
  std::string Differs =
      llvm::formatv("$ && $ != ( $ {0} {1} )", Whole.Relation, *Meant);
  VariantMask Affected(U.reach().variants().size());
  for (const Evaluator &Value : Evaluator::allFor(At, U))
    Affected |=
        Value.deciding(Path) &
        Value.holding(Differs, {Whole.Version->Tokens, Whole.Test->Tokens,
                                Whole.Version->Tokens});
  if (Affected.any())
    reportTest(Whole,
               Twine(*Bound) + " is not on the scale of '" + Whole.Family +
                   "', where that version is " + Twine(*Meant),
               Affected, U)
        .fix(Fix(U)
                 .replace(Whole.Bound->range(), Twine(*Meant))
                 .risks(OtherBranch));
}

} // namespace
CUPORT_DEFINE_CHECK(VersionTest)
} // namespace cuport

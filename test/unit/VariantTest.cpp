#include "Analysis/Cover.h"
#include "Analysis/OtherToolkits.h"
#include "Rewrite/Damage.h"

#include "gmock/gmock.h"

using namespace cuport;
using llvm::VersionTuple;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

static Targets targets(llvm::StringRef Names) {
  return cantFail(Targets::parse(Names));
}

static std::vector<std::string> namesOf(llvm::ArrayRef<Variant> Variants) {
  std::vector<std::string> Names;
  for (const Variant &Each : Variants)
    Names.push_back(Each.name());
  return Names;
}

TEST(Variants, ADroppedArchitectureGivesWayToTheNearest) {
  VariantPlan Plan{
      targets("nvcc13.0+gcc"), true, {{60}, {70}, {90}}, false, {}};
  EXPECT_THAT(namesOf(Plan.wantedVariants()),
              ElementsAre("nvcc13.0+gcc for the host", "nvcc13.0+gcc for sm_75",
                          "nvcc13.0+gcc for sm_90"));
}

TEST(Variants, EachCompilerHasItsOwnDefault) {
  VariantPlan Plan{targets("nvcc12.4+gcc,nvcc13.0+gcc"), true, {}, true, {}};
  EXPECT_THAT(namesOf(Plan.wantedVariants()),
              ElementsAre("nvcc12.4+gcc for the host", "nvcc12.4+gcc for sm_52",
                          "nvcc13.0+gcc for the host",
                          "nvcc13.0+gcc for sm_75"));
}

TEST(Variants, OtherToolkitsAreNamedReleasesAndOtherMajors) {
  const VersionTuple Early(12, 1), Middle(12, 4), Late(12, 9), New(13, 0);
  auto Others = [&](llvm::StringRef Wanted, VersionTuple Own) {
    return chooseOtherToolkits(targets(Wanted), Own,
                               {Early, Middle, Late, New});
  };
  EXPECT_THAT(Others(Targets::Default, New), ElementsAre(Late));
  EXPECT_THAT(Others(Targets::Default, Middle), ElementsAre(New));
  EXPECT_THAT(Others("nvcc12", Middle), IsEmpty());
  EXPECT_THAT(Others("nvcc12.1,clang+cuda13.2", Middle),
              ElementsAre(Early, New));
  EXPECT_THAT(Others("nvcc<12.5", New), ElementsAre(Middle));
}

TEST(Variants, TargetsAreSummarizedAndMerged) {
  EXPECT_EQ(
      summarizeTargets({"nvcc12+gcc", "nvcc12+clang", "clang22+cuda13.0"}),
      "nvcc12, clang22+cuda13.0");
  std::vector<std::string> Names{"nvcc12.4+gcc", "clang22"};
  addTargetName(Names, "nvcc12");
  addTargetName(Names, "clang22+cuda13.0");
  EXPECT_THAT(Names, ElementsAre("clang22", "nvcc12"));
}

TEST(BranchCover, TakesTheFewestOffersAndNoneTwice) {
  std::vector<Parse> Done(3);
  Done[0].Result.Branches.Met = {1};
  Done[0].Result.Branches.Offers = {{{}, {2}}};
  Done[1].Result.Branches.Offers = {{{}, {1, 2, 3}}, {{}, {1}}};
  Done[2].Result.Branches.Offers = {{{}, {3}}};
  BranchCover Cover;
  auto Chosen = Cover.chooseMore(Done);
  ASSERT_THAT(Chosen, SizeIs(1));
  EXPECT_EQ(Chosen[0].first, &Done[1].Job);
  EXPECT_THAT(Cover.chooseMore(Done), IsEmpty());
}

namespace {
/// A file of three lines, the second of which a fix edits.
struct DamageTest : testing::Test {
  static TaskResult errorsAt(std::initializer_list<unsigned> Lines) {
    TaskResult Result;
    Result.Inputs = {{"/a.cu"}};
    for (unsigned Line : Lines) {
      Place Where{"/a.cu", 3 * (Line - 1), Line, 1};
      Result.ErrorPlaces.push_back(Where);
      Result.Errors.push_back({Where, "wrong"});
    }
    return Result;
  }

  static Damage between(const TaskResult &Before, const TaskResult &After) {
    Workspace Old(Overlay{{"/a.cu", "a;\nb;\nc;\n"}}), New = Old;
    Finding Fixed;
    Fixed.Edits = {{"/a.cu", 4, 1, ","}};
    New.apply(&Fixed);
    return {Before, Old, After, New, &Fixed};
  }
};
} // namespace

TEST_F(DamageTest, AnOldErrorDoesNotExcuseANewOne) {
  EXPECT_THAT(between(errorsAt({1}), errorsAt({1})).Caused, IsEmpty());
  Damage Done = between(errorsAt({1}), errorsAt({1, 3}));
  ASSERT_THAT(Done.Caused, SizeIs(1));
  EXPECT_EQ(Done.Caused[0].Where.Line, 3U);
}

TEST_F(DamageTest, ACuredErrorMayHaveHiddenAnother) {
  Damage Done = between(errorsAt({2}), errorsAt({3}));
  EXPECT_THAT(Done.Caused, IsEmpty());
  EXPECT_TRUE(Done.MayHaveUncovered);
}

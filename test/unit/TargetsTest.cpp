#include "Toolchain/Targets.h"

#include "gmock/gmock.h"

using namespace cuport;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

static std::vector<std::string> affected(llvm::StringRef Wanted,
                                         llvm::StringRef Hazard) {
  return cantFail(Targets::parse(Wanted))
      .affectedBy([&](const Toolchain &Chain) {
        return cantFail(Targets::parse(Hazard)).matches(Chain);
      });
}

TEST(Targets, NamesSurviveParsing) {
  for (const char *Name :
       {"nvcc", "nvcc13", "nvcc13.0+gcc", "nvcc+clang", "nvcc12.4+clang16",
        "clang", "clang22+cuda13.0", "clang>=19", "clang<17+cuda12", "cuda13"})
    EXPECT_EQ(cantFail(Target::parse(Name)).name(), Name);
}

TEST(Targets, RefusesOtherNames) {
  for (const char *Name : {"", "gcc", "nvcc+", "nvcc13+msvc", "clang22.1",
                           "clang+gcc", "nvccx", "cuda13+gcc", "nvcc13,"}) {
    llvm::Expected<Targets> Parsed = Targets::parse(Name);
    ASSERT_FALSE(Parsed) << Name;
    EXPECT_THAT(toString(Parsed.takeError()), HasSubstr("unknown target"));
  }
}

TEST(Targets, KeepsTheNameOfAWhollyAffectedTarget) {
  EXPECT_THAT(affected("nvcc13.0+gcc,nvcc12.4+clang16,clang", "nvcc+clang"),
              ElementsAre("nvcc12.4+clang16"));
}

TEST(Targets, SplitsAPartlyAffectedTarget) {
  EXPECT_THAT(affected("nvcc", "cuda13"), ElementsAre("nvcc13"));
  EXPECT_THAT(affected(Targets::Default, "clang+cuda12"),
              ElementsAre("clang19", "clang20", "clang21", "clang22+cuda12"));
  EXPECT_THAT(affected("nvcc12+gcc", "cuda<12.2"),
              ElementsAre("nvcc12.0+gcc", "nvcc12.1+gcc"));
}

TEST(Targets, LeavesOutPairsThatCannotWork) {
  EXPECT_THAT(affected("clang19", "cuda13"), IsEmpty());
  EXPECT_THAT(affected(Targets::Default, "clang16"), IsEmpty());
}

TEST(Targets, LeavesOutHostsThatNvccRefuses) {
  EXPECT_THAT(affected("nvcc12.4+clang", "nvcc+clang>=17"),
              ElementsAre("nvcc12.4+clang17"));
  EXPECT_THAT(affected("nvcc12.4+clang22", "nvcc"),
              ElementsAre("nvcc12.4+clang22"));
}

TEST(Targets, SummarizesRangesOfReleases) {
  auto Summary = [](llvm::StringRef Hazard) {
    return summarizeTargets(affected(Targets::Default, Hazard));
  };
  EXPECT_EQ(Summary("cuda>=12.5"), "cuda>=12.5");
  EXPECT_EQ(Summary("cuda<12.4"), "cuda<12.4");
  EXPECT_EQ(Summary("cuda13"), "cuda13");
  EXPECT_EQ(Summary("nvcc13.0,nvcc13.1"), "nvcc13.0, nvcc13.1");
}

TEST(Targets, TakesVersionsThatAreNotYetReleased) {
  EXPECT_THAT(affected("clang30,nvcc14", "clang>=19,cuda>=13"),
              ElementsAre("clang30", "nvcc14"));
}

#include "Doctor/PairRules.h"

#include <gmock/gmock.h>

using namespace cuport;
using namespace llvm;
using testing::AllOf;
using testing::HasSubstr;

static std::string clash(VersionTuple Cuda, unsigned Glibc,
                         const Description &Command = {}) {
  std::optional<CommandFault> Fault = glibcFault(Command, Cuda, nullptr, Glibc);
  return Fault ? Fault->Cause + "; " + Fault->Remedy : "";
}

TEST(PairRules, NamesTheFunctionAndTheFirstReleaseThatWorks) {
  EXPECT_THAT(clash(VersionTuple(12, 9), 41),
              AllOf(HasSubstr("cospi"), HasSubstr("CUDA 13.0 or later")));
  EXPECT_THAT(clash(VersionTuple(13, 1), 42),
              AllOf(HasSubstr("rsqrt"), HasSubstr("CUDA 13.2 or later")));
}

TEST(PairRules, TakesAGlibcThatTheReleaseKnows) {
  EXPECT_EQ(clash(VersionTuple(12, 0), 40), "");
  EXPECT_EQ(clash(VersionTuple(13, 0), 41), "");
  EXPECT_EQ(clash(VersionTuple(13, 2), 43), "");
  EXPECT_EQ(clash(VersionTuple(14, 0), 43), "");
}

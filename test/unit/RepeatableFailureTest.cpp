#include "Verify/CompilerLog.h"

#include "gtest/gtest.h"

namespace cuport {
namespace {

const std::string Fault = "a.cu(3): error: identifier \"x\" is undefined\n";

TEST(RepeatableFailure, IsAnErrorInTheCode) {
  EXPECT_TRUE(blamesCode(2, Fault + "1 error detected.\n", "/scratch"));
  EXPECT_TRUE(blamesCode(1, "a.cc:1:2: error: no\n", "/scratch"));
}

TEST(RepeatableFailure, IsNothingThatTheMachineDid) {
  EXPECT_FALSE(blamesCode(1, "", "/scratch"));
  EXPECT_FALSE(blamesCode(137, Fault, "/scratch"));
  for (const char *Line :
       {"cc1plus: out of memory allocating 65536 bytes",
        "nvcc error   : 'cicc' died due to signal 9 (Kill signal)",
        "a.cu:1:1: fatal error: a.h: No such file or directory",
        "a.cu:9:1: internal compiler error: in tsubst",
        "a.cu:9:1: error: cannot write: No space left on device",
        "/scratch/a.stub.c:7:1: error: expected '}' at end of input"})
    EXPECT_FALSE(blamesCode(1, Fault + Line, "/scratch")) << Line;
}

} // namespace
} // namespace cuport

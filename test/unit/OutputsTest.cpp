#include "Verify/Outputs.h"
#include "Verify/Resources.h"

#include <gtest/gtest.h>

namespace cuport {
namespace {

using Runs = std::vector<std::string>;

std::string difference(const Runs &Reference, const Runs &Other) {
  auto Found = compareOutputs(Reference, Other, 1e-4);
  return Found ? Found->Reference + "|" + Found->Other : "none";
}

TEST(Outputs, NumbersHaveATolerance) {
  EXPECT_EQ(difference({"x =  1.00001"}, {"x = 1.00002"}), "none");
  EXPECT_EQ(difference({"error 1.2e-07"}, {"error 0"}), "none");
  EXPECT_EQ(difference({"x 1.001"}, {"x 1.002"}), "x 1.001|x 1.002");
  EXPECT_EQ(difference({"x 1.5"}, {"x nan"}), "x 1.5|x nan");
  EXPECT_EQ(difference({"x 1.5"}, {"x -1.5"}), "x 1.5|x -1.5");
}

TEST(Outputs, WholeNumbersHaveNone) {
  EXPECT_EQ(difference({"1000000"}, {"1000001"}), "1000000|1000001");
  EXPECT_EQ(difference({"0xe000001"}, {"0xe000002"}), "0xe000001|0xe000002");
}

TEST(Outputs, WhatVariesByItselfDoesNotCount) {
  Runs Reference = {"sum 4 at 12:30:01\nPASS", "sum 4 at 12:30:02\nPASS"};
  EXPECT_EQ(difference(Reference, {"sum 4 at 12:31:00\nPASS"}), "none");
  EXPECT_EQ(difference(Reference, {"sum 5 at 12:30:01\nPASS"}),
            "sum 4 at 12:30:01|sum 5 at 12:30:01");
  EXPECT_EQ(difference(Reference, {"sum 4 at 12:30:01\nFAIL"}), "PASS|FAIL");
  EXPECT_EQ(difference({"1\n2\n3", "1\n2\n4"}, {"7\n2\n5"}), "1|7");
  EXPECT_EQ(difference({"took 3", "took 3"}, {"took 4", "took 5"}), "none");
}

TEST(Outputs, TimingsDoNotCountEvenWhenTheyRepeat) {
  EXPECT_EQ(
      difference({"0.01 sec, 3 (us), 9 GB/s"}, {"0.02 sec, 4 (us), 8 GB/s"}),
      "none");
  EXPECT_EQ(difference({"3 steps"}, {"4 steps"}), "3 steps|4 steps");
}

TEST(Outputs, RandomNamesHideNoOtherLine) {
  Runs Reference = {"in /tmp/abc\nok", "in /tmp/def\nok"};
  EXPECT_EQ(difference(Reference, {"in /tmp/ghi\nok"}), "none");
  EXPECT_EQ(difference(Reference, {"in /tmp/g\nok\nbad", "in /tmp/h\nok\nbad"}),
            "|bad");
  EXPECT_EQ(difference(Reference, {"in /tmp/g", "in /tmp/h"}), "ok|");
}

KernelResources kernelWith(const std::string &Symbol, const std::string &Frame,
                           const std::string &Used) {
  KernelResources Kernels;
  readResources("a.cu",
                "ptxas info    : Compiling entry function '" + Symbol +
                    "' for 'sm_80'\n"
                    "ptxas info    : Function properties for " +
                    Symbol + "\n    " + Frame + "\nptxas info    : Used " +
                    Used +
                    "\nptxas info    : Function properties for _Z6helperv\n"
                    "    999 bytes stack frame, 999 bytes spill stores\n",
                Kernels);
  return Kernels;
}

TEST(Resources, OnlyLargeChangesAreReported) {
  ResourceComparison Found =
      compareResources(kernelWith("__nv_static_25__1f_4_a_cu_9e__Z1kv",
                                  "0 bytes stack frame, 0 bytes spill stores",
                                  "64 registers, 1024 bytes smem"),
                       kernelWith("_ZL1kv__intern__5a",
                                  "8 bytes stack frame, 40 bytes spill stores",
                                  "72 registers, 1024 bytes smem"));
  ASSERT_EQ(Found.Changes.size(), 1U);
  EXPECT_EQ(Found.Changes[0].Kernel.Name, "k()");
  EXPECT_EQ(Found.Changes[0].Resource, "spills");
  EXPECT_EQ(Found.Changes[0].Value, 40U);
}

} // namespace
} // namespace cuport

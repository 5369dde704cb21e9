#include "Basic/Limits.h"
#include "Basic/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace cuport {
namespace {

constexpr uint64_t GiB = uint64_t(1) << 30;

struct ControlGroups : testing::Test {
  void SetUp() override {
    ASSERT_FALSE(sys::fs::createUniqueDirectory("cuport-limits", Root));
  }
  void TearDown() override { ASSERT_FALSE(sys::fs::remove_directories(Root)); }

  void put(StringRef Name, StringRef Text) {
    std::string Path = (Root + "/" + Name).str();
    ASSERT_FALSE(sys::fs::create_directories(sys::path::parent_path(Path)));
    cantFail(writeFile(Path, Text));
  }
  void mountVersion2(StringRef Group) {
    put("proc/self/cgroup", ("0::" + Group + "\n").str());
    put("proc/self/mountinfo",
        "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
        "30 22 0:26 / /cg rw shared:4 - cgroup2 cgroup2 rw,nsdelegate\n");
  }
  unsigned jobs() { return affordableJobs(64, Root); }

  SmallString<128> Root;
};

TEST_F(ControlGroups, NothingKnownLimitsNothing) {
  EXPECT_EQ(memoryLimit(Root), UINT64_MAX);
  EXPECT_EQ(jobs(), 64U);
}

TEST_F(ControlGroups, AvailableMemoryCounts) {
  put("proc/meminfo", "MemTotal: 99999999 kB\nMemAvailable:    6291456 kB\n");
  EXPECT_EQ(memoryLimit(Root), 6 * GiB);
  EXPECT_EQ(jobs(), 4U);
  EXPECT_EQ(affordableJobs(2, Root), 2U);
}

TEST_F(ControlGroups, APartOfACoreIsAJob) {
  mountVersion2("/");
  put("cg/cpu.max", "250000 100000\n");
  EXPECT_EQ(jobs(), 3U);
}

TEST_F(ControlGroups, TheTightestOfNestedGroupsCounts) {
  mountVersion2("/pods/pod/box");
  put("cg/pods/cpu.max", "400000 100000\n");
  put("cg/pods/pod/cpu.max", "800000 100000\n");
  put("cg/pods/pod/box/cpu.max", "max 100000\n");
  put("cg/pods/other/cpu.max", "100000 100000\n");
  put("cg/pods/pod/memory.max", "17179869184\n");
  put("cg/pods/pod/box/memory.max", "max\n");
  EXPECT_EQ(memoryLimit(Root), 16 * GiB);
  EXPECT_EQ(jobs(), 4U);
  put("cg/pods/pod/box/memory.high", "536870912\n");
  EXPECT_EQ(memoryLimit(Root), GiB / 2);
  EXPECT_EQ(jobs(), 1U);
}

TEST_F(ControlGroups, Version1MountedFromWithinTheHierarchy) {
  put("proc/self/cgroup", "5:cpuset:/elsewhere\n4:cpu,cpuacct:/docker/c/step\n"
                          "3:memory:/docker/c\n0::/\n");
  put("proc/self/mountinfo",
      "31 22 0:27 / /set ro - cgroup cgroup rw,cpuset\n"
      "32 22 0:28 /docker/c /c\\040pu ro - cgroup cgroup rw,cpu,cpuacct\n"
      "33 22 0:29 /docker/c /memory ro - cgroup cgroup rw,memory\n");
  put("c pu/cpu.cfs_quota_us", "-1\n");
  put("c pu/cpu.cfs_period_us", "100000\n");
  put("memory/memory.limit_in_bytes", "9223372036854771712\n");
  EXPECT_EQ(jobs(), 64U);
  put("c pu/step/cpu.cfs_quota_us", "300000\n");
  put("c pu/step/cpu.cfs_period_us", "50000\n");
  EXPECT_EQ(jobs(), 6U);
  put("memory/memory.limit_in_bytes", "3221225472\n");
  EXPECT_EQ(jobs(), 2U);
}

TEST_F(ControlGroups, NonsenseIsNoLimit) {
  mountVersion2("/../outside");
  put("cg/cpu.max", "100000 0\n");
  put("cg/memory.max", "");
  put("proc/meminfo", "MemAvailable: much\n");
  EXPECT_EQ(jobs(), 64U);
}

} // namespace
} // namespace cuport

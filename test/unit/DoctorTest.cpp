// The rules whose failures need a machine unlike the test's, on made-up facts.

#include "Basic/Paths.h"
#include "Doctor/Rules.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <gmock/gmock.h>

#include <sys/resource.h>

using namespace cuport;
using namespace llvm;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

namespace {

Words lines(const Diagnoses &Found) {
  Words Lines;
  for (const Diagnosis &One : Found)
    Lines.push_back((One.Level == Severity::Error ? "error " : "note ") +
                    One.Check + ": " + One.Cause + "; " + One.Remedy);
  return Lines;
}

Subject subject(StringRef Line, StringRef File) {
  return {cantFail(describe(splitShellWords(Line), File, "/")), std::nullopt,
          std::nullopt, ""};
}

Words driverReport(GpuDriver Driver, const std::set<VersionTuple> &Used) {
  Machine Here;
  Here.Gpus = std::move(Driver);
  Here.Toolkits.emplace_back().Version = VersionTuple(12, 4);
  Diagnoses Found;
  judgeDriver(Here, Used, Found);
  return lines(Found);
}

GpuDriver driver(VersionTuple Cuda, int InitResult = 0) {
  return {true, Cuda, InitResult, "SOME_ERROR", {{"GPU", "sm_80"}}};
}

Words linkReport(StringRef Line) {
  Machine Here;
  Diagnoses Found;
  judgeLink(subject(Line, ""), ArrayRef(splitShellWords(Line)).drop_front(),
            Here, Found);
  return lines(Found);
}

Words optionReport(StringRef Line) {
  Subject Build = subject(Line, "a.cu");
  Build.Host = HostCompiler{"clang++", true, 22};
  Machine Here;
  Diagnoses Found;
  judgeOptions(Build, Here, Found);
  return lines(Found);
}

const VersionTuple Cuda12(12, 4);

TEST(Doctor, HavingNoGpuIsANote) {
  EXPECT_THAT(driverReport({}, {Cuda12}),
              ElementsAre(StartsWith("note cuport-no-gpu")));
  for (int NoDeviceOrStub : {100, 34})
    EXPECT_THAT(driverReport(driver(Cuda12, NoDeviceOrStub), {Cuda12}),
                ElementsAre(StartsWith("note cuport-no-gpu")));
}

TEST(Doctor, AnOldDriverBreaksOnlyABuildOfANewerMajorVersion) {
  EXPECT_THAT(driverReport(driver(VersionTuple(11, 8)), {Cuda12}),
              ElementsAre(StartsWith("error cuport-old-driver")));
  EXPECT_THAT(driverReport(driver(VersionTuple(11, 8)), {}),
              ElementsAre(StartsWith("note cuport-old-driver")));
  EXPECT_THAT(driverReport(driver(VersionTuple(12, 2)), {Cuda12}),
              ElementsAre(StartsWith("note cuport-old-driver")));
  EXPECT_THAT(driverReport(driver(VersionTuple(13, 0)), {Cuda12}), IsEmpty());
}

TEST(Doctor, AFailedInitPointsAtAddressSpace) {
  rlimit Before = {};
  ASSERT_EQ(getrlimit(RLIMIT_AS, &Before), 0);
  if (Before.rlim_cur != RLIM_INFINITY)
    GTEST_SKIP() << "address space is already limited";
  EXPECT_THAT(driverReport(driver(Cuda12, 2), {Cuda12}),
              ElementsAre(AllOf(StartsWith("error cuport-driver-init"),
                                HasSubstr("host runtime"))));
  EXPECT_THAT(driverReport(driver(Cuda12, 999), {}),
              ElementsAre(HasSubstr("nvidia-smi")));

  rlimit Capped = {rlim_t(1) << 50, Before.rlim_max};
  ASSERT_EQ(setrlimit(RLIMIT_AS, &Capped), 0);
  Words Report = driverReport(driver(Cuda12, 2), {});
  ASSERT_EQ(setrlimit(RLIMIT_AS, &Before), 0);
  EXPECT_THAT(Report, ElementsAre(HasSubstr("ulimit -v unlimited")));
}

TEST(Doctor, RpathInAPartialLinkBreaksOnlyApple) {
  EXPECT_THAT(linkReport("c++ -arch arm64 -r a.o -Wl,-rpath,/x"),
              ElementsAre(StartsWith("error cuport-partial-link-rpath")));
  EXPECT_THAT(linkReport("c++ -Wl,-r a.o -Xlinker -rpath -Xlinker /x"),
              ElementsAre(StartsWith("note cuport-partial-link-rpath")));
  EXPECT_THAT(linkReport("c++ -arch arm64 a.o -Wl,-rpath,/x"), IsEmpty());
}

TEST(Doctor, NamesAMissingOpenMPRuntime) {
  EXPECT_THAT(linkReport("c++ --target=arm64-apple-macos a.o -lgomp"),
              ElementsAre(AllOf(StartsWith("error cuport-missing-library"),
                                HasSubstr("-fopenmp"))));
}

TEST(Doctor, GivesTheOtherCompilersSpelling) {
  EXPECT_THAT(optionReport("clang++ -nvcc_options=ftz=true"),
              Contains(HasSubstr("with -fgpu-flush-denormals-to-zero")));
  EXPECT_THAT(optionReport("clang++ -nvcc_options=relaxed-constexpr"),
              Contains(HasSubstr("not needed")));
  EXPECT_THAT(optionReport("clang++ -Xcompiler -Wall,-fPIC"),
              Contains(HasSubstr("with -Wall -fPIC")));
  EXPECT_THAT(optionReport("clang++ -use_fast_math"),
              Contains(StartsWith("note cuport-nvcc-option")));
  EXPECT_THAT(optionReport("nvcc -fgpu-rdc"),
              Contains(HasSubstr("with -rdc=true")));
}

TEST(Doctor, NotesDefaultsThatChangeResults) {
  EXPECT_THAT(optionReport("clang++ -ffast-math"),
              ElementsAre(HasSubstr("multiply-add"), HasSubstr("denormals")));
  EXPECT_THAT(optionReport("nvcc -O2"), ElementsAre(HasSubstr("sqrtf")));
}

/// A toolkit of a few files, and compilers that are shell scripts.
class MadeUpMachine : public testing::Test {
protected:
  void SetUp() override {
    SmallString<128> Folder;
    ASSERT_FALSE(sys::fs::createUniqueDirectory("cuport-test", Folder));
    Root = realPath(Folder);
    write("kit/include/cuda.h", "#define CUDA_VERSION 12040\n");
    write("kit/include/crt/host_config.h", "#if __GNUC__ > 9\n");
    for (StringRef Part : {"include/cuda_runtime.h", "bin/ptxas",
                           "bin/fatbinary", "nvvm/libdevice/libdevice.10.bc"})
      write("kit/" + Part, "");
    Here.Toolkits = {toolkitAt(Root + "/kit").value()};
  }
  void TearDown() override { EXPECT_FALSE(sys::fs::remove_directories(Root)); }

  std::string write(const Twine &Name, StringRef Text) {
    std::string Path = absolutePath(Name.str(), Root);
    std::error_code Code =
        sys::fs::create_directories(sys::path::parent_path(Path));
    raw_fd_ostream(Path, Code) << Text;
    EXPECT_FALSE(sys::fs::setPermissions(Path, sys::fs::owner_all));
    return Path;
  }

  HostCompiler compiler(StringRef Name, unsigned Major,
                        const Twine &Says = "") {
    return {write(Name, ("#!/bin/sh\necho '" + Says + "'\n").str()),
            Name.contains("clang"), Major};
  }

  Words report(StringRef Line, const HostCompiler &Host) {
    Subject Build = subject(Line, "a.cu");
    Build.Host = Host;
    Build.Kit = Here.Toolkits.front();
    Diagnoses Found;
    judgeCudaPath(Build, Here, Found);
    judgeToolchain(Build, Here, Found);
    return lines(Found);
  }

  std::string Root;
  Machine Here;
};

TEST_F(MadeUpMachine, ReadsTheToolkitsOwnLimitOnGcc) {
  Here.Compilers = {compiler("g++-10", 10), compiler("g++-9", 9)};
  EXPECT_THAT(report("nvcc", Here.Compilers[0]),
              ElementsAre(AllOf(HasSubstr("refuses gcc 10"),
                                HasSubstr("-ccbin " + Root + "/g++-9"))));
  EXPECT_THAT(report("nvcc", Here.Compilers[1]), IsEmpty());
  EXPECT_THAT(report("nvcc -allow-unsupported-compiler", Here.Compilers[0]),
              IsEmpty());
}

TEST_F(MadeUpMachine, PointsToAToolkitOutsideClangsSearch) {
  EXPECT_THAT(report("clang++", compiler("clang++", 22)),
              ElementsAre(HasSubstr("use --cuda-path=" + Root + "/kit")));
}

TEST_F(MadeUpMachine, SeesShadowedAndMissingHeaders) {
  write("system/cuda_runtime.h", "");
  HostCompiler Clang =
      compiler("clang++", 22,
               "Found CUDA installation: " + Root +
                   "/kit, version 12.4\n#define _GLIBCXX_RELEASE 12\n#include "
                   "<...> search starts here:\n " +
                   Root + "/system\nEnd of search list.");
  EXPECT_THAT(report("clang++", Clang),
              ElementsAre(StartsWith("note cuport-shadowed-toolkit"),
                          StartsWith("error cuport-curand-header")));
  write("kit/include/" + CurandHeader, "");
  EXPECT_THAT(report("clang++ -isystem " + Root + "/kit/include", Clang),
              IsEmpty());
}

} // namespace

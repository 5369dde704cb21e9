#include "Command/Description.h"
#include "Basic/Process.h"
#include "Command/NvccOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Regex.h"

#include <gmock/gmock.h>

using namespace cuport;
using namespace llvm;
using testing::ElementsAre;
using testing::IsEmpty;

namespace {

Description read(StringRef Line, StringRef File = "a.cu") {
  return cantFail(describe(splitShellWords(Line), File, "/b"));
}

Words preprocessor(StringRef Line) {
  Words Options;
  for (const PreprocessorOption &Option : read(Line).Preprocessor)
    Options.push_back(Option.Name + " " + Option.Value);
  return Options;
}

Words architectures(StringRef Line) {
  Words Names;
  for (Architecture Arch : read(Line).Architectures)
    Names.push_back(Arch.name());
  return Names;
}

class NvccHelp : public testing::TestWithParam<const char *> {};

TEST_P(NvccHelp, EveryOptionIsInTheTableWithItsArity) {
  std::string Home = sys::Process::GetEnv("CUPORT_TOOLCHAINS")
                         .value_or(sys::Process::GetEnv("HOME").value_or("") +
                                   "/.cache/cuport-toolchains");
  std::string Nvcc = findProgram(Home + "/" + GetParam() + "/bin/nvcc");
  if (Nvcc.empty())
    GTEST_SKIP() << "CUDA " << GetParam() << " is not installed";

  std::string Help = outputOf({Nvcc, "--help"}).Text;
  Regex Heading("^(--[^ ]+) +(.*[^ ])? *\\((-[^ ]+)\\) *$");
  unsigned Count = 0;
  for (StringRef Line : split(Help, '\n')) {
    SmallVector<StringRef> Parts;
    if (!Heading.match(Line, &Parts))
      continue;
    ++Count;
    auto Arity = Parts[2].ends_with(",...") ? NvccOption::List
                 : Parts[2].empty()         ? NvccOption::Flag
                                            : NvccOption::Value;
    // The help omits -MF's value, and -gencode's commas separate no items.
    if (Parts[3] == "-MF" || Parts[3] == "-gencode")
      Arity = NvccOption::Value;
    for (StringRef Spelling : {Parts[1], Parts[3]}) {
      std::optional<NvccMatch> Match = matchNvccOption(Spelling);
      ASSERT_TRUE(Match && !Match->Joined) << Spelling.str();
      EXPECT_EQ(Match->Option->Takes, Arity) << Spelling.str();
    }
  }
  EXPECT_GT(Count, 120U);
}

INSTANTIATE_TEST_SUITE_P(Toolkits, NvccHelp,
                         testing::Values("12.1", "12.4", "12.9", "13.0"));

TEST(Description, RealSpellingsLeaveNothingBehind) {
  for (std::string Spelling :
       {"-forward-unknown-to-host-compiler -fPIC",
        "-x cu",
        "--generate-code=arch=compute_80,code=[compute_80,sm_80]",
        "-Xcompiler \"-Wall -Wextra\"",
        "-Werror all-warnings",
        "-gencode arch=compute_80,code=sm_80",
        "-arch sm_80",
        "-ccbin g++",
        "-m64",
        "-G",
        "--ptxas-options -v",
        "--threads 0",
        "-t0",
        "-maxrregcount=32",
        "-std c++14",
        "--generate-dependencies-with-compile",
        "--dependency-output a.d",
        "-c",
        "--compiler-options \"'-fPIC'\"",
        "-arch=native",
        "-arch=all",
        "-arch=all-major",
        "-gencode=arch=compute_90,code=lto_90",
        "-rdc=true",
        "-isystem=/x",
        "-ccbin=/usr/bin",
        "-nvcc_options=relaxed-constexpr",
        "-lineinfo",
        "-Xcudafe --diag_suppress=177",
        "-Xfatbin -compress-all",
        "-MD -MT a.o -MF a.d",
        "-use_fast_math",
        "-dc"}) {
    Description Command = read("nvcc " + Spelling + " -c a.cu -o a.o");
    EXPECT_THAT(Command.Inputs, ElementsAre("a.cu")) << Spelling;
    EXPECT_THAT(Command.Unknown, IsEmpty()) << Spelling;
    EXPECT_THAT(Command.Unforwarded, IsEmpty()) << Spelling;
    EXPECT_EQ(Command.Source, Language::Cuda) << Spelling;
  }
}

TEST(Description, NvccSplitsListsAndClangDoesNot) {
  EXPECT_THAT(preprocessor("nvcc -Ia,/c -DA,B=2 -isystem=d -U X"),
              ElementsAre("-I /b/a", "-I /c", "-D A", "-D B=2", "-isystem /b/d",
                          "-U X"));
  EXPECT_THAT(preprocessor(R"(nvcc '-DA=1\,2' '-DS="a,b"' '-I"x,y"')"),
              ElementsAre("-D A=1,2", "-D S=\"a,b\"", "-I /b/x,y"));
  EXPECT_THAT(preprocessor("clang++ -DA=1,2 -Ia,c -isystemd"),
              ElementsAre("-D A=1,2", "-I /b/a,c", "-isystem /b/d"));
}

TEST(Description, ReadsWhatNvccPassesToItsHost) {
  EXPECT_THAT(
      preprocessor("nvcc -Xcompiler -isystem -Xcompiler x "
                   "-Xcompiler=-DA,-iquote,y -Xcompiler '-DB -DC'"),
      ElementsAre("-isystem /b/x", "-D A", "-iquote /b/y", "-D B", "-D C"));
  Description Command = read("nvcc -Xcompiler -ffast-math,-fno-rtti");
  EXPECT_TRUE(Command.HostFastMath);
  EXPECT_FALSE(Command.Math.FastIntrinsics);
  EXPECT_THAT(Command.HostFlags, ElementsAre("-fno-rtti"));
}

TEST(Description, ReadsArchitectures) {
  EXPECT_THAT(architectures("nvcc -gencode arch=compute_70,code=sm_75 "
                            "--generate-code=code=[sm_90a],arch=compute_90a"),
              ElementsAre("sm_70", "sm_90a"));
  EXPECT_THAT(architectures("clang++ --offload-arch=sm_70,sm_80 "
                            "--no-cuda-gpu-arch=sm_70"),
              ElementsAre("sm_80"));
  EXPECT_THAT(architectures("nvcc -arch=native"), IsEmpty());
  EXPECT_THAT(architectures("nvcc -arch=sm_70 -arch=sm_80"),
              ElementsAre("sm_80"));
}

TEST(Description, SkipsLaunchers) {
  for (std::string Prefix : {"ccache", "/bin/sccache", "env A=1 ccache",
                             "cd /b && B=2", "cmake -E env A=1"}) {
    Description Command = read(Prefix + " /c/nvcc -c a.cu && touch done");
    EXPECT_EQ(Command.Program, "/c/nvcc") << Prefix;
    EXPECT_THAT(Command.Inputs, ElementsAre("a.cu")) << Prefix;
  }
}

TEST(Description, TheCommandDecidesTheLanguage) {
  EXPECT_EQ(read("nvcc -x cu", "k.cu.cc").Source, Language::Cuda);
  EXPECT_EQ(read("clang++ -xcuda", "k.cu.cc").Source, Language::Cuda);
  EXPECT_EQ(read("nvcc", "k.cu.cc").Source, Language::Cxx);
  EXPECT_EQ(read("nvcc", "k.c").Source, Language::C);
  EXPECT_EQ(read("g++", "k.c").Source, Language::Cxx);
  EXPECT_EQ(read("g++ -x c++", "k.cu").Source, Language::Cxx);
  EXPECT_EQ(read("nvcc", "k.o").Source, Language::Other);
  EXPECT_EQ(read("nvcc -dlink", "k.cu").Source, Language::Other);
}

TEST(Description, AnExplicitSettingOverridesFastMath) {
  DeviceMath Math = read("nvcc --ftz=false --use_fast_math").Math;
  EXPECT_EQ(Math.FlushToZero, false);
  EXPECT_EQ(Math.PreciseDivision, false);
}

TEST(Description, UsersFlagsMayBeInEitherDialect) {
  auto With = [](const Words &Flags) {
    return cantFail(describe({compilerForFlags(Flags)}, "a.cu", "/b", Flags));
  };
  EXPECT_EQ(With({"-DA=1,2"}).Preprocessor.size(), 1U);
  EXPECT_EQ(With({"-DA,B", "-arch=sm_80"}).Preprocessor.size(), 2U);
  EXPECT_EQ(With({"--cuda-gpu-arch=sm_80"}).Written, OptionStyle::Clang);
  EXPECT_EQ(With({"-Werror", "-DA"}).Preprocessor.size(), 1U);
}

TEST(Words, SplitsAsAShellDoes) {
  EXPECT_THAT(splitShellWords(R"(a\ b 'c\d' "e\"\f" '' g'h'"i")"
                              " \\\r\nj\r\n"),
              ElementsAre("a b", "c\\d", "e\"\\f", "", "ghi", "j"));
}

} // namespace

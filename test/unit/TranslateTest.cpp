#include "Basic/Files.h"
#include "Command/Invocation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <gmock/gmock.h>

#include <random>

using namespace cuport;
using namespace llvm;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

namespace {

/// Installs nothing: only the layout matters to a command.
class Translate : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(sys::fs::createUniqueDirectory("cuport-test", Root));
    ASSERT_FALSE(sys::fs::real_path(std::string(Root), Root));
    ASSERT_FALSE(sys::fs::create_directory(Root + "/bin"));
    Kit.Version = VersionTuple(13, 0);
    Kit.Root = std::string(Root);
    Kit.Nvcc = Kit.Root + "/bin/nvcc";
    Kit.IncludeDirs = {Kit.Root + "/include"};
  }
  void TearDown() override { EXPECT_FALSE(sys::fs::remove_directories(Root)); }

  Entry entry(const Words &Command, const Words &Extra = {}) {
    Entry File;
    File.File = "/b/a.cu";
    File.Command = cantFail(describe(Command, File.File, Root, Extra));
    File.IsCuda = true;
    File.Host = {"g++", File.Command.Written == OptionStyle::Clang, 22};
    File.Kit = std::make_shared<Toolkit>(Kit);
    // The loader takes the toolkit's folder out in the same way.
    erase(File.Command.Preprocessor,
          PreprocessorOption{"-isystem", Kit.headers()});
    return File;
  }

  Invocation invoke(const Entry &File, Driver To, const Toolkit &With) {
    bool IsClang = To == Driver::Clang;
    InstalledToolchain Chain{{To, With.Version, IsClang ? 22U : 0U},
                             With,
                             {IsClang ? "clang++" : "g++", IsClang, 22}};
    return cantFail(invocationFor(File, Chain, "o"));
  }

  Words translate(const Words &Command, Driver To) {
    return invoke(entry(Command), To, Kit).Command;
  }

  /// The words between the program and the input.
  std::string options(StringRef Line, Driver To, const Toolkit &With) {
    Words Command = invoke(entry(splitShellWords(Line)), To, With).Command;
    return join(ArrayRef(Command).drop_front().drop_back(3), " ");
  }

  /// Everything that a translation must keep.
  Words meaning(const Words &Command) {
    Description Read = entry(Command).Command;
    const DeviceMath &Math = Read.Math;
    Words Facts = {Read.Standard, Read.Optimization};
    for (Architecture Arch : Read.Architectures)
      Facts.push_back(Arch.name());
    for (bool Fact :
         {Read.Relocatable, Read.PerThreadStream, Read.HostFastMath,
          Math.FastIntrinsics, Math.FlushToZero.value_or(false),
          Math.PreciseDivision.value_or(true), Math.FuseMultiply.value_or(true),
          Math.PreciseSqrt.value_or(Read.Written == OptionStyle::Nvcc)})
      Facts.emplace_back(Fact ? "on" : "off");
    for (const PreprocessorOption &Option : Read.Preprocessor)
      Facts.push_back(Option.Name + Option.Value);
    append_range(Facts, Read.HostFlags);
    return Facts;
  }

  SmallString<128> Root;
  Toolkit Kit;
};

Words randomCommand(std::mt19937 &Random, StringRef Start,
                    ArrayRef<StringRef> Choices) {
  Words Command = splitShellWords(Start);
  for (unsigned Count = Random() % 8; Count; --Count)
    append_range(Command, splitShellWords(Choices[Random() % Choices.size()]));
  return Command;
}

TEST_F(Translate, NvccCommandsKeepTheirMeaningThereAndBack) {
  const StringRef Choices[] = {"-DA,B=2",
                               "'-DS=\"a,b\"'",
                               "-UA",
                               "-Ia,b",
                               "-isystem=c",
                               "-include p.h",
                               "-O2",
                               "-std c++20",
                               "-dc",
                               "-gencode arch=compute_90a,code=sm_90a",
                               "-rdc=false",
                               "--use_fast_math",
                               "--ftz=true",
                               "--ftz=false",
                               "-prec-div=false",
                               "-prec-sqrt=false",
                               "--fmad=false",
                               "--default-stream per-thread",
                               "-Xcompiler -ffast-math,-fno-rtti"};
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 Random(1);
  for (unsigned Round = 0; Round < 300; ++Round) {
    Words Command =
        randomCommand(Random, "nvcc -std=c++17 -arch=sm_86", Choices);
    SCOPED_TRACE(join(Command, " "));
    Words AsClang = translate(Command, Driver::Clang);
    Words Expected = meaning(Command);
    ASSERT_EQ(meaning(translate(Command, Driver::Nvcc)), Expected);
    ASSERT_EQ(meaning(AsClang), Expected);
  }
}

TEST_F(Translate, AnyMacroOrFolderSurvivesNvccsQuoting) {
  constexpr StringLiteral Letters = "ab \n\f,\\\"'$`(=";
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 Random(2);
  for (unsigned Round = 0; Round < 500; ++Round) {
    std::string Text = "x";
    for (unsigned Count = Random() % 8; Count; --Count)
      Text += Letters[Random() % Letters.size()];
    std::string Folder = "/" + Text;
    // nvcc has no way to spell a double quote in a path.
    erase(Folder, '"');
    Words Command = {"clang++", "-DA=" + Text, "-I" + Folder, "-iquote",
                     Folder};
    Description After = entry(translate(Command, Driver::Nvcc)).Command;
    ASSERT_TRUE(After.Preprocessor == entry(Command).Command.Preprocessor)
        << Text;
  }
}

TEST_F(Translate, AValueNeverStandsAloneLikeAShellsOperator) {
  EXPECT_THAT(translate({"clang++", "-include&&", "a.cu"}, Driver::Nvcc),
              Contains("-include=&&"));
}

TEST_F(Translate, ClangsFastMathKeepsDenormals) {
  EXPECT_THAT(
      translate({"clang++", "-ffast-math", "-std=gnu++2a"}, Driver::Nvcc),
      IsSupersetOf({"--use_fast_math", "--ftz=false", "-std=c++20",
                    "--expt-relaxed-constexpr", "--extended-lambda"}));
}

TEST_F(Translate, ACommandKeepsItsOwnWords) {
  for (std::string Line :
       {"-arch sm_60 -Werror all-warnings -std c++11 -Ia,b -dc", "-ptx",
        "--frobnicate -Xcompiler -Wall,-isystem -Xcompiler x -cubin",
        "-ccbin g++ -gencode arch=compute_75,code=sm_80 -arch=all -c"})
    EXPECT_EQ(options("nvcc " + Line + " a.cu -o a.o", Driver::Nvcc, Kit),
              Line);
  std::string Line = "--cuda-path=" + Kit.Root + " -Werror -Wshadow-all -c";
  EXPECT_EQ(options("clang++ " + Line + " a.cu", Driver::Clang, Kit), Line);
}

TEST_F(Translate, OnlyOutputsAndTheLinkStepAreTakenOut) {
  EXPECT_EQ(options("nvcc -MD -MF a.d -keep -run a.cu b.cu -lm -O2 "
                    "-Xcompiler -Wall,-MMD,-save-temps -odir x",
                    Driver::Nvcc, Kit),
            "-O2 -Xcompiler=-Wall -c");
  cantFail(writeFile((Root + "/plain").str(), "-DA -w"));
  cantFail(writeFile((Root + "/writes").str(), "-DB -o x"));
  EXPECT_EQ(options("nvcc -optf plain -optf writes -c", Driver::Nvcc, Kit),
            "-optf plain -DB -c");
}

TEST_F(Translate, TheToolkitsFoldersFollowTheTarget) {
  Toolkit Other = Kit;
  Other.IncludeDirs = {"/other/include"};
  EXPECT_EQ(options("nvcc -ccbin g++ -I/x,include -isystem include/cccl -c",
                    Driver::Nvcc, Other),
            "-ccbin g++ -I/x -I/other/include -isystem=/other/include/cccl -c");
}

TEST_F(Translate, WarningsActionsAndArchitecturesCrossOver) {
  EXPECT_THAT(
      translate(splitShellWords("nvcc -Werror all-warnings -dc -Xptxas -v,-O1 "
                                "-Xcompiler -Wall -arch=all-major"),
                Driver::Clang),
      AllOf(IsSupersetOf({"-Werror", "-Wall", "-fgpu-rdc", "-O1",
                          "--cuda-gpu-arch=sm_75", "--cuda-gpu-arch=sm_120"}),
            Not(Contains("-D__CUDACC_RDC__"))));
  EXPECT_EQ(options("clang++ -Werror -Wall -std=c++2b --offload-arch=sm_60 "
                    "-Xcuda-ptxas --maxrregcount=9 --cuda-device-only -S",
                    Driver::Nvcc, Kit),
            "-ccbin g++ -Werror=all-warnings -Xcompiler=-Wall -std=c++23 "
            "-maxrregcount=9 -gencode=arch=compute_60,code=sm_60 "
            "--expt-relaxed-constexpr --extended-lambda -ptx");
}

TEST_F(Translate, NamesWhatHasNoCounterpart) {
  auto Lost = [&](StringRef Line, Driver To) {
    return invoke(entry(splitShellWords(Line)), To, Kit).Untranslated;
  };
  StringRef Nvcc = "nvcc -Xcudafe --x -Xcompiler -Wall,-fno-gnu-unique -t0 -c";
  EXPECT_THAT(Lost(Nvcc, Driver::Clang),
              ElementsAre("-Xcudafe --x", "-fno-gnu-unique"));
  EXPECT_THAT(Lost(Nvcc, Driver::Nvcc), IsEmpty());
  EXPECT_THAT(
      Lost("clang++ -fgpu-defer-diag -Wshadow-all -fsyntax-only", Driver::Nvcc),
      ElementsAre("-fgpu-defer-diag", "-Wshadow-all", "-fsyntax-only"));
}

TEST_F(Translate, AddedFlagsAreRespelledForTheCompiler) {
  Entry File =
      entry({"nvcc", "-c"}, {"-DA=1,2", "-fno-rtti", "--offload-arch=sm_80"});
  EXPECT_THAT(invoke(File, Driver::Nvcc, Kit).Command,
              IsSupersetOf({"-DA=1\\,2", "-Xcompiler=-fno-rtti",
                            "-gencode=arch=compute_80,code=sm_80"}));
}

TEST_F(Translate, FilesBuiltAlikeAreAnalysedAlike) {
  auto Arguments = [&](const std::string &Name) {
    return analysisArguments(
        entry(splitShellWords("nvcc -DA -MD -MF " + Name + ".d -MT " + Name +
                              " -c " + Name + ".cu -o " + Name + ".o")),
        Side::Device);
  };
  EXPECT_EQ(Arguments("a"), Arguments("b"));
}

TEST_F(Translate, AnalysisLoadsAndWritesNothing) {
  Words Plain = analysisArguments(entry({"clang++"}), Side::Host);
  EXPECT_EQ(analysisArguments(
                entry(splitShellWords(
                    "clang++ -Xclang -load -Xclang p.so -fplugin=p.so "
                    "-fpass-plugin=p.so -MJ x -save-temps -ftime-trace -o y "
                    "-fno-gnu-unique -mindirect-branch=thunk -Wp,-MD,z")),
                Side::Host),
            Plain);
  EXPECT_THAT(Plain, Not(Contains("-D__cuport_nvcc")));
  EXPECT_THAT(analysisArguments(entry({"clang++", "-Werror"}), Side::Host),
              Not(Contains("-Werror")));
}

TEST_F(Translate, ChecksLearnWhatNvccWasTold) {
  EXPECT_THAT(
      analysisArguments(
          entry(splitShellWords("nvcc -dc --expt-extended-lambda "
                                "-expt-relaxed-constexpr "
                                "-static-global-template-stub false")),
          Side::Host),
      IsSupersetOf({"-D__cuport_nvcc", "-D__cuport_nvcc_extended_lambda",
                    "-D__cuport_nvcc_expt_relaxed_constexpr",
                    "-D__cuport_nvcc_relocatable_device_code",
                    "-D__cuport_nvcc_static_global_template_stub=false"}));
}

TEST(Architecture, TakesTheNewestThatTheToolchainKnows) {
  Toolchain Nvcc13{Driver::Nvcc, VersionTuple(13, 0)},
      Clang16{Driver::Clang, VersionTuple(12, 4), 16};
  EXPECT_EQ(chooseArchitecture({}, Nvcc13).name(), "sm_75");
  EXPECT_EQ(chooseArchitecture({{60}}, Nvcc13).name(), "sm_75");
  EXPECT_EQ(chooseArchitecture({{120, 'f'}, {80}}, Nvcc13).name(), "sm_120f");
  EXPECT_EQ(nearestKnownToClang({120, 'f'}, 22).name(), "sm_120a");
  EXPECT_EQ(nearestKnownToClang({120}, 19).name(), "sm_90");
  EXPECT_EQ(chooseArchitecture({{120}, {80}}, Clang16).name(), "sm_80");
  EXPECT_EQ(chooseArchitecture({{90, 'a'}}, Clang16).name(), "sm_90");
}

} // namespace

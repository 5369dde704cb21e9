// Holds the table of architectures to the installed compilers.

#include "Toolchain/Architecture.h"
#include "Basic/Process.h"
#include "Toolchain/DeviceFunctions.h"
#include "Toolchain/Toolkit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"

#include <gtest/gtest.h>

#include <set>

using namespace cuport;
using namespace llvm;

namespace {

using Names = std::set<std::string>;

std::string toolkitFolder(StringRef Version) {
  return sys::Process::GetEnv("CUPORT_TOOLCHAINS")
             .value_or(sys::Process::GetEnv("HOME").value_or("") +
                       "/.cache/cuport-toolchains") +
         "/" + Version.str();
}

/// The architectures whose numbers follow \p Start in \p Text.
Names namesAfter(StringRef Start, StringRef Text) {
  Names Found;
  for (StringRef Rest : drop_begin(split(Text, Start)))
    Found.insert("sm_" + Rest.take_while(isAlnum).str());
  return Found;
}

Names namesOf(ArrayRef<Architecture> List) {
  Names Found;
  for (Architecture Arch : List)
    Found.insert(Arch.name());
  return Found;
}

class NvccArchitectures : public testing::TestWithParam<const char *> {};

TEST_P(NvccArchitectures, AreThoseOfTheTable) {
  std::optional<Toolkit> Kit = toolkitAt(toolkitFolder(GetParam()));
  if (!Kit)
    GTEST_SKIP() << "CUDA " << GetParam() << " is not installed";
  Toolchain Chain{Driver::Nvcc, Kit->Version};
  auto CompiledFor = [&](const std::string &Option) {
    return namesAfter(
        "-arch compute_",
        outputOf({Kit->Nvcc, Option, "--dryrun", "-c", "-x", "cu", "/dev/null"})
            .Text);
  };
  EXPECT_EQ(CompiledFor("-w"), namesOf(defaultArchitecture(Chain)));
  EXPECT_EQ(CompiledFor("-arch=all"), namesOf(allArchitectures(Chain, false)));
  EXPECT_EQ(CompiledFor("-arch=all-major"),
            namesOf(allArchitectures(Chain, true)));

  std::vector<Architecture> Known;
  for (unsigned Number = 0; Number < 200; ++Number)
    for (char Suffix : {'\0', 'a', 'f'})
      if (compilesFor(Chain, {Number, Suffix}))
        Known.push_back({Number, Suffix});
  EXPECT_EQ(namesAfter("'sm_", outputOf({Kit->Nvcc, "--help"}).Text),
            namesOf(Known));
}

TEST_P(NvccArchitectures, WritesThePtxOfTheTable) {
  std::optional<Toolkit> Kit = toolkitAt(toolkitFolder(GetParam()));
  if (!Kit)
    GTEST_SKIP() << "CUDA " << GetParam() << " is not installed";
  unsigned Version = ptxVersionOf({Driver::Nvcc, Kit->Version});
  std::string Refusal = outputOf({toolkitFolder(GetParam()) + "/bin/ptxas",
                                  "-ias", ".version 99.0 .target sm_75"})
                            .Text;
  EXPECT_TRUE(StringRef(Refusal).contains("'" + utostr(Version / 10) + "." +
                                          utostr(Version % 10) + "'"))
      << Refusal;
}

INSTANTIATE_TEST_SUITE_P(Toolkits, NvccArchitectures,
                         testing::Values("12.1", "12.4", "12.9", "13.0"));

class ClangArchitectures : public testing::TestWithParam<unsigned> {};

TEST_P(ClangArchitectures, AreThoseOfTheTable) {
  std::string Clang = findProgram("clang++-" + utostr(GetParam()));
  std::optional<Toolkit> Kit =
      toolkitAt(toolkitFolder(GetParam() >= 21 ? "13.0" : "12.4"));
  if (Clang.empty() || !Kit)
    GTEST_SKIP() << "the toolchain is not installed";
  Toolchain Chain{Driver::Clang, Kit->Version, GetParam()};
  auto Run = [&](const std::string &Option) {
    return outputOf({Clang, cantFail(Kit->clangFlags()).front(), Option,
                     "-nocudainc", "--cuda-device-only", "-S", "-o", "-", "-x",
                     "cuda", "/dev/null"});
  };
  EXPECT_EQ(namesAfter("\"-target-cpu\" \"sm_", Run("-###").Text),
            namesOf(defaultArchitecture(Chain)));
  for (StringRef Name : {"sm_88", "sm_90a", "sm_100f", "sm_103", "sm_110"})
    EXPECT_EQ(Run("--cuda-gpu-arch=" + Name.str()).Passed,
              compilesFor(Chain, *Architecture::parse(Name)))
        << Name.str();
}

INSTANTIATE_TEST_SUITE_P(Clangs, ClangArchitectures,
                         testing::Values(16, 19, 22));

} // namespace

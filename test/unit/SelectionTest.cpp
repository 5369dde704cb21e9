#include "Verify/Selection.h"

#include <gmock/gmock.h>

using namespace cuport;
using llvm::VersionTuple;
using testing::HasSubstr;

/// gcc and clang 16, 19 and 22 with each toolkit.
static std::vector<InstalledToolchain>
installed(std::initializer_list<VersionTuple> Versions) {
  std::vector<Toolkit> Kits;
  for (VersionTuple Version : Versions)
    Kits.push_back(
        {Version, "/no", "/no/nvcc", {"/no/include"}, "/no", "", ""});
  return pairUp(Kits, {{"g++", false, 12},
                       {"clang++", true, 16},
                       {"clang++", true, 19},
                       {"clang++", true, 22}});
}

static std::string names(llvm::Expected<Selection> Chosen) {
  if (!Chosen)
    return toString(Chosen.takeError());
  std::string Text;
  for (const ChosenToolchain &Chain : Chosen->Toolchains)
    Text += Chain.Id.name() + (Chain.OnlyForOwners ? "(own) " : " ");
  for (const std::string &Name : Chosen->Missing)
    Text += "-" + Name + " ";
  return Text;
}

static std::string named(llvm::StringRef List) {
  return names(selectNamed(cantFail(Targets::parse(List)),
                           installed({VersionTuple(12, 1), VersionTuple(12, 9),
                                      VersionTuple(13, 0)})));
}

TEST(Selection, AFamilyMeansEveryWorkingMatchOnce) {
  EXPECT_EQ(named("clang19,nvcc12+gcc,nvcc12.9+gcc"),
            "nvcc12.1+gcc nvcc12.9+gcc clang19+cuda12.1 clang19+cuda12.9 ");
}

TEST(Selection, RefusesANamedTargetThatIsMissingOrCannotWork) {
  EXPECT_THAT(named("nvcc13,nvcc12.4,clang19+cuda13"),
              HasSubstr("installed for nvcc12.4, clang19+cuda13;"));
}

TEST(Selection, TheDefaultIsTheNewestOfEachKindAndTheCommandsOwn) {
  Entry File;
  File.Own = Toolchain{Driver::Nvcc, VersionTuple(12, 1), 0};
  EXPECT_EQ(names(selectDefault(
                File, installed({VersionTuple(12, 9), VersionTuple(12, 1)}))),
            "nvcc12.1+gcc(own) nvcc12.9+gcc nvcc12.9+clang22 clang19+cuda12.9 "
            "clang22+cuda12.9 -nvcc13+gcc -nvcc13+clang ");
}

TEST(Selection, NoToolchainIsNeverAPass) {
  EXPECT_THAT(names(selectDefault({}, {})), HasSubstr("none of the default"));
}

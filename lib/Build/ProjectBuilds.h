#pragma once

#include "Build/BuildTree.h"
#include "Toolchain/Installed.h"
#include "Verify/Resources.h"

#include "llvm/Support/JSON.h"

namespace cuport {

class Scratch;

/// How the project's own build fared with one toolchain.
struct ProjectResult {
  enum class State {
    Passed,
    OutputDiffers,
    TestsFailed,
    BuildFailed,
    Unfinished
  } End = State::Passed;
  /// The build's own words on a failure.
  std::string Complaint;
  /// What the stand-in had to leave out.
  Words Warnings;
  KernelResources Kernels;
  /// The exit status of the tests, if they ran.
  std::optional<int> TestStatus;
  /// What the tests printed, for each time that they passed.
  Words Outputs;
  /// The toolchain whose output that was compared with, or "".
  std::string Reference;
};

struct ProjectSettings {
  /// The shell command that runs the tests, or "".
  std::string Tests;
  /// How far the numbers that they print may differ; see compareOutputs.
  double Tolerance = 0;
  unsigned Jobs = 1;
  /// The path of cuport-nvcc.
  std::string StandIn;
};

/// The project's own build and tests, with each toolchain in a scratch copy.
class ProjectBuilds {
public:
  /// The first of \p Chains that passes the tests gives the output that the
  /// others must have.
  ProjectBuilds(BuildTree Tree, std::vector<InstalledToolchain> Chains,
                ProjectSettings Settings)
      : Tree(std::move(Tree)), Chains(std::move(Chains)),
        Settings(std::move(Settings)) {}

  /// Adds a column to the table, for the files with \p Edited laid over them.
  void run(llvm::StringRef Title, const Overlay &Edited = {});

  /// Whether every toolchain passed in the last column.
  bool passed() const;
  /// Whether one got further in the first column than in the last.
  bool regressed() const;
  bool isUnfinished() const;

  std::string text() const;
  llvm::json::Array json() const;

private:
  /// \p Earlier has the results of the toolchains before this one.
  llvm::Error build(const InstalledToolchain &Chain, const Overlay &Edited,
                    llvm::ArrayRef<ProjectResult> Earlier,
                    ProjectResult &Result) const;
  void test(const Scratch &Copy, const Words &Variables,
            llvm::ArrayRef<ProjectResult> Earlier, ProjectResult &Result) const;
  /// The row whose kernels those of \p Row are compared with.
  std::optional<size_t> baselineOf(size_t Row) const;
  std::string resourceText(size_t Row) const;
  llvm::json::Value resourceJson(size_t Row, size_t Baseline) const;
  const std::vector<ProjectResult> &latest() const {
    return Columns.back().second;
  }

  BuildTree Tree;
  std::vector<InstalledToolchain> Chains;
  ProjectSettings Settings;
  std::vector<std::pair<std::string, std::vector<ProjectResult>>> Columns;
};

} // namespace cuport

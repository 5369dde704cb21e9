#pragma once

#include "Build/BuildTree.h"
#include "Toolchain/Installed.h"

#include "llvm/Support/JSON.h"

namespace cuport {

/// How the project's own build fared with one toolchain.
struct ProjectResult {
  enum class State { Passed, TestsFailed, BuildFailed, Unfinished } End;
  /// The build's own words on a failure.
  std::string Complaint;
};

/// The project's own build and tests, with each toolchain in a scratch copy.
class ProjectBuilds {
public:
  /// Each of \p Chains is an nvcc. \p Tests may be empty.
  ProjectBuilds(BuildTree Tree, std::vector<InstalledToolchain> Chains,
                std::string Tests, unsigned Jobs)
      : Tree(std::move(Tree)), Chains(std::move(Chains)),
        Tests(std::move(Tests)), Jobs(Jobs) {}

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
  ProjectResult build(const InstalledToolchain &Chain,
                      const Overlay &Edited) const;

  BuildTree Tree;
  std::vector<InstalledToolchain> Chains;
  std::string Tests;
  unsigned Jobs;
  std::vector<std::pair<std::string, std::vector<ProjectResult>>> Columns;
};

} // namespace cuport

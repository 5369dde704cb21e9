#pragma once

#include "Analysis/Analyze.h"
#include "Rewrite/Workspace.h"

#include <functional>

namespace cuport {

/// What is wrong with the files as they stand.
struct Survey {
  std::vector<Finding> Findings;
  std::set<Problem> Problems;
};

/// Analyses tasks, applies their fixes in memory, and analyses them again.
class Repair {
public:
  /// Whether the user wants to hear of a task's finding.
  using Filter = std::function<bool(const Task &, const Finding &)>;

  /// Does the first analysis.
  Repair(std::vector<Task> Jobs, AnalysisSettings Settings, Filter Shows);

  /// The wanted findings of the latest analysis.
  std::vector<Finding> findings() const;

  /// Applies the wanted fixes that are at most as risky as \p Riskiest, in
  /// rounds, until nothing changes. Returns them, placed as they first were.
  std::vector<Finding> fixAll(FixSafety Riskiest);

  /// findings(), then those which they hide, and the errors that no finding
  /// explains. It learns both by trying every fix on a copy.
  Survey survey() const;

  const Workspace &files() const { return Files; }
  llvm::ArrayRef<Task> tasks() const { return Jobs; }
  llvm::ArrayRef<TaskResult> results() const { return Results; }

private:
  using Identity = std::tuple<std::string, unsigned, std::string, std::string>;

  Identity identityOf(const Finding &Found) const;
  /// Merges the findings that \p Takes accepts.
  std::vector<Finding> gather(const Filter &Takes) const;
  llvm::Error checkCurrent(llvm::StringRef Path) const;
  std::vector<size_t> tasksReading(llvm::ArrayRef<const Finding *> Fixes) const;
  /// Applies \p Fixes and analyses what they touch. If that breaks a file which
  /// had no error, it takes the round back, refuses the culprits and says so.
  bool tryRound(llvm::ArrayRef<const Finding *> Fixes);

  std::vector<Task> Jobs;
  AnalysisSettings Settings;
  Filter Shows;
  Workspace Files;
  std::vector<TaskResult> Results;
  /// Fixes that are not to be tried again, each with the reason.
  std::map<Identity, std::string> Refused;
  std::set<Problem> Problems;
};

} // namespace cuport

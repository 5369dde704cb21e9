#pragma once

#include "Analysis/Analyze.h"
#include "Rewrite/Workspace.h"

#include "llvm/ADT/StringSet.h"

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
  /// Further tasks that read these files, each given only once. Their findings
  /// are not reported, but a fix has to suit them too.
  using WitnessFinder =
      llvm::function_ref<std::vector<Task>(const llvm::StringSet<> &)>;

  /// Does the first analysis.
  Repair(std::vector<Task> Jobs, AnalysisSettings Settings, Filter Shows);

  /// The wanted findings of the latest analysis.
  std::vector<Finding> findings() const { return gather(Shows); }

  /// Applies the wanted fixes that are at most as risky as \p Riskiest, in
  /// rounds, until nothing changes. Returns them, placed as they first were.
  std::vector<Finding> fixAll(FixSafety Riskiest, WitnessFinder FindWitnesses);

  /// \p Found, in which only the fixes of a first round keep their edits. They
  /// have been tried on a copy.
  std::vector<Finding> firstRound(std::vector<Finding> Found,
                                  FixSafety Riskiest) const;

  /// findings(), then those which they hide, and the errors that no finding
  /// explains. It learns both by trying every fix on a copy.
  Survey survey() const;

  const Workspace &files() const { return Files; }
  llvm::ArrayRef<Task> tasks() const {
    return llvm::ArrayRef(Jobs).drop_back(WitnessCount);
  }

private:
  using Identity = std::tuple<std::string, unsigned, std::string, std::string>;
  using Fixes = std::vector<const Finding *>;

  Identity identityOf(const Finding &Found) const;
  void withdrawRefused(std::vector<Finding> &All) const;
  /// Merges the findings that \p Takes accepts.
  std::vector<Finding> gather(const Filter &Takes) const;
  /// Those of \p Paths that no longer have the text that was analysed.
  llvm::StringSet<> staleAmong(const llvm::StringSet<> &Paths) const;
  /// The fixes of \p All that make the next round.
  Fixes choose(llvm::ArrayRef<Finding> All, FixSafety Riskiest,
               const llvm::StringSet<> &Barred = {}) const;
  llvm::StringSet<> unwritable(const llvm::StringSet<> &Paths);

  /// Applies \p Round and analyses what it touches. If that breaks a file which
  /// had no error, writes text that has one, or leaves a hazard in need of the
  /// same fix, it takes the round back and refuses the culprits.
  bool tryRound(const Fixes &Round);
  /// Refuses the fixes of \p Round that gave a task \p Errors.
  void blame(const Fixes &Round, size_t Index, llvm::ArrayRef<Note> Errors,
             const Workspace &Trial);
  void refuseFutile(const Fixes &Round, llvm::ArrayRef<TaskResult> Fresh,
                    const Workspace &Trial);

  /// The witnesses come last.
  std::vector<Task> Jobs;
  size_t WitnessCount = 0;
  AnalysisSettings Settings;
  Filter Shows;
  Workspace Files;
  std::vector<TaskResult> Results;
  /// Fixes that are not to be tried again, each with the reason.
  std::map<Identity, std::string> Refused;
  std::set<Problem> Problems;
};

} // namespace cuport

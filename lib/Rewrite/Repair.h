#pragma once

#include "Analysis/Analyze.h"
#include "Analysis/Cover.h"
#include "Rewrite/Refusals.h"
#include "Rewrite/Workspace.h"

#include "llvm/ADT/StringSet.h"

#include <functional>

namespace cuport {

/// What is wrong with the files as they stand.
struct Survey {
  std::vector<Finding> Findings;
  std::set<Problem> Problems;
  /// Errors on which nvcc has not been heard yet.
  std::vector<Refusal> Refusals;
  Coverage Covered;
};

/// Which fixes to apply.
struct FixChoice {
  FixSafety Riskiest = FixSafety::Safe;
  /// Is given a finding, and where that stood at the start.
  std::function<bool(const Finding &, const Place &)> Picks =
      [](const Finding &, const Place &) { return true; };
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

  /// Makes a task for the same file with another view.
  using TaskMaker = std::function<Task(const Task &, const Variant &)>;

  /// Does the first analysis: of \p Jobs, and of what branches they skip.
  /// \p Unsaved stands in for files on the disk.
  Repair(llvm::ArrayRef<Task> Jobs, AnalysisSettings Settings, Filter Shows,
         TaskMaker MakeTask, Overlay Unsaved = {});

  /// The wanted findings of the latest analysis.
  std::vector<Finding> findings() const { return gather(Shows); }

  /// Applies the wanted fixes that \p Choice admits, in rounds, until nothing
  /// changes. Returns them, placed as they first were.
  std::vector<Finding> fixAll(const FixChoice &Choice,
                              WitnessFinder FindWitnesses);
  /// For when fixAll() has applied nothing.
  std::string whyNotFixed(const FixChoice &Choice) const;

  /// \p Found, in which only the fixes of a first round keep their edits. They
  /// have been tried on a copy.
  std::vector<Finding> firstRound(std::vector<Finding> Found,
                                  FixSafety Riskiest) const;

  /// findings(), then those which they hide, and the errors that no finding
  /// explains. It learns both by trying every fix on a copy.
  Survey survey() const;

  const Workspace &files() const { return Files; }
  llvm::ArrayRef<Parse> parses() const { return Parses; }

private:
  using Identity = std::tuple<std::string, unsigned, std::string, std::string>;
  using Fixes = std::vector<const Finding *>;

  /// Real code needs three or four.
  static constexpr unsigned MostRounds = 30;

  /// Runs those of \p Jobs that have not been run.
  void add(llvm::ArrayRef<Task> Jobs, bool AreWitnesses,
           llvm::StringRef Activity);
  /// Parses the branches that some target compiles and no parse has taken.
  void coverBranches();

  Identity identityOf(const Finding &Found) const;
  void withdrawRefused(std::vector<Finding> &All) const;
  /// Merges the findings that \p Takes accepts.
  std::vector<Finding> gather(const Filter &Takes) const;
  /// Those of findings() that \p Choice picks, however risky.
  std::vector<Finding> picked(const FixChoice &Choice) const;
  /// Those of \p Paths that no longer have the text that was analysed.
  llvm::StringSet<> staleAmong(const llvm::StringSet<> &Paths) const;
  /// The fixes of \p All that make the next round.
  Fixes choose(llvm::ArrayRef<Finding> All, FixSafety Riskiest,
               const llvm::StringSet<> &Barred = {}) const;
  llvm::StringSet<> unwritable(const llvm::StringSet<> &Paths);

  /// Applies \p Round and analyses what it touches. If that causes an error,
  /// or leaves a hazard in need of the same fix, it takes the round back and
  /// refuses the culprits.
  bool tryRound(const Fixes &Round);
  /// Refuses those of \p Round that are to blame for the errors of \p After.
  void refuseHarmful(const Fixes &Round, const Parse &Before,
                     const TaskResult &After, const Workspace &Trial);
  /// The errors that \p Some fixes cause by themselves.
  std::vector<ParseError> damageOf(llvm::ArrayRef<const Finding *> Some,
                                   const Parse &Before) const;
  void blame(const Fixes &Suspects, const Parse &Before,
             llvm::ArrayRef<ParseError> Errors, const Workspace &Trial);
  void refuseFutile(const Fixes &Round, llvm::ArrayRef<TaskResult> Fresh,
                    const Workspace &Trial);

  std::vector<Parse> Parses;
  /// The file and setting of each.
  llvm::StringSet<> Known;
  BranchCover Cover;
  TaskMaker MakeTask;
  AnalysisSettings Settings;
  Filter Shows;
  Workspace Files;

  /// Fixes that are not to be tried again, each with the reason.
  std::map<Identity, std::string> Refused;
  std::set<Problem> Problems;
};

} // namespace cuport

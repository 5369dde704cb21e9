#pragma once

#include "Analysis/Configuration.h"
#include "Report/Baseline.h"
#include "Report/Report.h"
#include "Rewrite/Repair.h"

namespace cuport {

/// --root, else the enclosing git work tree, else the current folder.
llvm::Expected<std::string> findRoot();

/// What `check` and `fix` share: the project, its settings and their analysis.
class Job {
public:
  /// Reads the options and the project, and does the first analysis.
  static llvm::Expected<std::unique_ptr<Job>> start();

  Repair &repair() { return *Work; }
  const std::string &root() const { return Settings.Root; }

  /// What is wrong with the files as they now stand in memory.
  Report report() const;

  /// Writes the fixes of \p Found where --export-fixes asks, if it was given.
  /// A failure joins the errors of \p Found.
  void exportFixes(Report &Found) const;

  /// The entries, selected or not, that read one of these real paths.
  std::vector<Entry> entriesReading(llvm::ArrayRef<std::string> Paths);

private:
  Job(Project Sources, AnalysisSettings Settings);

  /// For each entry, the user's files that it reads.
  std::vector<std::set<std::string>> inputsOf(llvm::ArrayRef<Entry> Entries);
  std::vector<Entry> includersOfHeaders();
  bool isInBaseline(const Finding &Found) const {
    return Accepted.lists(Found, Work->files().originOf(Found.Where));
  }

  Project Sources;
  AnalysisSettings Settings;
  Configuration Config;
  Baseline Accepted;
  std::optional<Repair> Work;
};

} // namespace cuport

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

  /// Applies the fixes that the options allow, in memory, and returns them.
  std::vector<Finding> fixAll();
  const Workspace &files() const { return Work->files(); }
  const std::string &root() const { return Settings.Root; }

  /// What is wrong with the files as they now stand in memory.
  Report report() const;

  /// Writes the fixes of \p Found where --export-fixes asks, if it was given.
  /// A failure joins the errors of \p Found.
  void exportFixes(Report &Found) const;

  /// The entries, selected or not, that read one of these real paths.
  std::vector<Entry> entriesReading(const llvm::StringSet<> &Paths);

private:
  Job(Project Sources, AnalysisSettings Settings);

  /// The user's files that an entry reads.
  struct Reading {
    llvm::StringSet<> Paths;
    bool IsComplete = true;
  };

  /// For each selected entry, then for each other one.
  llvm::ArrayRef<Reading> readings();
  const Entry &entryAt(size_t Index) const;
  /// The entries that read one of \p Paths, by their index in readings().
  std::vector<size_t> readersOf(const llvm::StringSet<> &Paths);
  /// The tasks of the entries among those that have none yet.
  std::vector<Task> enlistReaders(const llvm::StringSet<> &Paths);
  void findIncludersOfLoneHeaders();
  void reportUnreadHeaders();
  bool isInBaseline(const Finding &Found) const {
    return Accepted.lists(Found, Work->files().originOf(Found.Where));
  }

  Project Sources;
  AnalysisSettings Settings;
  Configuration Config;
  Baseline Accepted;
  std::vector<Reading> Readings;
  std::set<size_t> Enlisted;
  std::optional<Repair> Work;
};

} // namespace cuport

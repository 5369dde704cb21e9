#pragma once

#include "Analysis/Readers.h"
#include "Report/Baseline.h"
#include "Report/Report.h"
#include "Rewrite/Repair.h"

namespace cuport {

/// What `check` and `fix` share: the project, its settings and their analysis.
class Job {
public:
  /// Reads the options and the project, and does the first analysis.
  static llvm::Expected<std::unique_ptr<Job>> start();

  /// Applies the fixes that the options allow, in memory, and returns them.
  std::vector<Finding> fixAll();
  const Workspace &files() const {
    return WithBuildFiles ? *WithBuildFiles : Work->files();
  }
  const std::string &root() const { return Settings.Root; }

  /// What is wrong with the files as they now stand in memory.
  Report report();

  /// Writes the fixes of \p Found where --export-fixes asks, if it was given.
  /// A failure joins the errors of \p Found.
  void exportFixes(Report &Found) const;

  /// The files that are compiled and reported on.
  llvm::StringSet<> sourceFiles() const;
  /// The entries, selected or not, that read one of these real paths.
  std::vector<Entry> entriesReading(const llvm::StringSet<> &Paths);

private:
  Job(Project Sources, AnalysisSettings Settings);

  /// The tasks of the entries that read one of \p Paths and have none yet.
  std::vector<Task> enlistReaders(const llvm::StringSet<> &Paths);
  void findIncludersOfLoneHeaders();
  bool shows(const Entry &Source, const Finding &Found);
  Survey survey();
  bool showsOfCommands(const Finding &Found);
  void addCommandFindings(Survey &Found);
  void fixBuildFiles(std::vector<Finding> &Fixed);

  bool isInBaseline(const Finding &Found) const {
    return Accepted.lists(Found, Work->files().originOf(Found.Where));
  }

  Project Sources;
  AnalysisSettings Settings;
  Configuration Config;
  Baseline Accepted;
  Readers Readings{Sources, Config, Settings};
  std::set<const Entry *> Enlisted;
  /// The headers named as paths, and the files that are parsed for their sake.
  llvm::StringSet<> NamedHeaders, ForHeadersOnly;
  std::optional<Repair> Work;
  /// The findings about commands that are not fixed, placed as on the disk.
  std::vector<Finding> OfCommands;
  /// The files of Work, once the build files have been fixed too.
  std::optional<Workspace> WithBuildFiles;
};

} // namespace cuport

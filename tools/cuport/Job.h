#pragma once

#include "Analysis/Readers.h"
#include "Report/Baseline.h"
#include "Report/Report.h"
#include "Rewrite/Repair.h"

namespace cuport {

/// How a job for an editor differs from one for the command line.
struct EditorState {
  /// Stands in for files on the disk.
  Overlay Unsaved;
  /// Whether one includer will do for a header that has many.
  bool IsFirstLook = false;
};

/// What `check`, `fix` and `lsp` share: the project, its settings and their
/// analysis.
class Job {
public:
  /// Reads the options and the project, and does the first analysis.
  static llvm::Expected<std::unique_ptr<Job>> start(EditorState Editor = {});

  /// Applies the fixes that the options allow, in memory, and returns them.
  std::vector<Finding> fixAll();
  /// What \p Choice would change in the sources, or why it would change
  /// nothing. The job stays as it is.
  llvm::Expected<std::vector<FileChange>> preview(const FixChoice &Choice);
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
  /// The real paths of the user's files that the parses have read.
  llvm::StringSet<> inputs() const;
  const std::vector<std::string> &warnings() const { return Sources.Warnings; }
  /// How many includers a first look has left out.
  size_t readersLeft() const { return ReadersLeft; }

private:
  Job(Project Sources, AnalysisSettings Settings);

  /// The tasks of the entries that read one of \p Paths and have none yet.
  std::vector<Task> enlistReaders(const llvm::StringSet<> &Paths);
  void findIncludersOfLoneHeaders();
  void keepOneReader(std::vector<Task> &Tasks);
  std::vector<Finding> fixSources(const FixChoice &Choice);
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
  size_t ReadersLeft = 0;
  bool ReadsUnsaved = false;
  std::optional<Repair> Work;
  /// The findings about commands that are not fixed, placed as on the disk.
  std::vector<Finding> OfCommands;
  /// The files of Work, once the build files have been fixed too.
  std::optional<Workspace> WithBuildFiles;
};

} // namespace cuport

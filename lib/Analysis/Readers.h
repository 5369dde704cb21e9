#pragma once

#include "Analysis/Analyze.h"
#include "Analysis/Configuration.h"

#include "llvm/ADT/StringSet.h"

namespace cuport {

/// The user's files that an entry reads, on either side.
struct Reading {
  const Entry *File;
  bool IsSelected;
  /// Real.
  llvm::StringSet<> Paths;
  bool IsComplete = true;
};

/// Which entries of a project read which files. It preprocesses them all, when
/// the first question needs that.
class Readers {
public:
  Readers(const Project &Sources, Configuration &Config,
          const AnalysisSettings &Settings)
      : Sources(Sources), Config(Config), Settings(Settings) {}

  /// For each selected entry, then for each other one.
  llvm::ArrayRef<Reading> all();
  /// Those that read one of these real paths.
  std::vector<const Reading *> of(const llvm::StringSet<> &Paths);
  /// A problem for each of the project's named headers that nothing reads.
  std::vector<Problem> unreadHeaders();
  /// Lays \p Texts over the disk, before the first question.
  void setUnsaved(Overlay Texts) { Unsaved = std::move(Texts); }
  /// For when the project's entries have changed.
  void forget() { Known.clear(); }

private:
  const Project &Sources;
  Configuration &Config;
  const AnalysisSettings &Settings;
  Overlay Unsaved;
  std::vector<Reading> Known;
};

} // namespace cuport

#pragma once

#include "Analysis/Task.h"
#include "Command/Project.h"

#include "clang-tidy/ClangTidyOptions.h"

#include <map>
#include <set>

namespace cuport {

/// What .clang-tidy files and the command line say about each source file, and
/// the parses that follow from it.
class Configuration {
public:
  /// \p Checks is --checks and \p Targets is --target; either may be empty.
  /// \p Toolkits are the folders given with --toolkit.
  Configuration(llvm::StringRef Checks, llvm::StringRef Targets,
                std::vector<std::string> Toolkits = {});

  /// What the settings for \p File name as its targets; empty if they name
  /// none.
  std::string configuredTargets(const Entry &File);

  /// One task for each side, and as many again for each other toolkit that a
  /// target has and that is installed. \p File must outlive them.
  std::vector<Task> tasksFor(const Entry &File);
  /// A parse of the same file that stands in for \p View.
  Task taskLike(const Task &Model, const Variant &View);

  /// Whether the settings for the source file \p Source show \p Found.
  bool shows(llvm::StringRef Source, const Finding &Found);

  /// Settings that could not be read.
  const std::set<Problem> &problems() const { return Problems; }

private:
  const clang::tidy::ClangTidyOptions &optionsFor(llvm::StringRef Source);

  /// Those that cuport's own clang can read, by release.
  using InstalledToolkits =
      std::map<llvm::VersionTuple, std::shared_ptr<const Toolkit>>;
  const InstalledToolkits &installedFor(const Entry &File);

  std::string Checks, TargetNames;
  std::vector<std::string> NamedToolkits;
  std::optional<InstalledToolkits> Installed;
  std::set<Problem> Problems;
  std::unique_ptr<clang::tidy::ClangTidyOptionsProvider> Provider;
  std::map<std::string, clang::tidy::ClangTidyOptions> ByFolder;
};

} // namespace cuport

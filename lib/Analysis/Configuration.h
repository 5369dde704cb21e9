#pragma once

#include "Analysis/Task.h"
#include "Command/Project.h"

#include "clang-tidy/ClangTidyOptions.h"

#include <map>
#include <set>

namespace cuport {

/// What .clang-tidy files and the command line say about each source file.
class Configuration {
public:
  /// \p Checks is --checks and \p Targets is --target; either may be empty.
  Configuration(llvm::StringRef Checks, llvm::StringRef Targets);

  /// One task for plain C and C++; for CUDA, one for each side.
  std::vector<Task> tasksFor(const Entry &File);

  /// Whether the settings for the source file \p Source show \p Found.
  bool shows(llvm::StringRef Source, const Finding &Found);

  /// Settings that could not be read.
  const std::set<Problem> &problems() const { return Problems; }

private:
  const clang::tidy::ClangTidyOptions &optionsFor(llvm::StringRef Source);

  std::string Checks, TargetNames;
  std::set<Problem> Problems;
  std::unique_ptr<clang::tidy::ClangTidyOptionsProvider> Provider;
  std::map<std::string, clang::tidy::ClangTidyOptions> ByFolder;
};

} // namespace cuport

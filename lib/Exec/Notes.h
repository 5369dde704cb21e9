#pragma once

#include "Command/Words.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace cuport {

/// What the stand-ins of one build tell each other and cuport: files in a
/// folder. Without a folder, nothing outlives the command.
struct BuildNotes {
  static constexpr const char *Variable = "CUPORT_BUILD_NOTES";
  std::string Folder;

  /// Keeps a warning for the end of the build, since ccache and CMake's probes
  /// discard what a compiler prints. Without a folder, it prints it.
  void warn(const llvm::Twine &Message) const;
  /// Each of them once, sorted.
  Words warnings() const;

  /// The answer to \p Question, which \p Ask gives the first time.
  bool remember(llvm::StringRef Question, llvm::function_ref<bool()> Ask) const;

  /// Notes that the build has called a stand-in.
  void noteCall() const;
  bool wasCalled() const;

  /// Keeps what ptxas said of the kernels in \p Sources.
  void addUsage(const Words &Sources, llvm::StringRef Log) const;
  /// For each addUsage, its sources and its log.
  std::vector<std::pair<std::string, std::string>> usage() const;
};

} // namespace cuport

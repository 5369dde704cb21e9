#pragma once

#include "Command/Database.h"

#include <optional>

namespace cuport {

/// Bazel runs its compilers out of a stand-in's reach, but tells its actions.
class BazelQuery {
public:
  /// None unless \p Build is one `bazel build` command. Bazel keeps what it
  /// fetches in \p OutputBase, where the commands then find those headers.
  static std::optional<BazelQuery> of(llvm::StringRef Build,
                                      std::string OutputBase);

  /// The shell command that writes the build's actions to \p Path.
  std::string command(llvm::StringRef Path) const;
  /// The compile steps in that file, for a workspace in \p Folder.
  llvm::Expected<std::vector<RawEntry>> steps(llvm::StringRef Path,
                                              llvm::StringRef Folder) const;

private:
  std::string resolved(llvm::StringRef Word) const;

  Words Query;
  std::string OutputBase;
};

} // namespace cuport

#pragma once

#include "Basic/IncludeLines.h"
#include "Command/Description.h"

#include "llvm/ADT/StringMap.h"

#include <set>

namespace cuport {

/// What a file and the project's headers below it say, read as text: every
/// branch of every #if counts.
struct IncludeSummary {
  /// The included names that the command's own folders do not hold.
  std::set<std::string> External;
  /// The real paths of the file and of those headers.
  std::set<std::string> Files;
  bool UndefinesNoinline = false;
};

/// Tells what a file needs without running its command.
class IncludeGraph {
public:
  /// Headers under \p ToolkitHeaders count as external.
  IncludeSummary scan(const std::string &File, const Description &Command,
                      llvm::StringRef ToolkitHeaders);

private:
  /// Its real path, or "" if no file is there.
  const std::string &fileAt(llvm::StringRef Path);

  llvm::StringMap<IncludeLines> Files;
  llvm::StringMap<std::string> RealPaths;
};

} // namespace cuport

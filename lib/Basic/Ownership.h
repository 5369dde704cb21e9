#pragma once

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace cuport {

/// The nearest folder from \p Folder up that is a git work tree.
std::optional<std::string> workTreeAround(llvm::StringRef Folder);

/// Tells the project's own files from other people's. Paths are real.
class Ownership {
public:
  explicit Ownership(llvm::StringRef Root);

  /// The one that this process shares. Workers inherit it.
  static Ownership &at(llvm::StringRef Root);

  /// The user gave \p Path as an operand. If it is other people's, it may now
  /// be written, with all that it holds.
  void name(llvm::StringRef Path);
  /// \p Pattern is a path from the current folder, and may have wildcards.
  llvm::Error exclude(llvm::StringRef Pattern);
  bool isExcluded(llvm::StringRef Path) const;

  /// Such as "git ignores it". Empty for the project's own files, and for those
  /// outside the root.
  llvm::StringRef whyForeign(llvm::StringRef Path) const;
  /// The same for the files that were not named, and also for the excluded.
  llvm::StringRef whyNotWritten(llvm::StringRef Path) const;
  /// Whether \p Folder holds what is built or installed, and not kept.
  bool isDisposable(llvm::StringRef Folder) const;

private:
  llvm::StringRef whyDisposable(llvm::StringRef Path) const;

  std::string Root;
  llvm::StringSet<> Ignored;
  std::vector<std::string> Named;
  /// The patterns point into their texts.
  std::deque<std::string> PatternTexts;
  std::vector<llvm::GlobPattern> Patterns;
  mutable llvm::StringMap<llvm::StringRef> Known;
};

} // namespace cuport

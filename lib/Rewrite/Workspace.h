#pragma once

#include "Basic/Files.h"
#include "Basic/Finding.h"

#include "clang/Tooling/Core/Replacement.h"

#include <map>
#include <set>

namespace cuport {

/// A file as it was, and all that has been done to it.
struct FileChange {
  std::string Path;
  std::string Before, After;
  clang::tooling::Replacements Edits;
};

/// Files as rounds of fixes leave them, in memory. Paths are real.
class Workspace {
public:
  /// Starts from the disk, with \p Base laid over it.
  explicit Workspace(Overlay Base = {}) : Texts(std::move(Base)) {}

  const Overlay &overlay() const { return Texts; }
  llvm::Expected<std::string> text(llvm::StringRef Path) const;

  /// Applies fixes that chooseCompatible() allows, an edit that they share
  /// once. Each edit must lie within its file's text().
  void apply(llvm::ArrayRef<const Finding *> Fixes);

  /// Where \p Now was at the start. Inserted text maps to where it went in.
  Place originOf(const Place &Now) const;
  bool wasInserted(const Place &Now) const;

  /// The files that differ from the start, by path.
  std::vector<FileChange> changes() const;
  /// The same, in sets that fixes tie together.
  std::vector<std::vector<FileChange>> tiedChanges() const;

private:
  std::pair<unsigned, bool> traceBack(const Place &Now) const;

  Overlay Texts;
  std::map<std::string, FileChange> Changes;
  /// Files with the same number are tied.
  std::map<std::string, size_t> Ties;
};

} // namespace cuport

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
  /// The disk is read only once, so a text that was examined is the one edited.
  llvm::Expected<llvm::StringRef> text(llvm::StringRef Path) const;
  /// The place of a byte of text().
  Place placeAt(llvm::StringRef Path, unsigned Offset) const;

  /// Applies fixes that chooseCompatible() allows, an edit that they share
  /// once. Each edit must lie within its file's text().
  void apply(llvm::ArrayRef<const Finding *> Fixes);

  /// Where \p Now was at the start. Inserted text maps to where it went in.
  Place originOf(const Place &Now) const;
  unsigned originOfLine(llvm::StringRef Path, unsigned Line) const;
  bool wasInserted(const Place &Now) const;
  /// Where \p Was, a place at the start, has come to be.
  Place nowOf(const Place &Was) const;

  /// The files that differ from the start, by path.
  std::vector<FileChange> changes() const;
  /// The same, in sets that fixes tie together.
  std::vector<std::vector<FileChange>> tiedChanges() const;

private:
  std::pair<unsigned, bool> traceBack(const Place &Now) const;

  Overlay Texts;
  /// Shared with copies.
  std::shared_ptr<Overlay> Disk = std::make_shared<Overlay>();
  std::map<std::string, FileChange, std::less<>> Changes;
  /// Files with the same number are tied.
  std::map<std::string, size_t> Ties;
};

/// Gives \p Found and its notes the places that \p Move makes of theirs.
void moveFinding(Finding &Found, llvm::function_ref<Place(const Place &)> Move);

} // namespace cuport

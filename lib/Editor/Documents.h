#pragma once

#include "Basic/Files.h"
#include "Editor/Positions.h"

#include <map>

namespace cuport::lsp {

/// A text that is open in the editor.
struct Document {
  /// As the editor spells it.
  std::string Uri;
  /// Real. A text that has no file gets a name in the project's folder.
  std::string Path;
  std::string Text;
  int64_t Version = 0;
  /// Unlike a version, it is never used twice, and is highest for the text that
  /// was touched last.
  uint64_t Revision = 0;
  /// Set once a change could not be read, until the whole text comes again.
  bool IsLost = false;

  bool differsFromDisk() const;
};

/// Replaces a part of a text, or all of it.
struct TextChange {
  std::optional<Range> Span;
  std::string Text;
};

bool fromJSON(const llvm::json::Value &Value, TextChange &Change,
              llvm::json::Path Path);

/// What the editor has open: texts, and the folders of its projects.
class Documents {
public:
  Encoding Units = Encoding::Utf16;

  void addFolder(llvm::StringRef Uri);
  void removeFolder(llvm::StringRef Uri);

  Document &open(const std::string &Uri, int64_t Version, std::string Text);
  void change(Document &Open, int64_t Version,
              llvm::ArrayRef<TextChange> Changes);
  void close(const std::string &Uri) { ByUri.erase(Uri); }

  /// Null if it is not open.
  Document *find(const std::string &Uri);
  const std::map<std::string, Document> &all() const { return ByUri; }
  /// The open text of the file at a real path, or null. Links can give a file
  /// several; \p Preferred comes first, then the one that was touched last.
  const Document *at(llvm::StringRef Path,
                     const Document *Preferred = nullptr) const;
  /// The editor's name for a real path.
  std::string uriOf(llvm::StringRef Path,
                    const Document *Preferred = nullptr) const;

  /// The texts that are not those on the disk, for an analysis of \p Subject.
  Overlay unsaved(const Document &Subject) const;
  /// Where a user would run `cuport check` for \p Subject.
  std::string folderOf(const Document &Subject) const;

private:
  using Folder = std::pair<const std::string, std::string>;
  /// The innermost that holds a real path, or null.
  const Folder *folderAround(llvm::StringRef Path) const;

  std::map<std::string, Document> ByUri;
  /// From the real path to the editor's.
  std::map<std::string, std::string> Folders;
  uint64_t Revisions = 0;
};

} // namespace cuport::lsp

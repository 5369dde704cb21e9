#pragma once

#include "Basic/Files.h"
#include "Basic/Finding.h"

#include <map>

namespace cuport {

/// A place as editors count it: from 1, in characters, without a byte order
/// mark.
struct TextPosition {
  unsigned Line, Column;
};

/// The files that a report points into, each read once. One that cannot be read
/// counts as empty.
class SourceTexts {
public:
  /// \p Unsaved stands in for files on the disk.
  explicit SourceTexts(const Overlay &Unsaved = {});

  /// The line that holds \p Where, without its line end.
  llvm::StringRef lineAt(const Place &Where);

  TextPosition positionOf(const std::string &File, unsigned Offset);

private:
  llvm::StringRef textOf(const std::string &File);

  std::map<std::string, std::string> Texts;
};

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

} // namespace cuport

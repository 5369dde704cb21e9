#pragma once

#include "llvm/Support/JSON.h"

#include <vector>

namespace cuport::lsp {

/// The unit in which an editor counts along a line.
enum class Encoding { Utf8, Utf16, Utf32 };

/// Both count from 0.
struct Position {
  uint64_t Line = 0, Character = 0;

  auto key() const { return std::tie(Line, Character); }
  bool operator<(const Position &Other) const { return key() < Other.key(); }
};

struct Range {
  Position Start, End;
};

llvm::json::Value toJSON(const Position &Where);
llvm::json::Value toJSON(const Range &Span);
bool fromJSON(const llvm::json::Value &Value, Position &Where,
              llvm::json::Path Path);
bool fromJSON(const llvm::json::Value &Value, Range &Span,
              llvm::json::Path Path);

/// Converts between the bytes of a text and an editor's positions. Lines end in
/// LF, CRLF or CR. A byte that is not UTF-8 is one character, as in Latin-1.
class LineIndex {
public:
  /// \p Text must outlive the index. With \p HidesMark, a byte order mark takes
  /// no room, as when an editor reads the file itself.
  LineIndex(llvm::StringRef Text, Encoding Units, bool HidesMark = false);

  Position positionOf(size_t Offset) const;
  /// A position past the end of its line, or of the text, means that end.
  size_t offsetOf(Position Where) const;

  Range rangeOf(size_t Begin, size_t End) const {
    return {positionOf(Begin), positionOf(End)};
  }
  /// The name or number that starts at \p Offset, or else one character.
  Range wordAt(size_t Offset) const;
  /// A line without its indentation and its end.
  Range codeOfLine(uint64_t Line) const;

private:
  llvm::StringRef lineText(uint64_t Line) const;

  llvm::StringRef Text;
  Encoding Units;
  std::vector<size_t> Starts;
};

} // namespace cuport::lsp

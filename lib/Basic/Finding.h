#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>
#include <tuple>
#include <vector>

namespace cuport {

/// Replaces some bytes of a file, which is named by its real path.
struct Edit {
  std::string File;
  unsigned Offset = 0;
  unsigned Length = 0;
  std::string Text;

  unsigned end() const { return Offset + Length; }
  auto key() const { return std::tie(File, Offset, Length, Text); }
  bool operator<(const Edit &Other) const { return key() < Other.key(); }
  bool operator==(const Edit &Other) const { return key() == Other.key(); }
};

/// A place in a file, which is named by its real path. Lines and columns count
/// from 1; columns count bytes.
struct Place {
  std::string File;
  unsigned Offset = 0;
  unsigned Line = 0;
  unsigned Column = 0;
};

struct Note {
  Place Where;
  std::string Message;
};

/// Ordered from the most to the least usable.
enum class FixSafety { Safe, Unsafe, None };

inline llvm::StringRef safetyName(FixSafety Safety) {
  return Safety == FixSafety::Safe     ? "safe"
         : Safety == FixSafety::Unsafe ? "unsafe"
                                       : "none";
}

struct Finding {
  std::string Check;
  Place Where;
  std::string Message;
  /// The targets that it affects.
  std::vector<std::string> Affects;
  FixSafety Fix = FixSafety::None;
  std::vector<Edit> Edits;
  std::vector<Note> Notes;
  /// If it is about compile commands, the files that they compile.
  std::vector<std::string> Sources = {};

  /// Equal for the same hazard reached from different files.
  auto key() const {
    return std::tie(Where.File, Where.Offset, Check, Message);
  }
};

} // namespace cuport

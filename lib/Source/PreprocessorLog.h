#pragma once

#include "clang/Lex/Preprocessor.h"

namespace cuport {

/// An #include that the preprocessor acted on, in any file.
struct Inclusion {
  clang::SourceLocation Hash;
  /// With its quotes or brackets.
  clang::CharSourceRange NameRange;
  std::string Name;
  bool IsAngled = false;
  /// Empty when the header was not found.
  clang::OptionalFileEntryRef File;
};

/// A macro expanded while a file of the user's was being read.
struct Expansion {
  /// A macro location when another macro's body spells the name.
  clang::SourceRange Range;
  llvm::StringRef Name;
  const clang::MacroInfo *Macro = nullptr;
};

/// What the preprocessor did, kept for the checks, which run at the end.
struct PreprocessorLog {
  /// Starts recording.
  explicit PreprocessorLog(clang::Preprocessor &PP);

  /// Whether \p From is \p Header or includes it, directly or not.
  bool reaches(const clang::FileEntry *From,
               const clang::FileEntry *Header) const;

  /// Every file on disk that was entered, system headers too, in order.
  std::vector<clang::FileID> Files;
  std::vector<Inclusion> Inclusions;
  std::vector<Expansion> Expansions;
  /// The branches of conditionals that were not taken, in any file.
  llvm::DenseMap<clang::FileID, std::vector<clang::SourceRange>> Skipped;

private:
  class Recorder;
  llvm::DenseMap<const clang::FileEntry *,
                 std::vector<const clang::FileEntry *>>
      Included;
};

} // namespace cuport

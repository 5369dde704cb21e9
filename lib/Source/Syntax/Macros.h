#pragma once

#include "Source/LexedFile.h"

#include <optional>
#include <string>

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace cuport {

/// A token on its way through macro expansion.
struct Word {
  std::string Text;
  /// Where it is spelled; invalid if it was pasted or comes from a table.
  clang::SourceLocation Loc = {};

  bool is(llvm::StringRef Spelling) const { return Text == Spelling; }
  bool isIdentifier() const;
};

std::vector<Word> wordsOf(llvm::ArrayRef<RawToken> Tokens);
/// \p Text has a space between each two tokens.
std::vector<Word> wordsOf(llvm::StringRef Text);

/// A macro's definition, whether or not the preprocessor came to it.
struct Macro {
  static Macro of(const Directive &Define);
  static Macro of(const clang::MacroInfo &Known, const clang::Preprocessor &PP);

  std::vector<Word> Body;
  bool TakesArguments = false;
  std::vector<llvm::StringRef> Parameters = {};
  /// Whether the last parameter takes all remaining arguments.
  bool IsVariadic = false;
};

/// Gives the definition of a name, or none to leave the name as it is.
using MacroLookup = llvm::function_ref<std::optional<Macro>(const Word &Name)>;

/// Expands \p Words as the preprocessor would, which clang can do only as it
/// lexes and with its own macros. The operands of `defined` and
/// `__has_include` stay. None if a call is not closed, or the result is huge.
std::optional<std::vector<Word>> expandMacros(llvm::ArrayRef<Word> Words,
                                              MacroLookup Lookup);

/// The last definition that \p Name had in this parse, even if it has been
/// undefined since; null if there was none.
const clang::MacroInfo *lastDefinitionOf(llvm::StringRef Name,
                                         const clang::Preprocessor &PP);

} // namespace cuport

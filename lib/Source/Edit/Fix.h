#pragma once

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"

#include <optional>
#include <vector>

namespace cuport {

class Unit;
struct Shim;

/// Why something could not be proved, as a sentence. None when it was.
using Doubt = std::optional<std::string>;

/// Edits that are applied together or not at all. Each goes where its tokens
/// are spelled, which may be a macro's body: ask Unit::isInMacroBody when the
/// edit does not suit every expansion. An edit that has no such place, or that
/// overlaps another, voids the fix. Write "\n"; it becomes the file's line end.
class Fix {
public:
  struct Change {
    clang::SourceLocation Begin;
    unsigned Length;
    std::string Text;
  };

  explicit Fix(const Unit &U) : U(&U) {}

  Fix &replace(clang::SourceRange Tokens, const llvm::Twine &Text);
  Fix &insertBefore(clang::SourceRange Tokens, const llvm::Twine &Text);
  Fix &insertAfter(clang::SourceRange Tokens, const llvm::Twine &Text);
  Fix &surround(clang::SourceRange Tokens, const llvm::Twine &Before,
                const llvm::Twine &After);
  /// Also removes the blanks, or the whole lines, that would be left over.
  Fix &remove(clang::SourceRange Tokens);
  /// For parts of a token. The locations must be in one file.
  Fix &replaceCharacters(clang::SourceLocation Begin, clang::SourceLocation End,
                         const llvm::Twine &Text);

  /// Puts \p Lines (no last "\n") on lines of their own ahead of \p Tokens,
  /// indented as that line is. Within a #define they are continued.
  Fix &insertLinesBefore(clang::SourceRange Tokens, const llvm::Twine &Lines);
  /// The same, below the line on which \p Tokens end, and indented as the line
  /// on which they begin.
  Fix &insertLinesAfter(clang::SourceRange Tokens, const llvm::Twine &Lines);

  /// Includes \p Header, such as "<algorithm>", in the file that spells \p Use,
  /// unless that file has already done so there. A library's header must stand
  /// at global scope, so it may go to that file's includer.
  Fix &addInclude(clang::SourceLocation Use, llvm::StringRef Header);
  /// Puts \p Lines below the includes that open the file which spells \p Use.
  Fix &insertAfterIncludes(clang::SourceLocation Use, const llvm::Twine &Lines);

  /// Makes \p Added visible at \p Use, unless a copy already is. \p AllUses are
  /// the places in the unit that get it, so that they can share one copy.
  Fix &addShim(const Shim &Added, clang::SourceLocation Use,
               llvm::ArrayRef<clang::SourceLocation> AllUses = {});

  /// States a premise, from Premises.h. One that is in doubt makes the fix
  /// unsafe.
  Fix &reliesOn(Doubt Premise);
  /// The same for a fact that the check has worked out.
  Fix &reliesOn(bool Holds, const llvm::Twine &Otherwise) {
    return Holds ? *this : risks(Otherwise);
  }
  /// For a fix that changes a result or an interface by its nature.
  Fix &risks(const llvm::Twine &Harm) { return reliesOn(Harm.str()); }

  /// Voids the fix.
  Fix &abandon();

  bool isValid() const { return Valid && !Changes.empty(); }
  /// Sorted by place.
  const std::vector<Change> &changes() const { return Changes; }

  const Unit &unit() const { return *U; }
  /// Of the first premise that failed.
  const Doubt &doubt() const { return Unproved; }
  /// Whether one of its shims defines \p Name.
  bool supplies(llvm::StringRef Name) const {
    return llvm::is_contained(Supplied, Name);
  }

private:
  std::optional<clang::CharSourceRange> locate(clang::SourceRange Tokens);
  std::string block(clang::SourceLocation Model, llvm::StringRef Lines) const;
  Fix &insertInPreamble(clang::SourceLocation Use, llvm::StringRef Lines,
                        bool WithAngled);

  const Unit *U;
  std::vector<Change> Changes;
  std::vector<std::string> Supplied;
  Doubt Unproved;
  bool Valid = true;
};

} // namespace cuport

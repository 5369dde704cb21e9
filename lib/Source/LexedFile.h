#pragma once

#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TokenKinds.h"

namespace cuport {

struct Directive;

/// A token as it is written. Keywords are raw identifiers, and comments are
/// left out.
struct RawToken {
  clang::tok::TokenKind Kind = clang::tok::eof;
  llvm::StringRef Text;
  clang::SourceLocation Loc;
  /// The directive that it is part of, or null.
  const Directive *Within = nullptr;
  /// In a branch that the preprocessor did not take.
  bool Skipped = false;

  bool is(llvm::StringRef Spelling) const { return Text == Spelling; }
  bool isIdentifier() const { return Kind == clang::tok::raw_identifier; }
  clang::SourceLocation end() const {
    return Loc.getLocWithOffset(static_cast<int>(Text.size()));
  }

  /// The neighbours. Beyond either end of the file stands an empty token, of
  /// kind eof, that is its own neighbour on that side.
  const RawToken &next() const { return IsLast ? *this : this[1]; }
  const RawToken &previous() const { return IsFirst ? *this : this[-1]; }

  /// For ( [ { and their closers, the other one of the pair, else null.
  const RawToken *Partner = nullptr;
  /// The innermost ( [ or { that is open here, or null. Brackets within a
  /// directive pair only with each other.
  const RawToken *Opener = nullptr;

  bool IsFirst = false, IsLast = false;
};

/// A preprocessor directive as it is written, whether or not it was reached.
struct Directive {
  const RawToken *Hash = nullptr;
  /// "define", "ifdef" and so on.
  llvm::StringRef Name;
  /// The tokens after the name.
  llvm::ArrayRef<RawToken> Operands;
  /// The branch (#if, #elif, #else and their kin) that holds it, or null.
  const Directive *Enclosing = nullptr;
  /// The neighbours in the same conditional, #endif included.
  const Directive *PreviousBranch = nullptr, *NextBranch = nullptr;

  bool opensConditional() const { return Name.starts_with("if"); }
  bool opensBranch() const {
    return opensConditional() || Name.starts_with("el");
  }
  const RawToken &last() const {
    return Operands.empty() ? (Name.empty() ? *Hash : Hash->next())
                            : Operands.back();
  }
  clang::SourceRange range() const { return {Hash->Loc, last().Loc}; }
  /// Whether the preprocessor came to it: not in a branch that was not taken.
  bool wasReached() const { return !Enclosing || Enclosing->Taken; }

  /// The same, and no earlier branch of its conditional was taken.
  bool wasEvaluated() const {
    for (const Directive *Line = PreviousBranch; Line;
         Line = Line->PreviousBranch)
      if (Line->Taken)
        return false;
    return wasReached();
  }
  /// For a branch: whether its contents were compiled.
  bool Taken = false;
};

/// The raw tokens and directives of one file, skipped branches included.
class LexedFile {
public:
  LexedFile(clang::FileID File, const clang::SourceManager &SM,
            const clang::LangOptions &Language,
            llvm::ArrayRef<clang::SourceRange> Skipped);
  LexedFile(const LexedFile &) = delete;

  clang::FileID id() const { return File; }
  llvm::ArrayRef<RawToken> tokens() const {
    return llvm::ArrayRef(Tokens).drop_front().drop_back();
  }
  llvm::ArrayRef<Directive> directives() const { return Directives; }

  /// The token that holds this file location, else the next one.
  const RawToken &tokenAt(clang::SourceLocation Loc) const;

  /// The innermost branch that holds this file location, or null.
  const Directive *branchAt(clang::SourceLocation Loc) const;

  /// Whether some conditional that decides if \p Loc is compiled names an
  /// identifier that \p Test accepts.
  bool isGuardedBy(clang::SourceLocation Loc,
                   llvm::function_ref<bool(llvm::StringRef)> Test) const;

  /// The #ifndef of an include guard around the whole file, or null.
  const Directive *includeGuard() const;

private:
  void linkConditionals(llvm::ArrayRef<clang::SourceRange> Skipped);
  void annotateTokens();

  clang::FileID File;
  std::vector<RawToken> Tokens;
  std::vector<Directive> Directives;
};

} // namespace cuport

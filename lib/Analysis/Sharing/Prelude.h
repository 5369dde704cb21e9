#pragma once

#include "Analysis/Sharing/Messages.h"
#include "Source/PreprocessorLog.h"
#include "Source/Stubs.h"

#include "llvm/ADT/StringSet.h"

namespace cuport {

class Unit;
struct Directive;

/// The steps that a parse has read ahead of any source file. They stand in
/// files of their own, the stubs.
class Prelude {
public:
  /// A stub ends with the first. The second stands before each include of a
  /// header of the user's.
  static constexpr llvm::StringLiteral ForkPragma = "cuport_fork",
                                       HeaderPragma = "cuport_header";

  explicit Prelude(Unit &U) : U(U) {}

  /// Has the preprocessor go on from \p From with a new stub: \p More, then
  /// \p Code, then the fork.
  void extend(llvm::ArrayRef<Step> More, llvm::StringRef Code,
              clang::SourceLocation From);
  llvm::ArrayRef<Step> steps() const { return Steps; }

  /// Gives the command's macros that differ their \p New definitions. The file
  /// must be entered last, so that it is read first.
  clang::FileID redefinitions(const Circumstances &Old,
                              const Circumstances &New,
                              clang::SourceLocation From) const;

  /// Takes back the directives that the header which is included at \p Pragma
  /// will now do itself. False if that cannot give what its place would have.
  bool retractForHeader(clang::SourceLocation Pragma);
  /// The same for all that are left, before the source file.
  bool retractAll(clang::SourceLocation At);

  /// The includes of the stubs, each with the index of its step.
  std::vector<std::pair<const Inclusion *, size_t>> inclusions() const;

  Knowledge about(llvm::StringRef Name);

private:
  struct Written {
    size_t Index;
    clang::SourceLocation Begin, End;

    bool holds(clang::SourceLocation Loc) const {
      return Begin <= Loc && Loc < End;
    }
  };

  const Written *stepAt(clang::SourceLocation Loc) const;
  bool retract(const Written &Done, clang::SourceLocation At);
  bool hasChangedSince(llvm::StringRef Name, clang::SourceLocation Loc,
                       bool ThroughBodies, llvm::StringSet<> &Seen) const;
  void restore(llvm::StringRef Name, clang::SourceLocation AsAt,
               clang::SourceLocation At);

  Unit &U;
  std::vector<Step> Steps;
  std::vector<Written> Places;
  /// The directives other than plain includes that are still in force.
  std::vector<Written> Standing;
  unsigned Stubs = 1;
  /// For about(): the names in so many of the unit's files and expansions.
  llvm::StringSet<> SeenByUser;
  std::pair<size_t, size_t> Indexed;
};

} // namespace cuport

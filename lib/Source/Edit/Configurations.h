#pragma once

#include "Basic/SourceTree.h"
#include "Source/Reach/Guards.h"
#include "Source/Unit.h"

#include <set>

namespace cuport {

/// What can be told of the builds that were not parsed: from the branches that
/// this parse skipped, and from the files around it that it never read.
class Configurations {
public:
  explicit Configurations(const Unit &U);

  /// A file which shows that such a build compiles \p Loc; empty if none does.
  std::string signOf(OtherBuild Kind, clang::SourceLocation Loc);
  /// A file that includes the one of \p Loc between braces, or empty.
  std::string includerBetweenBraces(clang::SourceLocation Loc);
  /// A source file, not this unit's, that includes the one of \p Loc, or empty.
  std::string otherIncluder(clang::SourceLocation Loc);
  const Relatives &relativesOf(clang::SourceLocation Loc);
  /// Why the file of \p Loc is not to be written, or empty.
  llvm::StringRef whyNotWritten(clang::SourceLocation Loc);

  /// The tokens of the unit's own files that are \p Name, but for `#if 0`.
  llvm::ArrayRef<const RawToken *> spellings(llvm::StringRef Name);
  /// Those that this parse did not see: the skipped ones, and those of the
  /// files that other builds compile together with \p From.
  std::vector<const RawToken *> unseen(llvm::StringRef Name,
                                       clang::SourceLocation From);
  /// The declarations of \p Name that a type can be made from.
  llvm::ArrayRef<const clang::NamedDecl *>
  typesAndConstants(llvm::StringRef Name);

  /// For messages: a path from the root, and "file:line".
  std::string nameOf(llvm::StringRef Path) const;
  std::string placeOf(clang::SourceLocation Loc);

  const std::string &root() const { return Root; }
  /// The files about which the tree was asked. A result holds only for as long
  /// as the answers do.
  const std::set<std::string> &asked() const { return Asked; }

private:
  const std::string &pathOf(clang::SourceLocation Loc);
  /// Null if the file cannot be read, or does not hold \p Wanted.
  const LexedFile *lexed(llvm::StringRef Path, llvm::StringRef Wanted);
  std::vector<const Directive *> includesOf(llvm::StringRef Header,
                                            llvm::StringRef Includer);
  std::string findSign(OtherBuild Kind, clang::SourceLocation Loc);
  bool leadsTo(llvm::StringRef From, llvm::StringRef Header, OtherBuild Kind,
               llvm::StringSet<> &Seen);

  struct Outsider {
    std::unique_ptr<llvm::MemoryBuffer> Text;
    clang::FileID File;
  };

  const Unit &U;
  std::string Root, MainPath;
  std::set<std::string> Asked;
  std::map<clang::FileID, std::string> Paths;
  llvm::StringMap<const LexedFile *> Own;
  llvm::StringMap<Outsider> Outsiders;
  std::map<std::pair<OtherBuild, std::string>, std::string> Signs;
  llvm::StringMap<std::string> Embedders;
  std::map<std::pair<std::string, std::string>, std::vector<const RawToken *>>
      Unseen;
  std::optional<llvm::StringMap<std::vector<const RawToken *>>> Spellings;
  std::optional<llvm::StringMap<std::vector<const clang::NamedDecl *>>>
      Declared;
};

} // namespace cuport

#pragma once

#include "Source/Unit.h"
#include "Toolchain/ApiTable.h"

namespace cuport {

/// A place where the user's code spells a name from the tables, and means the
/// toolkit's.
struct NameUse {
  ApiRow Row;
  const RawToken *Name;
  /// The start of the qualified name.
  const RawToken *First;
  /// Set for a member that a template's instantiation finds.
  std::optional<VariantMask> Instantiating = {};

  clang::SourceRange range() const { return {First->Loc, Name->Loc}; }
};

/// What a unit takes from the toolkit. Names are found by token, so the toolkit
/// of the parse does not matter; where clang resolved one, its word counts.
class ToolkitNames {
public:
  /// The checks share it.
  static const ToolkitNames &of(const Unit &U);
  explicit ToolkitNames(Unit &U);

  /// Without those that the project supplies itself.
  llvm::ArrayRef<NameUse> uses() const { return Uses; }
  /// What clang took each name in the user's files for.
  const llvm::MapVector<const RawToken *, const clang::NamedDecl *> &
  meanings() const {
    return Meanings;
  }
  bool hasErrorAt(const RawToken &Token) const {
    return Erring.contains(&Token);
  }

  /// The path of the toolkit's header that holds \p Loc, or empty.
  llvm::StringRef headerAt(clang::SourceLocation Loc) const;
  /// Whether a header of the toolkit declares \p Node.
  bool declares(const clang::Decl *Node) const;
  /// The declaration that this parse has for \p Name, or null.
  const clang::NamedDecl *lookUp(llvm::StringRef Name) const;

private:
  class Scopes;

  void noteMeanings();
  std::optional<NameUse> resolve(const RawToken &Token, Scopes &Own) const;
  bool isToolkits(const NameUse &Use, bool IsQualified, Scopes &Own) const;
  const ApiRow *memberRow(clang::QualType Object, llvm::StringRef Name) const;
  void findMembers();

  Unit &U;
  std::vector<NameUse> Uses;
  llvm::MapVector<const RawToken *, const clang::NamedDecl *> Meanings;
  llvm::DenseSet<const RawToken *> Erring;
  mutable llvm::DenseMap<clang::FileID, llvm::StringRef> Headers;
};

/// \p Node's name as the tables spell it.
std::string tableNameOf(const clang::NamedDecl *Node);

/// Whether \p Header, included as \p Name, is the toolkit's and not a copy.
bool belongsToToolkit(clang::FileEntryRef Header, llvm::StringRef Name);
/// Whether CUB and Thrust are in use, and would change with the toolkit.
bool usesCcclOfToolkit(const Unit &U);

} // namespace cuport

// Finds the table's names among the user's tokens.

#include "toolkit/ApiCheck.h"

#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Defines.h"

#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuport {

bool belongsToToolkit(FileEntryRef Header, StringRef Name) {
  StringRef Folder = Header.getName();
  if (!Folder.consume_back(Name))
    return false;
  Folder.consume_back("cccl/");
  return llvm::sys::fs::exists(Folder + "cuda_runtime_api.h");
}

bool usesCcclOfToolkit(const Unit &U) {
  for (const Inclusion &Line : U.log().Inclusions)
    if (StringRef Name = Line.Name;
        Name.starts_with("cub/") || Name.starts_with("thrust/"))
      return !Line.File || belongsToToolkit(*Line.File, Name);
  return false;
}

namespace {
/// What the user's files say about names and namespaces.
class UserNames {
public:
  explicit UserNames(const Unit &U);

  /// The start of the name, if \p Name refers to what \p Change is about.
  const RawToken *resolve(const RawToken &Name, const ApiChange &Change) const;

private:
  void noteSkippedDeclaration(const RawToken &Name);

  llvm::StringMap<StringRef> NamespaceAliases;
  llvm::StringSet<> UsedNamespaces;
  /// Names declared in any scope; and qualified ones, with "" for the global
  /// namespace.
  llvm::StringSet<> Declared, Supplied;
};
} // namespace

UserNames::UserNames(const Unit &U) {
  for (const NamedDecl *Own : U.nodes().declarations<NamedDecl>()) {
    if (Own->isImplicit() || Own->isInvalidDecl() || !Own->getIdentifier())
      continue;
    Declared.insert(Own->getName());
    const DeclContext *Scope = Own->getDeclContext()->getRedeclContext();
    if (const auto *Space = dyn_cast<NamespaceDecl>(Scope))
      Supplied.insert((Space->getName() + "::" + Own->getName()).str());
    else if (Scope->isTranslationUnit() && !isa<ParmVarDecl>(Own))
      Supplied.insert(Own->getName());
  }
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens()) {
      if (Token.Skipped && Token.isIdentifier())
        noteSkippedDeclaration(Token);
      if (Token.Skipped || !Token.is("namespace"))
        continue;
      const RawToken *Last = &Token.next();
      bool IsAlias = Last->next().is("=");
      if (IsAlias)
        Last = &Last->next().next();
      if (Last->is("::"))
        Last = &Last->next();
      if (IsAlias && Last->next().is(";"))
        NamespaceAliases[Token.next().Text] = Last->Text;
      else if (Token.previous().is("using"))
        UsedNamespaces.insert(Last->Text);
    }
}

/// A project's own replacement is often in a branch for new toolkits alone.
void UserNames::noteSkippedDeclaration(const RawToken &Name) {
  const RawToken &Before = Name.previous();
  if (Name.Within || Before.Within || !Before.isIdentifier() ||
      !llvm::is_contained({tok::l_paren, tok::equal, tok::l_brace, tok::colon},
                          Name.next().Kind))
    return;
  if (!Name.Opener || Name.Opener->previous().is("\"C\""))
    Supplied.insert(Name.Text);
  else if (const RawToken &Space = Name.Opener->previous();
           Space.previous().is("namespace"))
    Supplied.insert((Space.Text + "::" + Name.Text).str());
}

/// Whether \p Token ends a namespace or a class ahead of a `::`.
static bool endsQualifier(const RawToken &Token) {
  static constexpr llvm::StringLiteral Keywords[] = {
      "return",    "else",    "case",   "do",        "const",
      "constexpr", "static",  "public", "protected", "private",
      "typename",  "typedef", "using",  "new",       "struct"};
  return Token.end() == Token.next().Loc &&
         (Token.is(">") ||
          (Token.isIdentifier() && !llvm::is_contained(Keywords, Token.Text)));
}

const RawToken *UserNames::resolve(const RawToken &Name,
                                   const ApiChange &Change) const {
  StringRef Scope = Change.scope();
  const RawToken &Before = Name.previous();
  if (Supplied.contains(Change.Name) || Before.is(".") || Before.is("->") ||
      Before.is("##") || Name.next().is("##"))
    return nullptr;
  if (!Before.is("::")) {
    // Thrust's and a few of CUB's names are also the standard library's.
    bool MayBeStandard = isLowercase(Name.Text.front()) &&
                         (Scope == "cub" || UsedNamespaces.contains("std"));
    bool IsVisible =
        Scope.empty() || (UsedNamespaces.contains(Scope) && !MayBeStandard);
    // A variable that is called texture is no template.
    bool IsOwn =
        Declared.contains(Name.Text) &&
        !(Change.Group == ApiGroup::TextureReference && Name.next().is("<"));
    return IsVisible && !IsOwn ? &Name : nullptr;
  }
  const RawToken &Qualifier = Before.previous();
  if (Scope.empty())
    return endsQualifier(Qualifier) ? nullptr : &Name;
  auto Alias = NamespaceAliases.find(Qualifier.Text);
  if ((Alias == NamespaceAliases.end() ? Qualifier.Text : Alias->second) !=
      Scope)
    return nullptr;
  if (!Qualifier.previous().is("::"))
    return &Qualifier;
  return endsQualifier(Qualifier.previous().previous()) ? nullptr
                                                        : &Qualifier.previous();
}

std::vector<ApiUse> findApiUses(const Unit &U, ApiGroup Group) {
  if (Group == ApiGroup::Cccl
          ? !usesCcclOfToolkit(U)
          : !parsedToolkit(U) &&
                !U.preprocessor().isMacroDefined("CUFFT_VERSION"))
    return {};
  llvm::StringMap<const ApiChange *> Rows;
  for (const ApiChange &Change : apiChanges())
    if (Change.Group == Group)
      Rows.try_emplace(Change.identifier(), &Change);

  std::vector<ApiUse> Uses;
  std::optional<UserNames> Names;
  const Reach &Who = U.reach();
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens()) {
      const ApiChange *Change =
          Token.isIdentifier() ? Rows.lookup(Token.Text) : nullptr;
      if (!Change || !isCodeToken(Token))
        continue;
      if (!Names)
        Names.emplace(U);
      const RawToken *First = Names->resolve(Token, *Change);
      if (!First)
        continue;
      if (without(Who.compiling(Token.Loc), Who.defining(Token.Text))
              .anyCommon(Who.maskOf(Change->lacking())))
        Uses.push_back({Change, &Token, First});
    }
  return Uses;
}

} // namespace cuport

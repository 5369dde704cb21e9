// Finds the tables' names among the user's tokens.

#include "toolkit/ToolkitNames.h"

#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Tokens.h"
#include "Toolchain/ApiChanges.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuport {

/// Whether \p Token ends a namespace or a class ahead of a `::`.
static bool endsQualifier(const RawToken &Token) {
  static constexpr llvm::StringLiteral Keywords[] = {
      "return",    "else",     "case",    "do",      "const",  "constexpr",
      "static",    "public",   "private", "typedef", "using",  "protected",
      "namespace", "typename", "new",     "struct",  "inline", "class"};
  // A blank before the `::` and none after it start a name at global scope.
  return (touchesNext(Token) || !touchesNext(Token.next())) &&
         (isClosingAngle(Token) ||
          (Token.isIdentifier() && !llvm::is_contained(Keywords, Token.Text)));
}

/// The name that ends at \p Last, without template arguments, and its start.
static std::pair<std::string, const RawToken *>
writtenName(const RawToken &Last) {
  std::string Text = Last.Text.str();
  const RawToken *First = &Last;
  while (true) {
    const RawToken *Colons = &First->previous();
    if (Colons->is("template"))
      Colons = &Colons->previous();
    if (!Colons->is("::"))
      return {Text, First};
    if (!endsQualifier(Colons->previous()))
      return {Text, Colons};
    First = &Colons->previous();
    if (const RawToken *Less = openingAngle(*First))
      First = &Less->previous();
    Text = (First->Text + "::" + Text).str();
  }
}

/// What the user's files say about names and namespaces.
class ToolkitNames::Scopes {
public:
  Scopes(const Unit &U, const ToolkitNames &Names);

  llvm::StringMap<std::string> Aliases;
  std::vector<std::string> Used;
  /// Names declared in any scope; and those in namespaces, qualified.
  llvm::StringSet<> Declared, Supplied;
  /// Namespaces within others, such as at::cuda, that are not the toolkit's.
  llvm::StringSet<> Nested;
  bool HasOwnCccl, HasOwnLibcudacxx = false;

  std::string withoutAlias(StringRef Name) const {
    StringRef Head = Name.split("::").first;
    auto Alias = Aliases.find(Head);
    return Alias == Aliases.end() || Head == Name
               ? Name.str()
               : (Alias->second + Name.drop_front(Head.size())).str();
  }

private:
  void noteSkippedDeclaration(const RawToken &Name);
  void noteNamespaceLine(const RawToken &Keyword);
  void noteNested(const DeclContext *Scope, const ToolkitNames &Names);
};

ToolkitNames::Scopes::Scopes(const Unit &U, const ToolkitNames &Names)
    : HasOwnCccl(!usesCcclOfToolkit(U)) {
  for (const NamedDecl *Own : U.nodes().declarations<NamedDecl>()) {
    if (Own->isImplicit() || Own->isInvalidDecl() || !Own->getIdentifier() ||
        isa<NamespaceDecl, NamespaceAliasDecl, ClassTemplateSpecializationDecl>(
            Own))
      continue;
    // A using-declaration only passes the toolkit's name on.
    if (isa<UsingDecl, UnresolvedUsingValueDecl>(Own) &&
        !Own->getDeclContext()->isNamespace())
      continue;
    Declared.insert(Own->getName());
    if (Own->getDeclContext()->getRedeclContext()->isFileContext() &&
        !isa<ParmVarDecl, TemplateTypeParmDecl, NonTypeTemplateParmDecl>(Own))
      Supplied.insert(tableNameOf(Own));
  }
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens())
      if (Token.Skipped && Token.isIdentifier())
        noteSkippedDeclaration(Token);
      else if (Token.is("namespace"))
        noteNamespaceLine(Token);
  noteNested(U.ast().getTranslationUnitDecl(), Names);
  const NamedDecl *Library = Names.lookUp("cuda::std");
  HasOwnLibcudacxx = Library && !Names.declares(Library);
}

void ToolkitNames::Scopes::noteNamespaceLine(const RawToken &Keyword) {
  bool IsAlias = Keyword.next().next().is("=");
  if (!IsAlias && !Keyword.previous().is("using"))
    return;
  std::string Target =
      withoutAlias(writtenName(lastOfName(IsAlias ? Keyword.next().next().next()
                                                  : Keyword.next()))
                       .first);
  if (auto Alias = Aliases.find(Target); Alias != Aliases.end())
    Target = Alias->second;
  if (IsAlias)
    Aliases[Keyword.next().Text] = Target;
  else if (!llvm::is_contained(Used, Target))
    Used.push_back(Target);
}

void ToolkitNames::Scopes::noteNested(const DeclContext *Scope,
                                      const ToolkitNames &Names) {
  for (const Decl *Inner : Scope->decls())
    if (const auto *Space = dyn_cast<NamespaceDecl>(Inner);
        Space && !Space->isStdNamespace() &&
        Names.headerAt(Space->getLocation()).empty()) {
      if (Scope->isNamespace())
        Nested.insert(Space->getName());
      noteNested(Space, Names);
    }
}

/// A project's own replacement is often in a branch for some toolkits alone.
void ToolkitNames::Scopes::noteSkippedDeclaration(const RawToken &Name) {
  const RawToken &Before = Name.previous();
  // Another build's `namespace cub = hipcub` takes no name from this one.
  if (Before.is("namespace"))
    return;
  bool IsEnumerator = Name.Opener && Name.Opener->is("{") &&
                      (Before.is(",") || &Before == Name.Opener) &&
                      (Name.Opener->previous().is("enum") ||
                       Name.Opener->previous().previous().is("enum"));
  bool IsTag = Before.is("struct") || Before.is("class") || Before.is("enum") ||
               (Before.is(")") && (Name.next().is("{") || Name.next().is(";")));
  if (Name.Within || Before.Within ||
      (IsTag ? !Name.next().is("{") && !Name.next().is(":") &&
                   !Name.next().is(";")
             : !IsEnumerator && !looksDeclared(Name)) ||
      Name.next().is("<") || Name.next().is("*") || Name.next().is("&"))
    return;
  // These also stand between two operands, or after a cast.
  if (Name.Opener && !IsEnumerator && !Before.isIdentifier() &&
      !Name.Opener->previous().is("\"C\"") &&
      !Name.Opener->previous().previous().is("namespace"))
    return;
  Declared.insert(Name.Text);
  if (!Name.Opener || IsEnumerator || Name.Opener->previous().is("\"C\""))
    Supplied.insert(Name.Text);
  else if (const RawToken &Space = Name.Opener->previous();
           Space.previous().is("namespace"))
    Supplied.insert((Space.Text + "::" + Name.Text).str());
}

/// The row of \p Name. One that went before the oldest release has no facts.
static std::optional<ApiRow> rowOf(StringRef Name) {
  if (const ApiRow *Row = apiName(Name))
    return *Row;
  const ApiChange *Change = apiChangeOf(Name);
  if (Change && Change->Group == ApiGroup::TextureReference)
    return ApiRow{Change->Name, ""};
  return std::nullopt;
}

/// Whether nobody but the toolkit would give a global thing this name.
static bool looksLikeToolkits(StringRef Name) {
  return isCcclName(Name) ||
         llvm::any_of(ArrayRef<StringRef>{"cu", "CU", "npp", "NPP", "Npp", "nv",
                                          "NV", "PFN_cu", "__nv_"},
                      [&](StringRef Start) { return Name.starts_with(Start); });
}

bool ToolkitNames::isToolkits(const NameUse &Use, bool IsQualified,
                              Scopes &Own) const {
  StringRef Name = Use.Row.Name;
  const RawToken &Token = *Use.Name;
  if (Own.Supplied.contains(Name) ||
      (isCcclName(Name) &&
       (Name.starts_with("cuda::") ? Own.HasOwnLibcudacxx : Own.HasOwnCccl)))
    return false;
  // glibc has a __tanhf too, which device code cannot call.
  if (Name.starts_with("__") && hasErrorAt(Token) &&
      !Own.Declared.contains(Name))
    return true;
  bool IsScoped = Name.contains("::");
  if (const NamedDecl *Meant = Meanings.lookup(&Token))
    // After `using namespace cub`, max may still be the global one.
    return declares(Meant) &&
           (IsQualified || !IsScoped ||
            StringRef(tableNameOf(Meant)).split("::").first ==
                Name.split("::").first);
  // A variable that is called texture is no template.
  if (Use.Row.Facts.empty() && Token.next().is("<"))
    return true;
  if (!Use.First->is("::") && Own.Declared.contains(Use.First->Text))
    return false;
  if (const MacroInfo *Macro = IsScoped ? nullptr : systemMacro(U, Name, {}))
    return !headerAt(Macro->getDefinitionLoc()).empty();
  const NamedDecl *Found = lookUp(Name);
  if (Found && !declares(Found))
    return false;
  if (hasErrorAt(Token))
    return true;
  if (!IsScoped)
    return Found || looksLikeToolkits(Name);
  // Many of CCCL's names are also the standard library's.
  if (!IsQualified)
    return !isLowercase(Token.Text.front()) ||
           (!Name.starts_with("cub::") && !Name.starts_with("cuda::") &&
            !llvm::is_contained(Own.Used, "std"));
  return Use.First->is("::") || !Own.Nested.contains(Use.First->Text);
}

std::optional<NameUse> ToolkitNames::resolve(const RawToken &Token,
                                             Scopes &Own) const {
  const RawToken &Before = Token.previous();
  if (selectsMember(Before) || Before.is("##") || Token.next().is("##") ||
      (Before.is("namespace") && !Before.previous().is("using")))
    return std::nullopt;
  std::optional<NameUse> Found;
  auto Try = [&](StringRef Name, const RawToken *First) {
    if (std::optional<ApiRow> Row = Found ? std::nullopt : rowOf(Name))
      if (NameUse Use{*Row, &Token, First};
          isToolkits(Use, Before.is("::"), Own))
        Found = {*Row, &Token, Name.contains("::") ? First : &Token};
  };
  if (!Before.is("::") && !Before.is("template")) {
    Try(Token.Text, &Token);
    for (const std::string &Space : Own.Used)
      Try((Space + "::" + Token.Text).str(), &Token);
    return Found;
  }
  auto [Written, First] = writtenName(Token);
  if (selectsMember(First->previous()))
    return std::nullopt;
  Try(First->is("::") ? Written : Own.withoutAlias(Written), First);
  if (!First->is("::") && !First->is("std"))
    for (const std::string &Space : Own.Used)
      Try(Space + "::" + Written, First);
  // The class may go by a name of the user's.
  if (const NamedDecl *Meant = Meanings.lookup(&Token);
      Meant && Meant->isCXXClassMember() && !Meant->isCXXInstanceMember() &&
      !apiName(StringRef(Written).rsplit("::").first))
    Try(tableNameOf(Meant), First);
  return Found;
}

ToolkitNames::ToolkitNames(Unit &U) : U(U) {
  if (!parsedToolkit(U) &&
      llvm::none_of(U.log().Inclusions, [](const Inclusion &Line) {
        const ApiRow *Header = apiHeader(Line.Name);
        return Header && Header->has("file");
      }))
    return;
  for (const CompilerError &Error : U.errors().all())
    if (SourceLocation Loc = U.nearestUserCode(Error.location()); Loc.isValid())
      Erring.insert(&U.tokenAt(Loc));
  noteMeanings();
  Scopes Own(U, *this);
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens())
      if (Token.isIdentifier() && isCodeToken(Token))
        if (std::optional<NameUse> Use = resolve(Token, Own)) {
          // What a namespace holds says more than the namespace.
          if (!Uses.empty() && Uses.back().First == Use->First &&
              Uses.back().Row.has("namespace"))
            Uses.pop_back();
          Uses.push_back(*Use);
        }

  findMembers();
}

const ToolkitNames &ToolkitNames::of(const Unit &U) {
  thread_local std::weak_ptr<Unit> Owner;
  thread_local std::unique_ptr<ToolkitNames> Latest;
  if (Owner.lock().get() != &U) {
    std::shared_ptr<Unit> Shared = Unit::of(U.preprocessor());
    Latest = std::make_unique<ToolkitNames>(*Shared);
    Owner = Shared;
  }
  return *Latest;
}

} // namespace cuport

// What the parse itself knows of the toolkit's names.

#include "toolkit/ToolkitNames.h"

#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Operands.h"
#include "Source/Syntax/QualifiedNames.h"

#include "llvm/ADT/StringExtras.h"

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

std::string tableNameOf(const NamedDecl *Node) {
  std::string Name = Node->getNameAsString();
  if (const auto *Tag = dyn_cast<TagDecl>(Node);
      Tag && Tag->getTypedefNameForAnonDecl())
    Name = Tag->getTypedefNameForAnonDecl()->getNameAsString();
  for (const DeclContext *Scope = Node->getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (const auto *Named = dyn_cast<NamedDecl>(Scope);
        Named && !Scope->isInlineNamespace() && !Scope->isTransparentContext())
      if (std::string Outer = tableNameOf(Named); !Outer.empty())
        return Name.empty() ? Outer : Outer + "::" + Name;
  return Name;
}

StringRef ToolkitNames::headerAt(SourceLocation Loc) const {
  const SourceManager &SM = U.sources();
  if (Loc.isInvalid())
    return "";
  FileID File = SM.getFileID(SM.getExpansionLoc(Loc));
  auto [Known, IsNew] = Headers.try_emplace(File);
  OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (!IsNew || !Entry)
    return Known->second;
  // The longest end of the path that can be a header's name.
  for (StringRef Rest = Entry->getName(); !Rest.empty();
       Rest = Rest.split('/').second)
    if (const ApiRow *Row = apiHeader(Rest);
        ((Row && Row->has("file")) ||
         llvm::is_contained<StringRef>({"cub", "thrust", "cuda", "crt", "nv"},
                                       Rest.split('/').first)) &&
        belongsToToolkit(*Entry, Rest))
      return Known->second = Rest;
  return "";
}

bool ToolkitNames::declares(const Decl *Node) const {
  // The user's specialization of a template is still that template.
  if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Node))
    Node = Special->getSpecializedTemplate();
  return llvm::any_of(Node->redecls(), [&](const Decl *Each) {
    return !headerAt(Each->getLocation()).empty();
  });
}

const NamedDecl *ToolkitNames::lookUp(StringRef Name) const {
  const DeclContext *Scope = U.ast().getTranslationUnitDecl();
  const NamedDecl *Found = nullptr;
  for (StringRef Part : llvm::split(Name, "::")) {
    if (!Scope)
      return nullptr;
    DeclContext::lookup_result All = Scope->lookup(&U.ast().Idents.get(Part));
    auto Own = llvm::find_if(
        All, [&](const NamedDecl *Each) { return declares(Each); });
    if (All.empty())
      return nullptr;
    Found = Own == All.end() ? All.front() : *Own;
    Scope = dyn_cast<DeclContext>(Found);
  }
  return isa<FunctionDecl>(Found) && Found->isImplicit() ? nullptr : Found;
}

void ToolkitNames::noteMeanings() {
  auto Note = [&](SourceLocation Loc, const NamedDecl *Meant) {
    // C declares a function by calling it.
    if (!Meant || !Meant->getIdentifier() || !U.isUserCode(Loc) ||
        (isa<FunctionDecl>(Meant) && Meant->isImplicit()))
      return;
    const RawToken &Token = U.tokenAt(Loc);
    if (!Token.is(Meant->getName()))
      return;
    // An instantiation knows more than its template, and comes later.
    Meanings[&Token] = Meant;
  };
  const NodeIndex &Nodes = U.nodes();
  for (const auto &Use : Nodes.statements<UnresolvedLookupExpr>())
    if (Use->getNumDecls() && llvm::all_of(Use->decls(), [&](const Decl *Each) {
          return declares(Each) == declares(*Use->decls_begin());
        }))
      Note(Use->getNameLoc(), *Use->decls_begin());
  for (const auto &Use : Nodes.statements<DeclRefExpr>())
    Note(Use->getLocation(), Use->getFoundDecl());
  for (auto Use : Nodes.types<TemplateSpecializationTypeLoc>()) {
    TemplateName Template = Use.getTypePtr()->getTemplateName();
    const NamedDecl *Passed = Template.getAsUsingShadowDecl();
    Note(Use.getTemplateNameLoc(),
         Passed ? Passed : Template.getAsTemplateDecl());
  }
  for (auto Use : Nodes.types<TypedefTypeLoc>())
    Note(Use.getNameLoc(), Use.getTypePtr()->getDecl());
  for (auto Use : Nodes.types<RecordTypeLoc>())
    Note(Use.getNameLoc(), Use.getTypePtr()->getAsTagDecl());
  for (auto Use : Nodes.types<EnumTypeLoc>())
    Note(Use.getNameLoc(), Use.getTypePtr()->getAsTagDecl());
}

const ApiRow *ToolkitNames::memberRow(QualType Object, StringRef Name) const {
  const RecordDecl *Class = Object.isNull()
                                ? nullptr
                                : Object.getNonReferenceType()
                                      ->getPointeeOrArrayElementType()
                                      ->getAsRecordDecl();
  if (!Class)
    return nullptr;
  std::string Owner = tableNameOf(Class);
  // The newer releases give libcu++'s class the name of Thrust's.
  if (Owner == "cuda::std::tuple" && !apiName((Owner + "::" + Name).str()))
    Owner = "thrust::tuple";
  if (declares(Class) && !StringRef(Owner).contains("::detail::"))
    return apiName((Owner + "::" + Name).str());
  if (const auto *Derived = dyn_cast<CXXRecordDecl>(Class);
      Derived && Derived->hasDefinition())
    for (const CXXBaseSpecifier &Base : Derived->bases())
      if (const ApiRow *Row = memberRow(Base.getType(), Name))
        return Row;
  return nullptr;
}

/// The type of the variable that \p Name means within \p Scope, or null.
static QualType typeOfVariable(const RawToken &Name, const DeclContext *Scope,
                               const Unit &U) {
  for (; Scope; Scope = Scope->getParent()) {
    SmallVector<const Decl *> All(Scope->decls());
    if (const auto *Function = dyn_cast<FunctionDecl>(Scope))
      All.insert(All.begin(), Function->param_begin(), Function->param_end());
    for (const Decl *Each : llvm::reverse(All))
      if (const auto *Value = dyn_cast<ValueDecl>(Each);
          Value && Value->getIdentifier() && Name.is(Value->getName()) &&
          (isa<FieldDecl>(Value) || U.sources().isBeforeInTranslationUnit(
                                        Value->getLocation(), Name.Loc)))
        return Value->getType();
  }
  return {};
}

void ToolkitNames::findMembers() {
  llvm::DenseSet<std::pair<const RawToken *, const ApiRow *>> Seen;
  auto Add = [&](SourceLocation Loc, QualType Object, const Position *Where) {
    if (!U.isUserCode(Loc))
      return;
    const RawToken &Name = U.tokenAt(Loc);
    const ApiRow *Row = memberRow(Object, Name.Text);
    bool IsInstance =
        Where && Where->Function && isInstantiated(Where->Function);
    // A template may be asking whether the member exists.
    if (!Row || isUnevaluated(Name) || !Seen.insert({&Name, Row}).second)
      return;
    Uses.push_back({*Row, &Name, &Name});
    if (IsInstance)
      Uses.back().Instantiating = U.reach().instantiating(*Where);
  };
  for (const auto &Member : U.nodes().statements<MemberExpr>())
    if (declares(Member->getMemberDecl()))
      Add(Member->getMemberLoc(),
          Member->getBase()->IgnoreImpCasts()->getType(), &Member);
  for (const auto &Broken : U.nodes().statements<RecoveryExpr>())
    if (SourceLocation End = Broken->getEndLoc();
        Broken->subExpressions().size() == 1 && U.isUserCode(End) &&
        selectsMember(U.tokenAt(End).previous()))
      Add(End, Broken->subExpressions().front()->getType(), &Broken);
  // The parser drops a statement with `tuple.get<0>()` if there is no `get`.
  for (const CompilerError &Error : U.errors().all()) {
    if (Error.id() != diag::err_no_member || !U.isUserCode(Error.location()))
      continue;
    const RawToken *Access = &U.tokenAt(Error.location()).previous();
    if (Access->is("template"))
      Access = &Access->previous();
    if (selectsMember(*Access))
      Add(Error.location(),
          typeOfVariable(nameBeforeSubscripts(Access->previous()),
                         Error.Context, U),
          nullptr);
  }
}

} // namespace cuport

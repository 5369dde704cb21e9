#include "shared/SharedSymbols.h"

#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace cuport {

static bool isDynamicShared(const Decl *Node) {
  const auto *Variable = dyn_cast<VarDecl>(Node);
  return Variable && Variable->getStorageClass() == SC_Extern &&
         Variable->hasAttr<CUDASharedAttr>() && Variable->getIdentifier() &&
         !Variable->getDescribedVarTemplate() &&
         !isa<VarTemplateSpecializationDecl>(Variable);
}

const RawToken *SharedSite::find(StringRef Word) const {
  return First ? findToken({First, std::max(First, Last + 1)}, Word) : nullptr;
}

/// The `[` of an array, which stays in a macro's body when its name is an
/// argument.
static const RawToken &bracketOf(const VarDecl *Variable, const Unit &U) {
  if (const TypeSourceInfo *Type = Variable->getTypeSourceInfo())
    if (auto Array = Type->getTypeLoc().getAsAdjusted<ArrayTypeLoc>())
      return U.tokenAt(Array.getLBracketLoc());
  return U.tokenAt(Variable->getLocation()).next();
}

/// A token of the statement to edit. That is the use of a macro, and not its
/// body, when the use supplies the whole alignment.
static const RawToken &anchorOf(const VarDecl *Variable, const Unit &U) {
  const RawToken &Bracket = bracketOf(Variable, U);
  for (const auto *Specifier : Variable->specific_attrs<AlignedAttr>())
    if (Bracket.Within && !Specifier->isInherited() &&
        Specifier->isAlignmentExpr() && Specifier->getAlignmentExpr())
      if (auto Range =
              U.spelling(Specifier->getAlignmentExpr()->getSourceRange()))
        if (const RawToken &Argument = U.tokenAt(Range->getBegin());
            Argument.Within != Bracket.Within && Argument.Opener)
          return Argument.Opener->previous();
  return Bracket;
}

bool SharedSite::holds(const CompilerError &Error, const Unit &U) const {
  auto IsInside = [&](SourceLocation Loc) {
    return First->Loc <= Loc && Loc <= Last->Loc;
  };
  return First && (IsInside(U.nearestUserCode(Error.location())) ||
                   IsInside(U.sources().getExpansionLoc(Error.location())));
}

SharedSite describeSite(const VarDecl *Written, const Unit &U) {
  SharedSite Site;
  Site.Written = Written;
  const RawToken &Anchor = anchorOf(Written, U);
  Site.IsEditable = U.isEditable(Anchor.Loc);
  Site.IsInSight = U.isInMainFile(Anchor.Loc);
  if (!Site.IsEditable)
    return Site;
  const RawToken *First = &startOfStatement(Anchor);
  const RawToken &End = endOfStatement(Anchor);
  Site.First = First;
  Site.Last = End.is(";") ? &End.previous() : &End;
  if (&Anchor != &bracketOf(Written, U)) {
    const RawToken &Name = U.tokenAt(Written->getLocation());
    Site.Name = First->Loc < Name.Loc && Name.Loc < End.Loc ? &Name : First;
    return Site;
  }
  Site.Name = &Anchor.previous();
  Site.Alignment = alignmentIn({First, std::max(First, Site.Last + 1)});
  if (Site.Alignment && Site.Alignment->Last == Site.Name)
    Site.Name = &Site.Alignment->First->previous();
  return Site;
}

/// Those in system headers are reached from the user's declarations.
static llvm::SetVector<const VarDecl *> findDeclarations(const Unit &U) {
  llvm::SetVector<const VarDecl *> Found;
  auto Add = [&](const Decl *Node) {
    if (isDynamicShared(Node))
      Found.insert(cast<VarDecl>(Node));
  };
  llvm::for_each(U.nodes().declarations<VarDecl>(), Add);
  if (Found.empty())
    return Found;
  // An instantiation that failed has its declarations, but no body.
  for (const auto *Function : U.nodes().declarations<FunctionDecl>())
    llvm::for_each(Function->decls(), Add);
  for (size_t I = 0; I < Found.size(); ++I) {
    llvm::for_each(Found[I]->redecls(), Add);
    llvm::for_each(
        Found[I]->getDeclContext()->getEnclosingNamespaceContext()->lookup(
            Found[I]->getDeclName()),
        Add);
  }
  return Found;
}

static bool isDependent(const VarDecl *Variable) {
  return Variable->getType()->isDependentType() ||
         llvm::any_of(Variable->specific_attrs<AlignedAttr>(),
                      std::mem_fn(&AlignedAttr::isAlignmentDependent));
}

std::vector<SharedSymbol> findSharedSymbols(const Unit &U) {
  auto All = findDeclarations(U).takeVector();
  auto IsTemplate = [](const VarDecl *Variable) {
    return Variable->getLexicalDeclContext()->isDependentContext();
  };
  std::map<const VarDecl *, size_t> Order;
  for (const VarDecl *Variable : All)
    Order.emplace(Variable,
                  Order.size() + (IsTemplate(Variable) ? 0 : All.size()));
  llvm::sort(All, [&](const VarDecl *Left, const VarDecl *Right) {
    if (Left->getLocation() == Right->getLocation())
      return Order[Left] < Order[Right];
    return U.sources().isBeforeInTranslationUnit(Left->getLocation(),
                                                 Right->getLocation());
  });

  llvm::MapVector<std::pair<const DeclContext *, StringRef>, SharedSymbol>
      Symbols;
  for (const VarDecl *Variable : All) {
    // With C linkage, namespaces no longer keep names apart.
    const DeclContext *Scope =
        Variable->getLexicalDeclContext()->isExternCContext()
            ? U.ast().getTranslationUnitDecl()
            : Variable->getDeclContext()->getEnclosingNamespaceContext();
    SharedSymbol &Symbol = Symbols[{Scope, Variable->getName()}];
    Symbol.Name = Variable->getName();
    auto Site = llvm::find_if(Symbol.Sites, [&](const SharedSite &Known) {
      return Known.Written->getLocation() == Variable->getLocation() ||
             &anchorOf(Known.Written, U) == &anchorOf(Variable, U);
    });
    if (Site == Symbol.Sites.end())
      Site = Symbol.Sites.insert(Site, describeSite(Variable, U));
    if (!isDependent(Variable))
      Site->Instances.push_back(Variable);
  }
  std::vector<SharedSymbol> Result;
  for (auto &[Key, Symbol] : Symbols)
    Result.push_back(std::move(Symbol));
  return Result;
}

uint64_t requestedAlignment(const VarDecl *Instance) {
  ASTContext &Context = Instance->getASTContext();
  uint64_t Bits = 0;
  for (const auto *Specifier : Instance->specific_attrs<AlignedAttr>())
    if (!Specifier->isInherited() && !Specifier->isAlignmentDependent() &&
        !Specifier->isAlignmentErrorDependent())
      Bits = std::max<uint64_t>(Bits, Specifier->getAlignment(Context));
  return Bits / Context.getCharWidth();
}

uint64_t alignmentOfTypeArguments(const VarDecl *Instance) {
  uint64_t Largest = 0;
  for (const DeclContext *Scope = Instance->getLexicalDeclContext(); Scope;
       Scope = Scope->getParent()) {
    const TemplateArgumentList *Arguments = nullptr;
    if (const auto *Function = dyn_cast<FunctionDecl>(Scope))
      Arguments = Function->getTemplateSpecializationArgs();
    else if (const auto *Class =
                 dyn_cast<ClassTemplateSpecializationDecl>(Scope))
      Arguments = &Class->getTemplateArgs();
    for (const TemplateArgument &Argument :
         Arguments ? Arguments->asArray() : ArrayRef<TemplateArgument>())
      if (Argument.getKind() == TemplateArgument::Type &&
          !Argument.isDependent())
        Largest = std::max<uint64_t>(
            Largest, Instance->getASTContext().getTypeAlignIfKnown(
                         Argument.getAsType()) /
                         8);
  }
  return Largest;
}

} // namespace cuport

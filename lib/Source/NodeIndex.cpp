#include "Source/NodeIndex.h"

#include "clang/AST/RecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuport {

template <typename T>
static void addTo(std::vector<std::vector<T>> &Buckets, size_t Class, T Node) {
  if (Buckets.size() <= Class)
    Buckets.resize(Class + 1);
  Buckets[Class].push_back(Node);
}

class NodeIndex::Builder : public RecursiveASTVisitor<Builder> {
public:
  explicit Builder(NodeIndex &Index) : Index(Index) {}

  bool shouldVisitTemplateInstantiations() const { return true; }
  bool shouldVisitImplicitCode() const { return true; }

  bool TraverseDecl(Decl *Node) {
    if (!Node)
      return true;
    addTo<const Decl *>(Index.Declarations, Node->getKind(), Node);
    auto *Entered = dyn_cast<FunctionDecl>(Node);
    llvm::SaveAndRestore<const Decl *> InDeclaration(Declaration, Node);
    llvm::SaveAndRestore InFunction(Function, Entered ? Entered : Function);
    llvm::SaveAndRestore InStatement(Current, Entered ? nullptr : Current);
    return RecursiveASTVisitor::TraverseDecl(Node);
  }

  bool dataTraverseStmtPre(Stmt *Node) {
    Current =
        new (Index.Positions) Position{Node, Current, Function, Declaration};
    addTo(Index.Statements, Node->getStmtClass(), Current);
    return true;
  }

  bool dataTraverseStmtPost(Stmt *) {
    Current = Current->Parent;
    return true;
  }

  bool VisitTypeLoc(TypeLoc Node) {
    addTo(Index.Types, Node.getTypeLocClass(), Node);
    return true;
  }

private:
  NodeIndex &Index;
  const Position *Current = nullptr;
  const FunctionDecl *Function = nullptr;
  const Decl *Declaration = nullptr;
};

NodeIndex::NodeIndex(ASTContext &Context) {
  const SourceManager &SM = Context.getSourceManager();
  Builder Walk(*this);
  for (Decl *Top : Context.getTranslationUnitDecl()->decls())
    if (Top->getLocation().isValid() &&
        !SM.isInSystemHeader(Top->getLocation())) {
      Roots.push_back(Top);
      Walk.TraverseDecl(Top);
    }
}

const FunctionDecl *patternOf(const FunctionDecl *Function) {
  const FunctionDecl *Pattern =
      Function ? Function->getTemplateInstantiationPattern() : nullptr;
  return Pattern ? Pattern : Function;
}

bool isInstantiated(const FunctionDecl *Function) {
  for (const DeclContext *Scope = Function; Scope; Scope = Scope->getParent())
    if (const auto *Outer = dyn_cast<FunctionDecl>(Scope))
      if (Outer->isTemplateInstantiation())
        return true;
  return false;
}

} // namespace cuport

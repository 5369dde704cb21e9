#include "Source/Syntax/Constants.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cuport {

std::vector<const DeclRefExpr *>
sourcesOfConstant(const Stmt *Root,
                  llvm::function_ref<bool(const VarDecl *)> IsWanted) {
  std::vector<const DeclRefExpr *> Found;
  llvm::SmallPtrSet<const VarDecl *, 8> Followed;
  SmallVector<const Stmt *> Pending{Root};
  while (!Pending.empty()) {
    const Stmt *Node = Pending.pop_back_val();
    if (!Node || isa<UnaryExprOrTypeTraitExpr, LambdaExpr>(Node))
      continue;
    llvm::append_range(Pending, Node->children());
    const auto *Name = dyn_cast<DeclRefExpr>(Node);
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    if (!Variable || isa<ParmVarDecl>(Variable))
      continue;
    if (IsWanted(Variable))
      Found.push_back(Name);
    else if (Variable->getType().isConstQualified() &&
             Followed.insert(Variable).second)
      Pending.push_back(Variable->getAnyInitializer());
  }
  return Found;
}

bool isFloatingConstant(const VarDecl *Variable) {
  const Expr *Value = Variable->getInit();
  return Variable->getType().isConstQualified() && !Variable->isConstexpr() &&
         Variable->getType()->isRealFloatingType() &&
         !isa<ParmVarDecl>(Variable) && Value &&
         !Value->isInstantiationDependent() &&
         Value->isEvaluatable(Variable->getASTContext());
}

} // namespace cuport

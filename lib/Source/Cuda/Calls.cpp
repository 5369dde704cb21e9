#include "Source/Cuda/Calls.h"

using namespace clang;

namespace cuport {

static DeclarationNameInfo nameOf(const Expr *Callee) {
  Callee = Callee->IgnoreParenImpCasts();
  if (const auto *Resolved = dyn_cast<DeclRefExpr>(Callee))
    return Resolved->getNameInfo();
  if (const auto *Unresolved = dyn_cast<UnresolvedLookupExpr>(Callee))
    return Unresolved->getNameInfo();
  return {};
}

std::vector<NamedCall> findCalls(const Unit &U,
                                 llvm::function_ref<bool(StringRef)> IsWanted) {
  std::vector<NamedCall> Calls;
  auto Add = [&](const Position &Where, const Expr *Callee,
                 const FunctionDecl *Resolved, auto Arguments) {
    DeclarationNameInfo Info = nameOf(Callee);
    const IdentifierInfo *Name = Info.getName().getAsIdentifierInfo();
    if (!Name || !IsWanted(Name->getName()))
      return;
    Calls.push_back({Where, Name->getName(), Info.getLoc(), Resolved, {}});
    for (const Expr *Argument : Arguments)
      if (!Argument->isDefaultArgument())
        Calls.back().Arguments.push_back(Argument);
  };
  for (const Site<CallExpr> &Call : U.nodes().statements<CallExpr>())
    Add(Call, Call->getCallee(), Call->getDirectCallee(), Call->arguments());
  for (const Site<RecoveryExpr> &Call : U.nodes().statements<RecoveryExpr>())
    if (ArrayRef<const Expr *> Parts = Call->subExpressions(); !Parts.empty())
      Add(Call, Parts.front(), nullptr, Parts.drop_front());
  return Calls;
}

} // namespace cuport

#include "Source/Cuda/Convergence.h"

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Syntax/Nesting.h"

#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace cuport {
namespace {

/// Visits everything that decides whether a statement runs, and keeps the worst
/// that it meets.
class Proof {
public:
  Proof(const Unit &U, const LocalVariables &Locals) : U(U), Locals(Locals) {}

  void requireReached(const Position &Where);

  Convergence Result = Convergence::Proven;

private:
  void weaken(Convergence Level) { Result = std::max(Result, Level); }
  bool isNew(const void *Node) {
    return Result != Convergence::Unknown && Seen.insert(Node).second;
  }
  void requireBranchTaken(const Position &Part);
  void requireNoEarlyExit(const Position &Where);
  void requireCalled(const FunctionDecl *Function);
  void requireUniform(const Expr *Value);
  void requireUniform(const VarDecl *Variable);
  bool splitsAtWarps(const BinaryOperator &Operator) const;
  std::vector<Site<CallExpr>> callsOf(const FunctionDecl *Function) const;

  const Unit &U;
  const LocalVariables &Locals;
  llvm::DenseSet<const void *> Seen;
};

void Proof::requireReached(const Position &Where) {
  if (!isNew(Where.Statement))
    return;
  for (const Position *At = &Where; At->Parent; At = At->Parent)
    requireBranchTaken(*At);
  requireNoEarlyExit(Where);
  requireCalled(Where.Function);
}

void Proof::requireBranchTaken(const Position &Part) {
  const Stmt *Parent = Part.Parent->Statement, *Child = Part.Statement;
  const Expr *Condition = nullptr;
  if (const auto *If = dyn_cast<IfStmt>(Parent))
    Condition = Child == If->getThen() || Child == If->getElse() ? If->getCond()
                                                                 : nullptr;
  else if (const auto *For = dyn_cast<ForStmt>(Parent))
    Condition = Child == For->getInit() ? nullptr : For->getCond();
  else if (const auto *While = dyn_cast<WhileStmt>(Parent))
    Condition = While->getCond();
  else if (const auto *Do = dyn_cast<DoStmt>(Parent))
    Condition = Do->getCond();
  else if (const auto *Switch = dyn_cast<SwitchStmt>(Parent))
    Condition = Switch->getCond();
  else if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(Parent))
    Condition = Child == Choice->getCond() ? nullptr : Choice->getCond();
  else if (const auto *Logical = dyn_cast<BinaryOperator>(Parent))
    Condition = Logical->isLogicalOp() && Child == Logical->getRHS()
                    ? Logical->getLHS()
                    : nullptr;
  else if (isa<CXXForRangeStmt>(Parent))
    weaken(Convergence::Unknown);
  if (Condition)
    requireUniform(Condition);
}

/// A jump that may pass over \p Where must be taken by the whole warp.
void Proof::requireNoEarlyExit(const Position &Where) {
  auto Require = [&](const auto &Jumps) {
    for (const Position &Jump : Jumps) {
      if (Jump.Function != Where.Function)
        continue;
      bool Returns = isa<ReturnStmt>(Jump.Statement);
      bool Matters =
          Returns && !isInside(Where, Jump.Statement) &&
          U.sources().isBeforeInTranslationUnit(Jump.Statement->getBeginLoc(),
                                                Where.Statement->getBeginLoc());
      for (const Position *At = Jump.Parent; At && !Matters; At = At->Parent) {
        bool IsLeft =
            isLoop(At->Statement) ||
            (isa<SwitchStmt>(At->Statement) && isa<BreakStmt>(Jump.Statement));
        Matters = IsLeft && isInside(Where, At->Statement);
        if (IsLeft && !Returns)
          break;
      }
      if (isa<GotoStmt>(Jump.Statement))
        weaken(Convergence::Unknown);
      else if (Matters)
        requireReached(Jump);
    }
  };
  Require(U.nodes().statements<ReturnStmt>());
  Require(U.nodes().statements<BreakStmt>());
  Require(U.nodes().statements<ContinueStmt>());
  Require(U.nodes().statements<GotoStmt>());
}

std::vector<Site<CallExpr>> Proof::callsOf(const FunctionDecl *Function) const {
  std::vector<Site<CallExpr>> Calls = U.nodes().statements<CallExpr>();
  llvm::erase_if(Calls, [&](const Site<CallExpr> &Call) {
    return !declaresSameEntity(Call->getDirectCallee(), Function) ||
           (Call.Function && Call.Function->isDependentContext());
  });
  return Calls;
}

void Proof::requireCalled(const FunctionDecl *Function) {
  if (!Function)
    return weaken(Convergence::Unknown);
  if (spaceOf(Function) == Space::Kernel || !isNew(Function))
    return;
  std::vector<Site<CallExpr>> Calls = callsOf(Function);
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  bool IsCalledIndirectly =
      (Method && Method->isVirtual()) ||
      static_cast<size_t>(llvm::count_if(
          U.nodes().statements<DeclRefExpr>(), [&](const auto &Name) {
            return declaresSameEntity(Name->getDecl(), Function) &&
                   !(Name.Function && Name.Function->isDependentContext());
          })) > Calls.size();
  if (Calls.empty() || IsCalledIndirectly || Function->isOverloadedOperator())
    return weaken(Convergence::Unknown);
  if (!U.isInMainFile(Function->getLocation()) ||
      (U.language().GPURelocatableDeviceCode &&
       Function->isExternallyVisible()))
    weaken(Convergence::Likely);
  for (const Site<CallExpr> &Call : Calls)
    requireReached(Call);
}

/// `threadIdx.x / 32`, `threadIdx.x < 64` and the like.
bool Proof::splitsAtWarps(const BinaryOperator &Operator) const {
  std::optional<int64_t> Bound = constantValue(Operator.getRHS(), U);
  if (!Bound ||
      builtinVariable(Locals.resolve(Operator.getLHS())) != "threadIdx.x")
    return false;
  if (Operator.getOpcode() == BO_Shr)
    return *Bound >= llvm::Log2_32(WarpSize);
  return llvm::is_contained({BO_Div, BO_LT, BO_GE}, Operator.getOpcode()) &&
         *Bound % WarpSize == 0;
}

bool isVote(const FunctionDecl *Callee) {
  StringRef Name = Callee && Callee->getIdentifier() ? Callee->getName() : "";
  Name.consume_back("_sync");
  return Name == "__any" || Name == "__all" || Name == "__ballot" ||
         Name.starts_with("__syncthreads_");
}

void Proof::requireUniform(const Expr *Value) {
  Value = Value->IgnoreParenCasts();
  if (constantValue(Value, U) ||
      isa<FloatingLiteral, UnaryExprOrTypeTraitExpr>(Value))
    return;
  if (std::string Builtin = builtinVariable(Value); !Builtin.empty())
    return weaken(!StringRef(Builtin).starts_with("threadIdx")
                      ? Convergence::Proven
                  : Builtin == "threadIdx.x" ? Convergence::Unknown
                                             : Convergence::Likely);
  if (const auto *Name = dyn_cast<DeclRefExpr>(Value)) {
    if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
      return requireUniform(Variable);
    return weaken(isa<BindingDecl>(Name->getDecl()) ? Convergence::Unknown
                                                    : Convergence::Proven);
  }
  if (const auto *Call = dyn_cast<CallExpr>(Value);
      Call && isVote(Call->getDirectCallee()))
    return;
  const auto *Binary = dyn_cast<BinaryOperator>(Value);
  if (Binary && splitsAtWarps(*Binary))
    return weaken(Convergence::Likely);
  // Memory may hold something else for each thread.
  const auto *Unary = dyn_cast<UnaryOperator>(Value);
  const auto *Member = dyn_cast<MemberExpr>(Value);
  if (!Binary && !isa<ConditionalOperator>(Value) &&
      (!Unary || Unary->getOpcode() == UO_Deref) &&
      (!Member || Member->isArrow()))
    return weaken(Convergence::Unknown);
  for (const Stmt *Operand : Value->children())
    requireUniform(cast<Expr>(Operand));
}

void Proof::requireUniform(const VarDecl *Variable) {
  if (!isNew(Variable) || Variable->hasAttr<CUDAConstantAttr>() ||
      Variable->isConstexpr())
    return;
  if (!Variable->hasLocalStorage() || Variable->getType()->isReferenceType())
    return weaken(Convergence::Unknown);
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(Variable)) {
    const auto *Owner = dyn_cast<FunctionDecl>(Parameter->getDeclContext());
    requireCalled(Owner);
    if (Result != Convergence::Unknown && spaceOf(Owner) != Space::Kernel)
      for (const Site<CallExpr> &Call : callsOf(Owner))
        if (const Expr *Argument =
                Call->getArg(Parameter->getFunctionScopeIndex()))
          requireUniform(Argument->isDefaultArgument()
                             ? Parameter->getDefaultArg()
                             : Argument);
  } else if (Variable->getInit()) {
    requireUniform(Variable->getInit());
  }
  for (const Position &Change : Locals.changesOf(Variable)) {
    const Stmt *Parent = Change.Parent ? Change.Parent->Statement : nullptr;
    const auto *Step = dyn_cast_or_null<UnaryOperator>(Parent);
    if (const auto *Assignment = dyn_cast_or_null<BinaryOperator>(Parent))
      requireUniform(Assignment->getRHS());
    else if (!Step || !Step->isIncrementDecrementOp())
      weaken(Convergence::Unknown);
    requireReached(Change);
  }
}

} // namespace

Convergence convergenceAt(const Position &Where, const Unit &U,
                          const LocalVariables &Locals) {
  Proof Attempt(U, Locals);
  Attempt.requireReached(Where);
  return Attempt.Result;
}

} // namespace cuport

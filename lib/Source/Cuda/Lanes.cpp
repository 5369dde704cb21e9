#include "Source/Cuda/Lanes.h"

using namespace clang;

namespace cuport {

std::string builtinVariable(const Expr *Value) {
  Value = Value->IgnoreParenCasts();
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(Value))
    Value = Pseudo->getSyntacticForm();
  const auto *Property = dyn_cast<MSPropertyRefExpr>(Value);
  if (!Property)
    return "";
  const MSPropertyDecl *Field = Property->getPropertyDecl();
  StringRef Name = cast<RecordDecl>(Field->getDeclContext())->getName();
  if (!Name.consume_front("__cuda_builtin_") || !Name.consume_back("_t"))
    return "";
  return (Name + "." + Field->getName()).str();
}

/// The outermost expression that still stands for the variable or a member.
static const Position *designator(const Position *Use) {
  while (Use->Parent && isa<ParenExpr, MemberExpr>(Use->Parent->Statement))
    Use = Use->Parent;
  return Use;
}

static bool onlyReads(const Position &Use) {
  const Stmt *Parent = Use.Parent ? Use.Parent->Statement : nullptr;
  if (const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(Parent))
    return Cast->getCastKind() == CK_LValueToRValue ||
           Cast->getType().isConstQualified();
  // A template's operands have no conversions yet.
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent))
    return !Binary->isAssignmentOp() || Binary->getLHS() != Use.Statement;
  if (const auto *Call = dyn_cast_or_null<CallExpr>(Parent))
    return Call->isTypeDependent();
  return isa_and_nonnull<ArraySubscriptExpr>(Parent);
}

LocalVariables::LocalVariables(const Unit &U) {
  for (const Site<DeclRefExpr> &Use : U.nodes().statements<DeclRefExpr>())
    if (const auto *Variable = dyn_cast<VarDecl>(Use->getDecl());
        Variable && Variable->hasLocalStorage() &&
        !Variable->getType().isConstQualified())
      if (const Position *Whole = designator(&Use); !onlyReads(*Whole))
        Changes[Variable].push_back(*Whole);
}

ArrayRef<Position> LocalVariables::changesOf(const VarDecl *Variable) const {
  auto Found = Changes.find(Variable);
  return Found == Changes.end() ? ArrayRef<Position>()
                                : ArrayRef(Found->second);
}

const Expr *LocalVariables::resolve(const Expr *Value) const {
  // The limit ends a variable that is its own initializer.
  for (int Steps = 0; Steps < 8; ++Steps) {
    const auto *Name = dyn_cast<DeclRefExpr>(Value->IgnoreParenCasts());
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    if (!Variable || !Variable->isLocalVarDecl() ||
        !Variable->hasLocalStorage() || !Variable->getInit() ||
        !changesOf(Variable).empty())
      break;
    Value = Variable->getInit();
  }
  return Value->IgnoreParenCasts();
}

std::optional<int64_t> constantValue(const Expr *Value, const Unit &U) {
  Expr::EvalResult Result;
  if (Value->isInstantiationDependent() ||
      !Value->EvaluateAsInt(Result, U.ast()))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

} // namespace cuport

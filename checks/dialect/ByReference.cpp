#include "dialect/ByReference.h"

#include "Source/Syntax/Operands.h"

using namespace clang;

namespace cuport {

/// std::min returns a reference to an argument, which may be a temporary.
static bool mayOutliveStatement(const Position &Where) {
  const Position *Outer = Where.Parent;
  while (Outer &&
         isa<ParenExpr, ConditionalOperator, FullExpr, MaterializeTemporaryExpr,
             ImplicitCastExpr, RecoveryExpr, InitListExpr, ParenListExpr>(
             Outer->Statement))
    Outer = Outer->Parent;
  QualType Receiver;
  const auto *Variable = dyn_cast<VarDecl>(Where.Declaration);
  if (Outer && isa<ReturnStmt>(Outer->Statement) && Where.Function)
    Receiver = Where.Function->getDeclaredReturnType();
  else if (Variable && (!Outer || isa<DeclStmt>(Outer->Statement)))
    Receiver = Variable->getTypeSourceInfo()
                   ? Variable->getTypeSourceInfo()->getType()
                   : Variable->getType();
  if (Receiver.isNull())
    return false;
  const AutoType *Deduced = Receiver->getContainedAutoType();
  return Receiver->isReferenceType() || (Deduced && Deduced->isDecltypeAuto());
}

static bool takesNumberByReference(const NamedDecl *Callee) {
  const FunctionDecl *Function = Callee->getUnderlyingDecl()->getAsFunction();
  return !Function ||
         llvm::any_of(Function->parameters(), [](const ParmVarDecl *Parameter) {
           QualType Type = Parameter->getType().getNonPackExpansionType();
           return Type->isReferenceType() &&
                  !Type.getNonReferenceType()->isRecordType();
         });
}

static bool buildsFromReference(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return !Type->isScalarType() && !Type->isArrayType() &&
           !Type->isUndeducedAutoType() && !Type->getAs<AutoType>();
  return llvm::any_of(Class->decls(), [](const Decl *Member) {
    const auto *Field = dyn_cast<FieldDecl>(Member);
    return Field
               ? Field->getType()->isReferenceType()
               : isa_and_nonnull<CXXConstructorDecl>(Member->getAsFunction()) &&
                     takesNumberByReference(cast<NamedDecl>(Member));
  });
}

/// Whether the result may be bound to a reference while the variable that
/// std::min has returned a reference to can still change.
static bool mayAlias(const MathCall &Call) {
  if (llvm::none_of(Call.Arguments,
                    [](const Expr *Argument) { return Argument->isGLValue(); }))
    return false;
  const Position *Outer = Call.Where.Parent;
  while (Outer &&
         isa<ParenExpr, ConditionalOperator, FullExpr, MaterializeTemporaryExpr,
             ImplicitCastExpr, InitListExpr, ParenListExpr>(Outer->Statement))
    Outer = Outer->Parent;
  if (!Outer || isa<DeclStmt>(Outer->Statement)) {
    const auto *Variable = dyn_cast<VarDecl>(Call.Where.Declaration);
    return Variable && buildsFromReference(Variable->getType());
  }
  const Stmt *Taker = Outer->Statement;
  if (isa<CXXConstructExpr, CXXUnresolvedConstructExpr, CXXFunctionalCastExpr>(
          Taker))
    return buildsFromReference(cast<Expr>(Taker)->getType());
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Taker);
      Operator && Operator->getOperator() != OO_Call)
    return Operator->isAssignmentOp() &&
           Operator->getArg(0)->getType()->isRecordType();
  if (const auto *Binary = dyn_cast<BinaryOperator>(Taker))
    return Binary->isAssignmentOp() &&
           Binary->getLHS()->getType()->isRecordType();
  if (!isa<CallExpr, RecoveryExpr>(Taker))
    return false;
  const Expr *Callee = cast<Expr>(*Taker->child_begin())->IgnoreParenImpCasts();
  // An initializer that failed is wrapped once more.
  if (isa<RecoveryExpr, InitListExpr, ParenListExpr>(Callee)) {
    MathCall Wrapped = Call;
    Wrapped.Where = *Outer;
    return isa<CallExpr>(Taker) || mayAlias(Wrapped);
  }
  // It is judged by itself, once this call has a type.
  if (std::optional<MathCall> Next = MathCall::at(*Outer);
      Next && minOrMaxType(Next->Name))
    return false;
  if (const auto *Overloads = dyn_cast<OverloadExpr>(Callee))
    return llvm::any_of(Overloads->decls(), takesNumberByReference);
  const auto *Named =
      dyn_cast_or_null<NamedDecl>(Callee->getReferencedDeclOfCallee());
  return !Named || takesNumberByReference(Named);
}

static bool isPacked(const Expr *Object) {
  Object = Object->IgnoreParenImpCasts();
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Object))
    return isPacked(Element->getBase());
  const auto *Member = dyn_cast<MemberExpr>(Object);
  const auto *Field =
      Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr;
  return Field && (Field->hasAttr<PackedAttr>() ||
                   Field->getParent()->hasAttr<PackedAttr>() ||
                   Field->getParent()->hasAttr<MaxFieldAlignmentAttr>() ||
                   isPacked(Member->getBase()));
}

/// Whether a reference to const can be bound to it, aligned, and the program
/// still link.
static bool canBindReference(const Expr *Argument) {
  if (Argument->getType().isVolatileQualified() || isPacked(Argument))
    return false;
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Argument))
    return canBindReference(Choice->getTrueExpr()->IgnoreParenImpCasts()) &&
           canBindReference(Choice->getFalseExpr()->IgnoreParenImpCasts());
  const auto *Variable =
      dyn_cast_or_null<VarDecl>(Argument->getReferencedDeclOfCallee());
  if (!Variable || !Variable->getType().isConstQualified())
    return true;
  // A constant member need not be defined as long as it is only read.
  return !Variable->isStaticDataMember();
}

/// A lambda reads a constant of the function around it without a capture.
static bool needsCapture(const Expr *Argument, const Position &Where) {
  const auto *Variable =
      dyn_cast_or_null<VarDecl>(Argument->getReferencedDeclOfCallee());
  return Variable && Variable->hasLocalStorage() &&
         Variable->getType().isConstQualified() &&
         Variable->getDeclContext() != Where.Function;
}

bool mayPassByReference(const MathCall &Call, const Unit &U) {
  return !mayOutliveStatement(Call.Where) && !mayAlias(Call) &&
         calleeAround(U.tokenAt(Call.NameLoc)) != "decltype" &&
         llvm::all_of(Call.Arguments, [&](const Expr *Argument) {
           return canBindReference(Argument) &&
                  !needsCapture(Argument, Call.Where);
         });
}

} // namespace cuport

// The members of LenientSyntax that deal with expressions on pointers.

#include "Source/Edit/Casts.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Tokens.h"
#include "syntax/Leniency.h"
#include "syntax/LenientSyntax.h"

using namespace clang;

namespace cuport {

namespace {
/// A binary operation, which clang may have kept only as its two operands.
struct Operation {
  const Expr *Left, *Right;
  const RawToken *Operator;

  static std::optional<Operation> of(const Unit &U, const Stmt &Node) {
    if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
      return Operation{Binary->getLHS(), Binary->getRHS(),
                       &U.tokenAt(Binary->getOperatorLoc())};
    const auto *Broken = dyn_cast<RecoveryExpr>(&Node);
    if (!Broken || Broken->subExpressions().size() != 2)
      return std::nullopt;
    ArrayRef<const Expr *> Operands = Broken->subExpressions();
    std::optional<CharSourceRange> Left =
        U.spelling(Operands[0]->getSourceRange());
    if (!Left)
      return std::nullopt;
    return Operation{Operands[0], Operands[1], &U.tokenAt(Left->getEnd())};
  }

  bool isAdditive() const { return Operator->is("+") || Operator->is("-"); }
};
} // namespace

/// The operation as it is written whose operator is at \p Loc.
static std::optional<Position> operationAt(const Unit &U, SourceLocation Loc) {
  for (const auto &Binary : U.nodes().statements<BinaryOperator>())
    if (Binary->getOperatorLoc() == Loc && !isInstantiated(Binary.Function))
      return Binary;
  for (const auto &Broken : U.nodes().statements<RecoveryExpr>())
    if (auto Found = Operation::of(U, *Broken);
        Found && Found->Operator == &U.tokenAt(Loc) &&
        !isInstantiated(Broken.Function))
      return Broken;
  return std::nullopt;
}

/// `static_cast<const char *>(` for a pointer to const void, and so on.
static std::string castLike(const Expr &Pointer, StringRef Pointee,
                            const Unit &U) {
  QualType Old = Pointer.getType()->getPointeeType();
  return openCast(U, Pointer.getBeginLoc(),
                  Twine(Old.isConstQualified() ? "const " : "") +
                      (Old.isVolatileQualified() ? "volatile " : "") + Pointee +
                      " *") +
         "(";
}

/// Whether what stands at \p Where takes any pointer as it takes void's.
static bool takesAnyPointer(const Position *Where) {
  while (Where && isa<ParenExpr>(Where->Statement))
    Where = Where->Parent;
  return Where && isa<CStyleCastExpr, CXXReinterpretCastExpr>(Where->Statement);
}

static Fix countInBytes(const Unit &U, const Position &Where) {
  Fix Repair(U);
  auto [Left, Right, Operator] = *Operation::of(U, *Where.Statement);
  bool IsLeft = Left->getType()->isVoidPointerType();
  bool IsRight = Right->getType()->isVoidPointerType();
  if (!IsLeft && !IsRight)
    return Repair;
  const Expr &Pointer = IsLeft ? *Left : *Right;

  if (Operator->is("+=") || Operator->is("-=")) {
    if (!isa<DeclRefExpr>(Left->IgnoreParens()))
      return Repair;
    const auto *Binary = dyn_cast<BinaryOperator>(Right->IgnoreImpCasts());
    if (isa<AbstractConditionalOperator, CXXOperatorCallExpr>(
            Right->IgnoreImpCasts()) ||
        (Binary && !Binary->isMultiplicativeOp()) ||
        Right->getBeginLoc().isMacroID())
      Repair.surround(Right->getSourceRange(), "(", ")");
    return Repair.replace(Operator->Loc, "= " + castLike(Pointer, "char", U) +
                                             U.text(Left->getSourceRange()) +
                                             ") " +
                                             Operator->Text.take_front());
  }

  // The result stays a pointer to void, for overloads and for auto.
  const Position *Sum = &Where;
  while (Sum->Parent) {
    std::optional<Operation> Outer = Operation::of(U, *Sum->Parent->Statement);
    if (!Outer || !Outer->isAdditive() || Outer->Left != Sum->Statement)
      break;
    if (Outer->Right->getType()->isPointerType())
      return Repair;
    Sum = Sum->Parent;
  }
  bool CastsBack = IsLeft != IsRight && !takesAnyPointer(Sum->Parent);
  if (CastsBack)
    Repair.insertBefore(Sum->Statement->getSourceRange(),
                        castLike(Pointer, "void", U));
  for (const Expr *Operand : {Left, Right})
    if (Operand->getType()->isVoidPointerType())
      Repair.surround(Operand->getSourceRange(), castLike(*Operand, "char", U),
                      ")");
  // Equal insertions at one place would count as one.
  if (CastsBack && IsRight && Sum == &Where)
    return Fix(U)
        .insertBefore(Left->getSourceRange(), castLike(Pointer, "void", U))
        .surround(Right->getSourceRange(), castLike(Pointer, "char", U), "))");
  if (CastsBack)
    Repair.insertAfter(Sum->Statement->getSourceRange(), ")");
  return Repair;
}

/// The operands of the error's operator are the pointers that they are here.
static Doubt samePointers(const Unit &U, const CompilerError &Error) {
  std::optional<Position> Where = operationAt(U, Error.location());
  if (!Where)
    return std::nullopt;
  Operation Found = *Operation::of(U, *Where->Statement);
  for (const Expr *Operand : {Found.Left, Found.Right})
    if (Operand->getType()->isPointerType())
      if (Doubt Varies = sameType(U, Operand))
        return Varies;
  return std::nullopt;
}

void LenientSyntax::checkVoidArithmetic(Unit &U, const CompilerError &Error) {
  Hazard &Found = report(Error, "a pointer to void allows no arithmetic",
                         gnuLeniency(Error, U));
  if (std::optional<Position> Where = operationAt(U, Error.location());
      Where && !U.isInMacroBody(Error.location()))
    Found.fix(countInBytes(U, *Where).reliesOn(samePointers(U, Error)));
}

void LenientSyntax::checkPointerToInteger(Unit &U, const CompilerError &Error) {
  Hazard &Found =
      report(Error, "a pointer cannot be cast straight to a smaller integer",
             nvccLeniency(Error, U));
  const RawToken &First = U.tokenAt(Error.location());
  Fix Repair(U);
  const RawToken *Open = &findNext(First, {"("});
  if (!Open->Partner)
    return;
  if (Open == &First) {
    Repair.insertAfter(Open->Partner->Loc, "(size_t)");
  } else {
    if (First.is("reinterpret_cast"))
      Repair.replace(First.Loc, "static_cast");
    Repair.insertAfter(Open->Loc, "reinterpret_cast<size_t>(")
        .insertBefore(Open->Partner->Loc, ")");
  }
  Found.fix(Repair.reliesOn(!isInSharedText(U, Error),
                            "the value may be no pointer in another use"));
}

void LenientSyntax::checkComparisonWithZero(Unit &U,
                                            const CompilerError &Error) {
  Hazard &Found =
      report(Error, "a pointer can be compared with zero only by '==' and '!='",
             nvccLeniency(Error, U));
  const RawToken &Operator = U.tokenAt(Error.location());
  bool IsZeroRight = Error.type(0)->isPointerType();
  if (isInSharedText(U, Error))
    return;
  // The other two comparisons are always true or always false.
  if (Operator.is(IsZeroRight ? ">" : "<"))
    Found.fix(
        Fix(U).replace(Operator.Loc, "!=").reliesOn(samePointers(U, Error)));
  else if (Operator.is(IsZeroRight ? "<=" : ">="))
    Found.fix(
        Fix(U).replace(Operator.Loc, "==").reliesOn(samePointers(U, Error)));
}

} // namespace cuport

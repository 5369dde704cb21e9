#include "spaces/GenericMath.h"

#include "Source/Edit/Premises.h"
#include "Source/Syntax/Declarations.h"

using namespace clang;

namespace cuport {

static bool isMissingForAllTypes(StringRef Name) {
  return llvm::is_contained<StringRef>(
      {"fpclassify", "isnormal", "isgreater", "isgreaterequal", "isless",
       "islessequal", "islessgreater", "isunordered"},
      Name);
}

static bool isReal(const Expr *Operand) {
  return Operand->getType()->isRealFloatingType();
}

/// Those that the overload converts; exponents and results keep their types.
static ArrayRef<const Expr *> operandsOf(const CallExpr &Call) {
  const FunctionDecl *Pattern = patternOf(Call.getDirectCallee());
  size_t Count = llvm::count_if(Pattern->parameters(), [](const auto *Param) {
    return Param->getType()->isDependentType();
  });
  return {Call.getArgs(), Count};
}

bool isGenericMath(const Unit &U, const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->getIdentifier() ||
      U.isUserCode(Callee->getLocation()))
    return false;
  StringRef Name = Callee->getName();
  if (!Callee->getPrimaryTemplate() && !isMissingForAllTypes(Name))
    return false;
  StringRef Header = fileNameOf(Callee);
  if (Header != "__clang_cuda_cmath.h" && Header != "cmath")
    return false;
  // nvcc has pow for any two numbers, and copysign for a float with a double.
  if (Name == "copysign")
    return !llvm::all_of(Call.arguments(), isReal);
  return Name != "pow";
}

/// Whether the call needs this overload wherever its text is used.
static bool hasFixedTypes(const Unit &U, const CallExpr &Call) {
  // In another configuration, an alias of double may stand for float.
  auto MayBeFloat = [](const Expr *Operand) {
    QualType Type = Operand->getType();
    return isReal(Operand) && (Type->getAs<TypedefType>() ||
                               Type->isSpecificBuiltinType(BuiltinType::Float));
  };
  if (U.isInMacroBody(Call.getExprLoc()) ||
      U.isInMacroBody(Call.getRParenLoc()) ||
      llvm::all_of(operandsOf(Call), MayBeFloat))
    return false;
  return llvm::any_of(U.nodes().statements<CallExpr>(), [&](const auto &Read) {
    return Read->getExprLoc() == Call.getExprLoc() && Read->getDirectCallee() &&
           !isInstantiated(Read.Function);
  });
}

static bool isDecimalInteger(StringRef Text) {
  return llvm::all_of(Text, isDigit) && (Text == "0" || Text.front() != '0');
}

Fix passDoubles(const Unit &U, const CallExpr &Call) {
  Fix Edits(U);
  if (isMissingForAllTypes(Call.getDirectCallee()->getName()) ||
      !hasFixedTypes(U, Call))
    return Edits;
  for (const Expr *Operand : operandsOf(Call)) {
    Edits.reliesOn(isReal(Operand) || isa<IntegerLiteral>(Operand)
                       ? Doubt()
                       : sameType(U, Operand));
    QualType Type = Operand->getType();
    if (Type->isSpecificBuiltinType(BuiltinType::Double))
      continue;
    StringRef Text = U.text(Operand->getSourceRange());
    if (Text.empty() || Type->isSpecificBuiltinType(BuiltinType::LongDouble))
      return Edits.abandon();
    if (isDecimalInteger(Text))
      Edits.insertAfter(Operand->getSourceRange(), ".0");
    else
      Edits.surround(Operand->getSourceRange(), "static_cast<double>(", ")");
  }
  return Edits;
}

} // namespace cuport

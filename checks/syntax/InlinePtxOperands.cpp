// The members of InlinePtx that look at statements which clang could parse.

#include "Basic/LlvmVersions.h"
#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Edit/Premises.h"
#include "syntax/InlinePtx.h"

using namespace clang;

namespace cuport {

namespace {
/// What nvcc demands of an operand with this constraint.
struct RegisterClass {
  StringRef Letter;
  uint64_t Bits;
  bool IsFloating;
  StringRef Description;
  StringRef Type;
  /// Gives it the bits of a value of the other kind, as clang does.
  StringRef Reinterpret;
};
} // namespace

static constexpr RegisterClass RegisterClasses[] = {
    {"h", 16, false, "a 16-bit integer", "short", ""},
    {"r", 32, false, "a 32-bit integer", "int", "__float_as_int"},
    {"l", 64, false, "a 64-bit integer or a pointer", "long long",
     "__double_as_longlong"},
    {"f", 32, true, "a float", "float", "__int_as_float"},
    {"d", 64, true, "a double", "double", "__longlong_as_double"},
};

static bool fits(QualType Type, const RegisterClass &Class,
                 const ASTContext &Context) {
  return Type->isScalarType() && Context.getTypeSize(Type) == Class.Bits &&
         Type->isFloatingType() == Class.IsFloating;
}

static StringRef textOf(const Expr &Literal) {
  const auto *String = dyn_cast<StringLiteral>(&Literal);
  return String && String->isOrdinary() ? String->getString() : "";
}

/// The function or cast that makes a value of \p Type fit; empty if none does.
static std::string conversion(QualType Type, const RegisterClass &Class,
                              bool IsShared, const ASTContext &Context) {
  bool IsInteger = Type->isIntegralOrEnumerationType();
  if (!IsInteger && !Type->isRealFloatingType())
    return "";
  if (IsInteger != Class.IsFloating)
    return ("static_cast<" + Class.Type + ">").str();
  // Another type would be converted on its way into the function.
  bool KeepsBits = Context.getTypeSize(Type) == Class.Bits && !IsShared;
  return KeepsBits ? Class.Reinterpret.str() : "";
}

void InlinePtx::checkConstantObject(Unit &U, SourceLocation Constraint,
                                    const Expr &Operand) {
  const CXXRecordDecl *Class = Operand.getType()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return;
  for (const NamedDecl *Each : Class->getVisibleConversionFunctions()) {
    const auto *Conversion =
        dyn_cast<CXXConversionDecl>(Each->getUnderlyingDecl());
    if (!Conversion || !Conversion->isConstexpr() ||
        !Conversion->getConversionType()->isIntegralOrEnumerationType())
      continue;
    Hazard &Found = report(Constraint,
                           "the constraint 'n' needs a number, and only nvcc "
                           "converts an object to one",
                           Feature::NvccAsmSyntax);
    const RawToken &Open = U.tokenAt(Constraint).next();
    if (!Open.is("(") || !Open.Partner)
      return;
    U.errors().claimWithin({Constraint, Open.Partner->Loc});
    std::string Type =
        Conversion->getConversionType().getCanonicalType().getAsString(
            U.ast().getPrintingPolicy());
    Found.fix(
        Fix(U)
            .insertAfter(Open.Loc, "static_cast<" + Type + ">(")
            .insertBefore(Open.Partner->Loc, ")")
            .reliesOn(!Open.Within,
                      "the operand may have another type in another use"));
    return;
  }
}

void InlinePtx::checkOperand(Unit &U, const Expr &Constraint,
                             const Expr &Operand, bool IsOutput,
                             bool IsGeneric) {
  SourceLocation Loc = Constraint.getBeginLoc();
  StringRef Letter = textOf(Constraint).ltrim("=+&");
  if (Letter == "i") {
    report(Loc, "the constraint for a constant is 'n' in PTX, not 'i'",
           Feature::GnuAsmOperands)
        .fix(Fix(U).replace(Constraint.getSourceRange(), "\"n\""));
    return;
  }
  if (Letter == "m" || (Letter.size() == 1 && isDigit(Letter[0]))) {
    report(Loc,
           "the constraint '" + Letter + "' is not allowed in device code; " +
               (Letter == "m" ? "pass the address with 'l'"
                              : "mark the output with '+'"),
           Feature::GnuAsmOperands);
    return;
  }
  if (Letter == "n" && Operand.getType()->isRecordType()) {
    checkConstantObject(U, Loc, Operand);
    return;
  }
  const auto *Variable = dyn_cast<DeclRefExpr>(Operand.IgnoreParenImpCasts());
  if (Letter == "n" && Variable && isa<ParmVarDecl>(Variable->getDecl())) {
    report(Loc,
           "the constraint 'n' needs a constant; make this parameter a "
           "template parameter",
           Feature::GnuAsmOperands);
    return;
  }

  const auto *Class = llvm::find_if(
      RegisterClasses, [&](const auto &Row) { return Row.Letter == Letter; });
  QualType Type = Operand.getType();
  if (Class == std::end(RegisterClasses) || Operand.containsErrors() ||
      fits(Type, *Class, U.ast()))
    return;
  Hazard &Found =
      report(Loc, "the constraint '" + Letter + "' needs " + Class->Description,
             Feature::GnuAsmOperands)
          .note(Operand.getExprLoc(),
                "the operand has type '" +
                    Type.getAsString(U.ast().getPrintingPolicy()) + "'");
  const RawToken &Open = U.tokenAt(Loc).next();
  if (IsOutput || !Open.is("(") || !Open.Partner)
    return;
  bool IsShared = IsGeneric || Open.Within;
  std::string Function = conversion(Type, *Class, IsShared, U.ast());
  if (!Function.empty())
    Found.fix(Fix(U)
                  .insertAfter(Open.Loc, Function + "(")
                  .insertBefore(Open.Partner->Loc, ")")
                  .reliesOn(!IsShared,
                            "the operand may have another type in another use")
                  .reliesOn(!Class->IsFloating || !Type->isRealFloatingType(),
                            "the value is converted to another precision")
                  .reliesOn(sameType(U, &Operand)));
}

void InlinePtx::checkOutputCast(Unit &U, const Expr &Output) {
  const auto *Cast = dyn_cast<CStyleCastExpr>(Output.IgnoreParens());
  if (!Cast || Cast->getTypeAsWritten()->isReferenceType() ||
      Cast->isTypeDependent())
    return;
  report(Cast->getBeginLoc(), "an asm output cannot be a cast",
         Feature::NvccAsmSyntax)
      .fix(Fix(U).remove({Cast->getLParenLoc(), Cast->getRParenLoc()}));
  U.errors().claimWithin(Cast->getSourceRange());
}

void InlinePtx::checkClobber(Unit &U, const Expr &Clobber) {
  if (textOf(Clobber) != "cc")
    return;
  const RawToken &Name = U.tokenAt(Clobber.getBeginLoc());
  Fix Repair(U);
  if (Name.next().is(","))
    Repair.remove({Name.Loc, Name.next().Loc});
  else if (Name.previous().is(",") || Name.previous().is(":"))
    Repair.remove({Name.previous().Loc, Name.Loc});
  report(Name.Loc, "the clobber 'cc' is not allowed in device code",
         Feature::GnuAsmOperands)
      .fix(Repair);
}

/// The string of a constraint or a clobber. A statement's children leave them
/// out, and their accessors differ between LLVM's versions.
static SmallVector<const Expr *> stringsOf(const GCCAsmStmt &Asm) {
  SmallVector<const Expr *> Result;
  for (unsigned I = 0; I < Asm.getNumOutputs(); ++I)
    Result.push_back(outputConstraint(Asm, I));
  for (unsigned I = 0; I < Asm.getNumInputs(); ++I)
    Result.push_back(inputConstraint(Asm, I));
  for (unsigned I = 0; I < Asm.getNumClobbers(); ++I)
    Result.push_back(clobber(Asm, I));
  return Result;
}

void InlinePtx::checkStatements(Unit &U) {
  std::vector<Site<GCCAsmStmt>> Statements = U.nodes().statements<GCCAsmStmt>();
  llvm::DenseSet<SourceLocation> GenericOperands;
  for (const Site<GCCAsmStmt> &Asm : Statements) {
    for (const Expr *Output : Asm->outputs())
      checkOutputCast(U, *Output);
    for (const Expr *Input : Asm->inputs())
      if (Input->isTypeDependent())
        GenericOperands.insert(Input->getBeginLoc());
  }
  // The host side of a function may hold the CPU's assembly.
  if (!U.language().CUDAIsDevice)
    return;

  for (const Site<GCCAsmStmt> &Asm : Statements) {
    if (!isWrittenForDevice(Asm.Function) ||
        Asm.Function->isDependentContext() || !U.isUserCode(Asm->getAsmLoc()))
      continue;
    SmallVector<const Expr *> Strings = stringsOf(*Asm);
    unsigned Outputs = Asm->getNumOutputs();
    unsigned Operands = Outputs + Asm->getNumInputs();
    for (unsigned I = 0; I < Operands; ++I) {
      const Expr *Operand =
          I < Outputs ? Asm->getOutputExpr(I) : Asm->getInputExpr(I - Outputs);
      checkOperand(U, *Strings[I], *Operand, I < Outputs,
                   GenericOperands.contains(Operand->getBeginLoc()));
    }
    for (const Expr *Clobber : ArrayRef(Strings).drop_front(Operands))
      checkClobber(U, *Clobber);

    StringRef Template = U.text({Asm->getAsmLoc(), Asm->getRParenLoc()});
    const RawToken *Open = U.tokenAt(Asm->getRParenLoc()).Partner;
    if (Operands == 0 && !Asm->isSimple() && Open && Template.contains("%%")) {
      Fix Repair(U);
      addUnusedOperand(Repair, *Open);
      report(Asm->getAsmLoc(),
             "'%%' stays doubled in an asm statement without operands",
             Feature::GnuAsmOperands)
          .fix(Repair);
    }
  }
}

} // namespace cuport

#include "Source/Check.h"
#include "Source/Cuda/DeviceCode.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {
namespace {

template <typename A> bool hasWritten(const VarDecl *Variable) {
  return llvm::any_of(Variable->specific_attrs<A>(),
                      [](const A *Found) { return !Found->isImplicit(); });
}

/// A constant that clang, and not nvcc, copies to the device.
const VarDecl *asHostConstant(const Unit &U, const ValueDecl *Named) {
  const auto *Variable = dyn_cast<VarDecl>(Named);
  if (!Variable || !Variable->hasGlobalStorage() ||
      Variable->getType()->isReferenceType() ||
      !Variable->getType().isConstant(U.ast()) ||
      !Variable->getAnyInitializer() || hasWritten<CUDADeviceAttr>(Variable) ||
      hasWritten<CUDAConstantAttr>(Variable) ||
      Variable->hasAttr<CUDASharedAttr>() ||
      (Variable->isStaticLocal() &&
       nvccSpaceOf(enclosingFunction(Variable)) != Space::Host))
    return nullptr;
  // A library may declare its constants one way for each compiler.
  return U.isExpandedInUserCode(Variable->getLocation()) ? Variable : nullptr;
}

/// Whether \p Outer still designates the object \p Inner, or a part of it.
bool passesThrough(const Stmt *Outer, const Stmt *Inner) {
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Outer))
    return Cast->isGLValue();
  if (const auto *Member = dyn_cast<MemberExpr>(Outer))
    return isa<FieldDecl>(Member->getMemberDecl());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Outer))
    return Choice->isGLValue() && Choice->getCond() != Inner;
  return isa<ParenExpr>(Outer);
}

/// The node that takes the address of the object at \p Use; null when only its
/// value is read, which nvcc folds.
const Position *addressTaker(const Position &Use) {
  const Position *Inner = &Use;
  while (Inner->Parent &&
         passesThrough(Inner->Parent->Statement, Inner->Statement))
    Inner = Inner->Parent;
  const Stmt *Outer = Inner->Parent ? Inner->Parent->Statement : nullptr;
  // In a template, only the instantiations tell what `a == Limit` calls.
  if (const auto *Whole = dyn_cast_or_null<Expr>(Outer);
      Whole && Whole->isTypeDependent())
    return nullptr;
  bool Takes = false;
  if (const auto *Cast = dyn_cast_or_null<CastExpr>(Outer))
    Takes = Cast->getCastKind() == CK_ArrayToPointerDecay;
  else if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Outer))
    Takes = Unary->getOpcode() == UO_AddrOf;
  else if (const auto *Call = dyn_cast_or_null<CallExpr>(Outer))
    Takes = !Call->getDirectCallee() || !Call->getDirectCallee()->isTrivial();
  else if (const auto *Copy = dyn_cast_or_null<CXXConstructExpr>(Outer))
    Takes = !Copy->getConstructor()->isTrivial();
  else if (const auto *Member = dyn_cast_or_null<MemberExpr>(Outer))
    Takes = isa<CXXMethodDecl>(Member->getMemberDecl()) &&
            Member->getMemberDecl()->isCXXInstanceMember();
  else
    Takes = isa_and_nonnull<DeclStmt, ReturnStmt>(Outer);
  return Takes ? Inner->Parent : nullptr;
}

class HostConstantOdrUse : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    if (!U.language().CUDAIsDevice || !U.targets(Feature::HostConstantOnDevice))
      return;
    DeviceCode Device(U);
    for (const auto &Use : U.nodes().statements<DeclRefExpr>())
      if (isEvaluatedUse(Use->getDecl(), Use->isNonOdrUse()))
        examine(U, Device, Use, Use->getDecl());
    for (const auto &Use : U.nodes().statements<MemberExpr>())
      if (isEvaluatedUse(Use->getMemberDecl(), Use->isNonOdrUse()))
        examine(U, Device, Use, Use->getMemberDecl());
  }

private:
  void examine(Unit &U, DeviceCode &Device, const Position &Use,
               const ValueDecl *Named) {
    const VarDecl *Constant = asHostConstant(U, Named);
    if (!Constant || spaceOf(Use.Function) == Space::Host)
      return;
    const auto *Reference = cast<Expr>(Use.Statement);
    const Position *Taker = addressTaker(Use);
    SourceLocation Loc = Reference->getExprLoc();
    if (!Taker || !Device.runs(Reference) ||
        DeclarationHead(U, Constant->getLocation()).withheldAnnotation())
      return;
    Hazard &Found =
        report(Loc,
               "device code needs the address of the host constant '" +
                   Constant->getName() + "', which has none on the device",
               Feature::HostConstantOnDevice)
            .needs(Constant->getLocation())
            .note(Constant->getLocation(), "declared here");
    if (!passCopy(U, Found, Use, *Taker, Constant))
      moveToDevice(U, Found, Constant);
  }

  /// A scalar argument can be a temporary, if no reference outlives the call.
  static bool passCopy(const Unit &U, Hazard &Found, const Position &Use,
                       const Position &Taker, const VarDecl *Constant) {
    QualType Type = Constant->getType();
    const auto *Call = dyn_cast<CallExpr>(Taker.Statement);
    if (!Type->isScalarType() ||
        !isa<CallExpr, CXXConstructExpr>(Taker.Statement))
      return false;
    bool Escapes = true;
    if (Call && Call->isGLValue())
      Escapes =
          addressTaker(Taker) && !isa<CallExpr>(addressTaker(Taker)->Statement);
    else if (Call)
      Escapes = !Call->getType()->isVoidType() &&
                !Call->getType()->isArithmeticType();
    // A reference that is returned or bound would dangle for certain.
    if (Escapes && Call && Call->isGLValue())
      return false;

    SourceRange Range = Use.Statement->getSourceRange();
    // The text must suit every instantiation and configuration.
    bool MayVary =
        sameType(U, Constant, Range.getBegin()) ||
        Constant->getTemplateSpecializationKind() != TSK_Undeclared ||
        (isInstantiated(Use.Function) && Constant->isStaticDataMember());
    std::string Name =
        Type.getUnqualifiedType().getAsString(U.ast().getPrintingPolicy());
    if (MayVary || !isa<BuiltinType>(Type.getTypePtr()) ||
        StringRef(Name).contains(' '))
      Name = ("decltype(" + U.text(Range) + ")").str();
    Found.fix(
        Fix(U)
            .surround(Range, Name + "{", "}")
            .reliesOn(!Escapes, "the callee may keep the copy's address")
            .reliesOn(
                !Range.getBegin().isMacroID(),
                "the macro may also use its argument where a name is needed"));
    return true;
  }

  /// The host cannot read a __device__ variable, except where it is folded.
  static void moveToDevice(const Unit &U, Hazard &Found,
                           const VarDecl *Constant) {
    if (!Constant->getDeclContext()->isFileContext() || Constant->isInline() ||
        Constant->getTemplateSpecializationKind() != TSK_Undeclared ||
        Constant->getPreviousDecl() || Constant->isExternallyVisible() ||
        !Constant->hasConstantInitialization())
      return;
    for (const auto *Other : U.nodes().declarations<VarDecl>())
      if (Other != Constant && Other->getBeginLoc() == Constant->getBeginLoc())
        return;
    for (const auto &Use : U.nodes().statements<DeclRefExpr>())
      if (Use->getDecl() == Constant &&
          isEvaluatedUse(Constant, Use->isNonOdrUse()) &&
          !isDeviceOnly(nvccSpaceOf(Use.Function)))
        return;
    if (llvm::any_of(userTokens(U, Constant->getName()),
                     std::mem_fn(&RawToken::Skipped)))
      return;
    Fix Repair(U);
    DeclarationHead(U, Constant->getLocation()).annotate(Repair, Space::Device);
    Found.fix(Repair.reliesOn(
        privateToFile(U, Constant->getLocation(), "the constant")));
  }
};

} // namespace
CUPORT_DEFINE_CHECK(HostConstantOdrUse)
} // namespace cuport

#include "spaces/DevicePromotion.h"

#include "Source/Cuda/DeviceCode.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Declarations.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {

bool isDeviceReadyInNvcc(const FunctionDecl *Function) {
  StringRef Header = fileNameOf(Function);
  if (Header == "initializer_list" || Header == "cmath" ||
      Header == "std_abs.h")
    return true;
  return Function->isInStdNamespace() && Function->getIdentifier() &&
         Function->getNumParams() == 1 &&
         (Function->getName() == "move" || Function->getName() == "forward");
}

/// As sqrtf, printf and memcpy have.
static bool hasDeviceOverload(const FunctionDecl *Function) {
  return llvm::any_of(
      Function->getDeclContext()->getRedeclContext()->lookup(
          Function->getDeclName()),
      [&](const NamedDecl *Found) {
        const FunctionDecl *Other = Found->getUnderlyingDecl()->getAsFunction();
        return Other && spaceOf(Other) == Space::Device &&
               Other->getNumParams() == Function->getNumParams();
      });
}

namespace {
class Promotion {
public:
  explicit Promotion(const Unit &U) : U(U) {}

  bool admit(const FunctionDecl *Function) {
    if (Function->isTrivial() || isLambdaCallOperator(Function) ||
        !Seen.insert(Function->getCanonicalDecl()).second)
      return true;
    const FunctionDecl *Definition = Function->getDefinition();
    if (Function->getBuiltinID() && Function->getIdentifier() &&
        Function->getName().starts_with("__builtin_"))
      return Function->getName().contains("expect") ||
             Function->getName().contains("huge_val") ||
             Function->getName().starts_with("__builtin_inf") ||
             Function->getName().starts_with("__builtin_nan");
    if (!U.isExpandedInUserCode(Function->getLocation()))
      return admitFromLibrary(Function);
    if (writtenSpaceOf(Function) == Space::HostDevice)
      return true;
    if (!Definition || !Definition->hasBody() || Definition->isVariadic() ||
        Definition->isInvalidDecl() || Definition->isMain() ||
        writtenSpaceOf(Function).value_or(Space::Host) != Space::Host)
      return false;
    // Every override of a virtual function would have to follow.
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Function);
        Method && Method->isVirtual())
      return false;
    if (!Function->isImplicit() && !Function->getFirstDecl()->isDefaulted())
      Annotated.push_back(Function);
    return llvm::all_of(codeOf(Definition),
                        [&](const Stmt *Code) { return admit(Code); });
  }

  std::vector<const FunctionDecl *> Annotated;

private:
  bool admitFromLibrary(const FunctionDecl *Function) const {
    if (isDeviceReadyInNvcc(Function) || hasDeviceOverload(Function))
      return true;
    if (Function->isConstexpr() && Function->isInStdNamespace())
      return allowsAnyConstexpr();
    return nvccSpaceOf(Function) == Space::HostDevice ||
           (Function->isConstexpr() && allowsAnyConstexpr());
  }

  bool allowsAnyConstexpr() const {
    return U.nvccOption("expt-relaxed-constexpr") ||
           !U.targets(Feature::ConstexprOnDevice);
  }

  bool admit(const Stmt *Node) {
    if (!Node || isa<UnaryExprOrTypeTraitExpr>(Node))
      return true;
    if (isa<CXXThrowExpr, CXXTryStmt, CXXTypeidExpr, CXXDynamicCastExpr,
            CXXNewExpr, CXXDeleteExpr, AsmStmt, RecoveryExpr>(Node))
      return false;
    if (const auto *Value = dyn_cast<Expr>(Node);
        Value &&
        (Value->isTypeDependent() ||
         (!Value->getType().isNull() &&
          Value->getType()->isSpecificBuiltinType(BuiltinType::LongDouble))))
      return false;
    if (const auto *Call = dyn_cast<CallExpr>(Node);
        Call && !Call->getDirectCallee())
      return false;
    if (const auto *Reference = dyn_cast<DeclRefExpr>(Node))
      if (const auto *Variable = dyn_cast<VarDecl>(Reference->getDecl());
          Variable && Variable->hasGlobalStorage() &&
          isEvaluatedUse(Variable, Reference->isNonOdrUse()))
        return false;
    if (const auto *Member = dyn_cast<MemberExpr>(Node);
        Member && isa<VarDecl>(Member->getMemberDecl()) &&
        isEvaluatedUse(Member->getMemberDecl(), Member->isNonOdrUse()))
      return false;
    if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Node))
      return admit(Default->getExpr());
    bool Works = true;
    forEachCallee(Node,
                  [&](const FunctionDecl *Callee) { Works &= admit(Callee); });
    return Works && llvm::all_of(Node->children(), [&](const Stmt *Child) {
             return admit(Child);
           });
  }

  const Unit &U;
  llvm::DenseSet<const FunctionDecl *> Seen;
};
} // namespace

Fix promoteToDevice(const Unit &U, const FunctionDecl *Function) {
  Fix Repair(U);
  Promotion Plan(U);
  if (!Plan.admit(Function) || Plan.Annotated.empty())
    return Repair;
  // A template's callees vary with its arguments. They get their own findings.
  if (isInstantiated(Plan.Annotated.front()))
    Plan.Annotated.resize(1);
  for (const FunctionDecl *Promoted : Plan.Annotated)
    for (const FunctionDecl *Declaration : patternOf(Promoted)->redecls()) {
      DeclarationHead Head(U, Declaration->getLocation());
      if (Head.withheldAnnotation())
        Repair.abandon();
      if (SourceRange Body = Head.body(); Body.isValid())
        Repair.reliesOn(sameStatements(U, Body));
      Head.annotate(Repair, Head.space() ? Space::Device : Space::HostDevice);
    }
  return Repair;
}

const FunctionDecl *FunctionsByName::at(SourceLocation Name) {
  if (Known.empty())
    for (const auto *Function : U.nodes().declarations<FunctionDecl>())
      if (!Function->isImplicit() && !isInstantiated(Function))
        Known.try_emplace(Function->getLocation(), Function);
  return Known.lookup(Name);
}

} // namespace cuport

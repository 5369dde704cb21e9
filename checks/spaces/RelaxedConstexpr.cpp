#include "Source/Check.h"
#include "Source/Cuda/DeviceCode.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Operands.h"
#include "spaces/DevicePromotion.h"
#include "spaces/GenericMath.h"

using namespace clang;

namespace cuport {
namespace {

bool isInStandardLibrary(const Decl *Declaration) {
  for (const DeclContext *Scope = Declaration->getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (Scope->isStdNamespace())
      return true;
  return false;
}

/// Whether only being constexpr makes \p Function a device function for clang.
bool isHostOnlyInNvcc(const Unit &U, const FunctionDecl *Function) {
  if (!Function || !Function->isConstexpr() || Function->isConsteval() ||
      (isa<CXXMethodDecl>(Function) &&
       cast<CXXMethodDecl>(Function)->getParent()->isLambda()))
    return false;
  SourceLocation Loc = U.sources().getExpansionLoc(Function->getLocation());
  if (U.isUserCode(Loc))
    return nvccSpaceOf(Function) == Space::Host &&
           U.reach().isCompiledBy(Feature::ConstexprOnDevice,
                                  Function->getLocation()) &&
           !DeclarationHead(U, Function->getLocation()).withheldAnnotation();
  // clang's wrapper of <algorithm> annotates min and max.
  return isInStandardLibrary(Function) && !isDeviceReadyInNvcc(Function) &&
         (nvccSpaceOf(Function) == Space::Host ||
          U.sources().getFilename(Loc).ends_with("cuda_wrappers/algorithm"));
}

/// As by a macro that says `using std::min` to clang and `using ::min` to nvcc.
bool isChosenPerCompiler(const Unit &U, const CallExpr &Call) {
  const auto *Name =
      dyn_cast<DeclRefExpr>(Call.getCallee()->IgnoreParenImpCasts());
  const auto *Shadow =
      Name ? dyn_cast<UsingShadowDecl>(Name->getFoundDecl()) : nullptr;
  return Shadow &&
         U.reach().dependsOnCompiler(Shadow->getIntroducer()->getBeginLoc());
}

class RelaxedConstexpr : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    if (!U.language().CUDAIsDevice || !U.targets(Feature::ConstexprOnDevice) ||
        U.nvccOption("expt-relaxed-constexpr"))
      return;
    DeviceCode Device(U);
    for (const auto &Call : U.nodes().statements<CallExpr>()) {
      const FunctionDecl *Callee = Call->getDirectCallee();
      if (!mayRunOnDevice(Call))
        continue;
      bool IsMath = isGenericMath(U, *Call);
      if ((!IsMath && !isHostOnlyInNvcc(U, Callee)) ||
          isChosenPerCompiler(U, *Call))
        continue;
      // In a __host__ __device__ function nvcc only warns, and what it folds
      // comes out right.
      bool IsRejected = isDeviceOnly(nvccSpaceOf(Call.Function)) &&
                        !isInstantiated(Call.Function) && isEvaluated(U, Call);
      if (!IsRejected && !Device.runs(Call.get()) &&
          !(isRejectedInTemplate(U, Call) && Device.contains(Call.Function)))
        continue;
      if (IsMath)
        diagnoseMath(U, *Call);
      else
        diagnose(U, Call->getExprLoc(), Callee);
    }
    for (const auto &Construction : U.nodes().statements<CXXConstructExpr>()) {
      const FunctionDecl *Callee = Construction->getConstructor();
      if (mayRunOnDevice(Construction) && isHostOnlyInNvcc(U, Callee) &&
          (isDeviceOnly(nvccSpaceOf(Construction.Function))
               ? Device.contains(Construction.Function) &&
                     isEvaluated(U, Construction)
               : Device.runs(Construction.get())))
        diagnose(U, Construction->getLocation(), Callee);
    }
  }

private:
  static bool mayRunOnDevice(const Position &Where) {
    return Where.Function && !Where.Function->isDependentContext() &&
           nvccSpaceOf(Where.Function) != Space::Host &&
           !Where.Function->isImplicit() && !Where.Function->isDefaulted();
  }

  static bool isRejectedInTemplate(const Unit &U, const Position &Where) {
    return isDeviceOnly(nvccSpaceOf(Where.Function)) && isEvaluated(U, Where);
  }

  /// nvcc also objects in the body's constant expressions, but not in the
  /// signature or in the operand of sizeof and its kin.
  static bool isEvaluated(const Unit &U, const Position &Where) {
    const Position *Top = &Where;
    for (; Top->Parent; Top = Top->Parent)
      if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXDefaultArgExpr>(
              Top->Parent->Statement))
        return false;
    if (!llvm::is_contained(codeOf(Where.Function), Top->Statement))
      return false;
    return !isUnevaluated(U.tokenAt(Where.Statement->getBeginLoc()));
  }

  void diagnoseMath(Unit &U, const CallExpr &Call) {
    if (U.isUserCode(Call.getExprLoc()))
      report(Call.getExprLoc(),
             "for these arguments, '" + Call.getDirectCallee()->getName() +
                 "' is a constexpr host function in nvcc; device code needs "
                 "--expt-relaxed-constexpr to call it",
             Feature::ConstexprOnDevice)
          .fix(passDoubles(U, Call));
  }

  void diagnose(Unit &U, SourceLocation Loc, const FunctionDecl *Callee) {
    if (!U.isUserCode(Loc))
      return;
    bool IsStandard = isInStandardLibrary(Callee);
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Callee);
    std::string Name = Constructor ? Constructor->getParent()->getNameAsString()
                                   : patternOf(Callee)->getNameAsString();
    report(Loc,
           "device code calls the constexpr host function '" + Name +
               "', which needs --expt-relaxed-constexpr" +
               (IsStandard ? " or its counterpart in cuda::std"
                           : " or __host__ __device__"),
           Feature::ConstexprOnDevice)
        .fix(IsStandard ? Fix(U) : promoteToDevice(U, Callee));
  }
};

} // namespace
CUPORT_DEFINE_CHECK(RelaxedConstexpr)
} // namespace cuport

#include "Source/Check.h"
#include "Source/Cuda/DeviceCode.h"
#include "Source/Edit/Gate.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Operands.h"
#include "Source/Syntax/Scopes.h"
#include "spaces/LambdaRules.h"

using namespace clang;

namespace cuport {
namespace {

class ExtendedLambda : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    llvm::DenseMap<const TagDecl *, const LambdaExpr *> Plain;
    for (const auto &Lambda : U.nodes().statements<LambdaExpr>()) {

      std::optional<Space> Where = writtenSpaceOf(Lambda->getCallOperator());
      const FunctionDecl *Owner = enclosingFunction(Lambda->getLambdaClass());
      if (!Where && Owner && nvccSpaceOf(Owner) == Space::Host)
        Plain[Lambda->getLambdaClass()] = Lambda.get();
      if (Where && Where != Space::Host && Owner &&
          !isDeviceOnly(nvccSpaceOf(Owner)))
        checkRules(U, Lambda.get(), *Where);
    }
    if (U.targets(Feature::UnrestrictedLambdas) &&
        (!Plain.empty() || hasLocalClass(U)))
      checkKernelArguments(U, Plain);
  }

private:
  static bool hasLocalClass(const Unit &U) {
    return llvm::any_of(U.nodes().declarations<CXXRecordDecl>(),
                        [](const CXXRecordDecl *Class) {
                          return !Class->isLambda() && isLocalToHost(Class);
                        });
  }

  void checkRules(Unit &U, const LambdaExpr *Lambda, Space Where) {
    StringRef Rule = brokenRule(U, Lambda, Where);
    if (Rule.empty())
      return;
    Hazard &Found = report(Lambda->getBeginLoc(), "extended lambda " + Rule,
                           Feature::UnrestrictedLambdas);
    // The annotation may be for clang alone.
    if (const auto *Device =
            Lambda->getCallOperator()->getAttr<CUDADeviceAttr>())
      Found.needs(Device->getLocation());
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_capture_bad_target}))
      if (U.sources().isPointWithin(Error->location(), Lambda->getBeginLoc(),
                                    Lambda->getEndLoc()))
        report(*Error,
               "device code reads a host variable through a reference capture",
               Feature::None);
  }

  void checkKernelArguments(
      Unit &U,
      const llvm::DenseMap<const TagDecl *, const LambdaExpr *> &Plain) {
    DeviceCode Device(U);
    for (const FunctionDecl *Kernel : Device.kernels()) {
      const auto *Arguments = Kernel->getTemplateSpecializationArgs();
      if (!Arguments)
        continue;
      forEachTag(Arguments->asArray(), [&](const TagDecl *Tag) {
        if (!isLocalToHost(Tag) || !U.isUserCode(Tag->getLocation()))
          return;
        if (const LambdaExpr *Lambda = Plain.lookup(Tag))
          diagnosePlain(U, Device, Lambda, Kernel);
        else
          report(Tag->getLocation(),
                 "a type that is local to a host function is a kernel's "
                 "template argument; move it to namespace scope",
                 Feature::UnrestrictedLambdas)
              .note(Kernel->getLocation(), "the kernel");
      });
    }
  }

  void diagnosePlain(Unit &U, DeviceCode &Device, const LambdaExpr *Lambda,
                     const FunctionDecl *Kernel) {
    const RawToken &AfterCaptures =
        U.tokenAt(Lambda->getIntroducerRange().getEnd()).next();
    // A macro there is an annotation that some conditional has emptied.
    if (AfterCaptures.isIdentifier() && !AfterCaptures.is("mutable"))
      return;
    Hazard &Found =
        report(Lambda->getBeginLoc(),
               "a lambda that is passed to a kernel needs __device__, and "
               "--extended-lambda",
               Feature::UnrestrictedLambdas)
            .note(Kernel->getLocation(), "the kernel");

    // Libraries ask on the host for the result type, which nvcc tells them only
    // for a lambda that the host can call.
    bool IsForHost =
        !U.isUserCode(Kernel->getLocation()) && !Lambda->isGenericLambda();
    IsForHost |= Device.isUsedOnHost(Lambda->getCallOperator());
    if (const auto *Generic = Lambda->getDependentCallOperator())
      for (const FunctionDecl *Instance : Generic->specializations())
        IsForHost |= Device.isUsedOnHost(Instance);
    Space Where = IsForHost ? Space::HostDevice : Space::Device;
    if (!brokenRule(U, Lambda, Where).empty() || AfterCaptures.is("<"))
      return;
    Found.fix(annotate(U, Lambda, Where));
  }

  static Fix annotate(const Unit &U, const LambdaExpr *Lambda, Space Where) {
    SourceLocation Captures = Lambda->getIntroducerRange().getEnd();
    const RawToken &Next = U.tokenAt(Captures).next();
    StringRef Parameters = Next.is("(") ? "" : "()";
    Fix Repair(U);
    Repair.insertAfter(Captures, " " + annotationOf(Where) + Parameters);
    if (doubtAbout(Repair) && Captures.isFileID())
      Repair = Fix(U).insertAfter(
          Captures, "\n#ifdef __CUDACC__\n" + U.indentation(Captures) +
                        annotationOf(Where) + "\n#endif\n" +
                        U.indentation(Captures) + Parameters);
    // With CUDA, another form of what takes the lambda may call it on the host.
    StringRef Taker = calleeAround(U.tokenAt(Lambda->getBeginLoc()));
    auto IsOtherForm = [&](const RawToken &Name) {
      return (isDefinedName(Name) ||
              (looksDeclared(Name) && isInNamespace(Name))) &&
             guardsAdmit(U, Name.Loc, *U.View, /*AsCuda=*/true);
    };
    return Repair.reliesOn(sameExpansion(U, Captures))
        .reliesOn(noOtherUse(U, Taker, Captures, IsOtherForm,
                             "may call the lambda on the host"))
        .reliesOn(sameStatements(U, Lambda->getBody()->getSourceRange()));
  }
};

} // namespace
CUPORT_DEFINE_CHECK(ExtendedLambda)
} // namespace cuport

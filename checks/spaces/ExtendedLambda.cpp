#include "Source/Check.h"
#include "Source/Cuda/Annotations.h"
#include "Source/Cuda/DeviceCode.h"
#include "Source/Edit/Gate.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Operands.h"
#include "Source/Syntax/Scopes.h"
#include "spaces/LambdaRules.h"
#include "spaces/Nameability.h"

using namespace clang;

namespace cuport {
namespace {

class ExtendedLambda : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    llvm::DenseMap<const Decl *, const LambdaExpr *> Plain;
    llvm::DenseSet<const CXXRecordDecl *> Queried, QueriedLater;
    if (!U.language().CUDAIsDevice) {
      Queried = queriedOnHost(U);
      QueriedLater = queriedByNewerThrust(U);
    }
    for (const auto &Lambda : U.nodes().statements<LambdaExpr>()) {
      std::optional<Space> Where = writtenSpaceOf(Lambda->getCallOperator());
      const FunctionDecl *Owner = enclosingFunction(Lambda->getLambdaClass());
      if (!Where && Owner && nvccSpaceOf(Owner) == Space::Host)
        Plain[Lambda->getLambdaClass()] = Lambda.get();
      if (!Where || Where == Space::Host || !Owner ||
          isDeviceOnly(nvccSpaceOf(Owner)))
        continue;
      checkRules(U, Lambda.get(), *Where);
      checkSpelling(U, Lambda.get());
      if (Where == Space::Device && !Lambda->hasExplicitResultType())
        checkHiddenResult(U, Lambda.get(),
                          Queried.contains(Lambda->getLambdaClass()),
                          QueriedLater.contains(Lambda->getLambdaClass()));
    }
    if (U.targets(Feature::UnrestrictedLambdas) && hasLocalType(U))
      checkKernelArguments(U, Plain);
  }

private:
  static bool hasLocalType(const Unit &U) {
    return llvm::any_of(U.nodes().declarations<TagDecl>(), isLocalToHost);
  }

  Hazard &refuse(const LambdaExpr *Lambda, const Twine &Fault) {
    // The annotation may be for clang alone.
    return needsAnnotations(report(Lambda->getBeginLoc(),
                                   "extended lambda " + Fault,
                                   Feature::UnrestrictedLambdas),
                            Lambda->getCallOperator());
  }

  /// The rules that a word more or less satisfies.
  void checkSpelling(Unit &U, const LambdaExpr *Lambda) {
    if (const RawToken *Word = constexprOf(U, Lambda))
      // Since C++17, a lambda is constexpr whenever it can be.
      refuse(Lambda, "is declared " + Word->Text)
          .needs(Word->Loc)
          .fix(Word->is("constexpr") ? Fix(U).remove(Word->Loc) : Fix(U));

    auto Unnamed = unnamedParametersAround(Lambda);
    if (Unnamed.empty())
      return;
    Fix Repair(U);
    for (auto [Index, Parameter] : llvm::enumerate(Unnamed)) {
      // The place of a missing name is the token after it.
      const RawToken &Next = U.tokenAt(Parameter->getLocation());
      if (Parameter->getLocation().isMacroID() ||
          !llvm::is_contained({"=", ",", ">"}, Next.Text))
        Repair.abandon();
      Repair.insertAfter(
          Next.previous().Loc,
          (Next.previous().is("*") ? "" : " ") +
              U.unusedName(Index ? "Unused" + std::to_string(Index + 1)
                                 : "Unused"));
    }
    refuse(Lambda, "is in a template that has a parameter without a name")
        .note(Unnamed.front()->getLocation(), "the parameter")
        .fix(Repair);
  }

  /// Whether the host compiler could build \p Node too.
  static bool suitsHost(const Stmt *Node) {
    if (!Node)
      return true;
    bool Suits = !isa<AsmStmt, RecoveryExpr, LambdaExpr>(Node);
    if (const auto *Name = dyn_cast<DeclRefExpr>(Node))
      if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
        Suits &= !memorySpaceOf(Variable);
    forEachCallee(Node, [&](const FunctionDecl *Callee) {
      Suits &= !isDeviceOnly(spaceOf(Callee));
    });
    return Suits && llvm::all_of(Node->children(), suitsHost);
  }

  /// With __host__, every release of nvcc knows the type.
  static Fix showResultToHost(const Unit &U, const LambdaExpr *Lambda) {
    const RawToken &Device =
        U.tokenAt(Lambda->getIntroducerRange().getEnd()).next();
    if (Device.is("__device__") && suitsHost(Lambda->getBody()) &&
        brokenRule(U, Lambda, Space::HostDevice).empty())
      return Fix(U)
          .insertBefore(Device.Loc, "__host__ ")
          .reliesOn(sameStatements(U, Lambda->getBody()->getSourceRange()));
    QualType Result = Lambda->getCallOperator()->getReturnType();
    if (isInstantiated(Lambda->getCallOperator()) || !Result->isBuiltinType() ||
        Result->isDependentType() || !Lambda->hasExplicitParameters())
      return Fix(U);
    return Fix(U)
        .insertBefore(Lambda->getBody()->getBeginLoc(),
                      "-> " +
                          Result.getCanonicalType().getAsString(
                              U.ast().getPrintingPolicy()) +
                          " ")
        .risks("in another build, the lambda may return another type");
  }

  void checkHiddenResult(Unit &U, const LambdaExpr *Lambda, bool IsAskedHere,
                         bool IsAskedLater) {
    if (!IsAskedHere && !IsAskedLater)
      return;
    // Which algorithms ask varies with the toolkit.
    VersionTuple Read = U.Plan.headersFor(U.View->Chain.Cuda);
    refuse(Lambda, "is __device__ alone and does not state its return type, "
                   "which host code asks for")
        .onlyIn(U.reach().maskOf([&](const Variant &Each) {
          return (IsAskedHere && U.Plan.headersFor(Each.Chain.Cuda) == Read) ||
                 (IsAskedLater && Each.Chain.Cuda >= VersionTuple(12, 9));
        }))
        .fix(showResultToHost(U, Lambda));
  }

  void checkRules(Unit &U, const LambdaExpr *Lambda, Space Where) {
    StringRef Rule = brokenRule(U, Lambda, Where);
    if (Rule.empty())
      return;
    refuse(Lambda, Rule);
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_capture_bad_target}))
      if (U.sources().isPointWithin(Error->location(), Lambda->getBeginLoc(),
                                    Lambda->getEndLoc()))
        report(*Error,
               "device code reads a host variable through a reference capture",
               Feature::None);
  }

  void checkKernelArguments(
      Unit &U, const llvm::DenseMap<const Decl *, const LambdaExpr *> &Plain) {
    DeviceCode Device(U);
    for (const FunctionDecl *Kernel : Device.kernels()) {
      const auto *Arguments = Kernel->getTemplateSpecializationArgs();
      if (!Arguments)
        continue;
      forEachNamedPart(Arguments->asArray(), [&](const NamedDecl *Tag) {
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

#include "Source/Check.h"
#include "Source/Cuda/Annotations.h"
#include "Source/Cuda/DeviceCode.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Declarations.h"
#include "Source/Syntax/Operands.h"
#include "Source/Syntax/Tokens.h"
#include "spaces/DevicePromotion.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {
namespace {

std::string nameOf(const NamedDecl *Named) {
  const auto *Function = dyn_cast<FunctionDecl>(Named);
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  PrintingPolicy Policy = Named->getASTContext().getPrintingPolicy();
  Policy.SuppressUnwrittenScope = true;
  (Function ? patternOf(Function) : Named)->printQualifiedName(Out, Policy);
  return Name;
}

std::string wrongSide(Space Callee, StringRef Kind, StringRef Name) {
  bool IsHost = Callee == Space::Host;
  return ((IsHost ? "host " : "device ") + Kind + " '" + Name +
          "' is used in code that is compiled for the " +
          (IsHost ? "device" : "host"))
      .str();
}

/// Whether \p Function, or an instantiation of it, ends up on the device.
bool isEmitted(const FunctionDecl *Function, DeviceCode &Device,
               const Unit &U) {
  return llvm::any_of(
      U.nodes().declarations<FunctionDecl>(), [&](const FunctionDecl *Other) {
        return (Other == Function || patternOf(Other) == Function) &&
               Device.contains(Other);
      });
}

class WrongSideCall : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    FunctionsByName Functions(U);
    DeviceCode Device(U);
    Explained.clear();
    for (const CompilerError *Error : U.errors().unclaimed()) {
      if (Error->id() == diag::err_ref_bad_target)
        diagnoseReference(U, *Error);
      else if (Error->note(diag::note_ovl_candidate_bad_target))
        diagnoseCandidates(U, *Error, Functions, Device);
    }
    if (U.language().CUDAIsDevice) {
      findForcedFunctions(U, Device);
      findHostVariablesThatClangDefers(U);
    } else {
      findDeviceCallsThatClangDefers(U);
      findDeducedTypesOutsideDevice(U);
    }
  }

private:
  /// The user's part of the chain of calls, when the call is a library's.
  static SourceLocation placeOf(const Unit &U, const CompilerError &Error) {
    auto IsUsers = [&](SourceLocation Loc) {
      return Loc.isValid() && U.isExpandedInUserCode(Loc);
    };
    if (!IsUsers(Error.location()))
      for (const CompilerError &Note : Error.Notes)
        if (IsUsers(Note.location()))
          return Note.location();
    return Error.location();
  }

  /// clang takes `virtual ~X() = default` for a function of both sides, and so
  /// the destructors of derived classes. Where a class is instantiated
  /// explicitly, it then compiles them for the device, with all that they call.
  bool explainByDefaultedDestructor(Unit &U, const CompilerError &Error) {
    const CXXDestructorDecl *Root = nullptr;
    for (const CompilerError &Note : Error.Notes)
      if (Note.id() == diag::note_called_by)
        Root = dyn_cast_or_null<CXXDestructorDecl>(Note.decl(0));
    if (!Root || writtenSpaceOf(Root) || !Root->isDefaulted() ||
        !Root->isVirtual())
      return false;
    while (Root->isImplicit() && Root->size_overridden_methods())
      Root = cast<CXXDestructorDecl>(*Root->begin_overridden_methods());
    const FunctionDecl *Written = patternOf(Root);
    if (Root->isImplicit() || writtenSpaceOf(Root) ||
        !Written->isExplicitlyDefaulted() || !isUsers(U, Written))
      return false;
    Hazard &Found =
        report(Written->getLocation(),
               "clang compiles this defaulted destructor for the device too, "
               "and with it the host code that destroys members",
               Feature::UnemittedHostCall)
            .note(Error.location(), "this host code");
    U.errors().claim(Error);
    const RawToken &Equals = findNext(U.tokenAt(Written->getLocation()), {"="});
    if (Written->getLocation().isFileID() && Equals.next().is("default") &&
        Equals.next().next().is(";"))
      Found.fix(Fix(U)
                    .replace({Equals.Loc, Equals.next().next().Loc}, "{}")
                    .risks("the destructor becomes a host function, and is no "
                           "longer constexpr"));
    return true;
  }

  void diagnoseReference(Unit &U, const CompilerError &Error) {
    const NamedDecl *Callee = Error.decl(2);
    Space Where = spaceInDiagnostic(Error.integer(0));
    const auto *Function = dyn_cast_or_null<FunctionDecl>(Callee);
    // The conditional that withholds an annotation is the cause to name.
    if (!Callee || Where == Space::Kernel || lostItsAnnotation(U, Function) ||
        (Where == Space::Host && explainByDefaultedDestructor(U, Error)))
      return;
    Explained.insert(Error.location());
    U.errors().claim(Error);
    // nvcc has device versions of C functions, and Thrust calls its own host
    // functions in dead device code, to have their kernels instantiated.
    bool NvccMayAccept =
        Function && !isUsers(U, Function) && Where == Space::Host &&
        (Function->isExternC() || !U.isExpandedInUserCode(Error.location()));
    // Its host code may take the address of a device function, and may read
    // threadIdx and its kin.
    if (Function && Where == Space::Device)
      NvccMayAccept = (Error.location().isFileID() &&
                       isAddressOf(Function, U.tokenAt(Error.location()))) ||
                      fileNameOf(Function) == "__clang_cuda_builtin_vars.h";
    Hazard &Found = report(
        placeOf(U, Error),
        wrongSide(Where, Function ? "function" : "variable", nameOf(Callee)),
        NvccMayAccept ? Feature::UnemittedHostCall : Feature::None);
    Found.note(Callee->getLocation(), "declared here");
    if (Function && Where == Space::Host)
      Found.fix(promoteToDevice(U, Function));
  }

  static bool isAddressOf(const FunctionDecl *Function, const RawToken &Name) {
    return Function->getIdentifier() && Name.is(Function->getName()) &&
           llvm::is_contained({";", ",", ")", "}"}, Name.next().Text) &&
           !(Name.next().is(")") && Name.next().next().is("("));
  }

  static bool isUsers(const Unit &U, const FunctionDecl *Function) {
    return U.isExpandedInUserCode(Function->getLocation());
  }

  void diagnoseCandidates(Unit &U, const CompilerError &Error,
                          FunctionsByName &Functions, DeviceCode &Device) {
    const CompilerError *Rejected =
        Error.note(diag::note_ovl_candidate_bad_target);
    SmallVector<const FunctionDecl *> Candidates;
    for (const CompilerError &Note : Error.Notes)
      if (Note.id() == diag::note_ovl_candidate_bad_target)
        if (const FunctionDecl *Candidate = Functions.at(Note.location()))
          Candidates.push_back(Candidate);
    // clang tests the side before the arguments. Where a library's function of
    // the right side failed on those, the side is not the fault.
    if (Candidates.empty() &&
        (Error.note(diag::note_ovl_candidate_bad_conv) ||
         Error.note(diag::note_ovl_candidate_inconsistent_deduction)) &&
        Error.id() != diag::err_ovl_no_viable_function_in_init)
      return;
    const auto *Caller = dyn_cast_or_null<FunctionDecl>(Error.Context);
    Space Where = spaceInDiagnostic(Rejected->integer(3));
    if (Where == Space::Kernel || Where == Space::HostDevice ||
        lostItsAnnotation(U, Caller) ||
        llvm::any_of(Candidates, [&](const FunctionDecl *Candidate) {
          return lostItsAnnotation(U, Candidate);
        }))
      return;

    // nvcc looks only at the device code that it emits, and it has device
    // versions of library functions that clang lacks.
    bool NvccMayAccept =
        Candidates.empty() || isUnevaluated(U.tokenAt(Error.location())) ||
        (Where == Space::Host && Caller &&
         (Caller->isDependentContext() || Caller->isInlined()) &&
         !isEmitted(Caller, Device, U));
    U.errors().claim(Error);
    Hazard &Found =
        report(placeOf(U, Error),
               wrongSide(Where, "function",
                         Candidates.empty()
                             ? U.tokenAt(Rejected->location()).Text.str()
                             : nameOf(Candidates.front())),
               NvccMayAccept ? Feature::UnemittedHostCall : Feature::None);
    Found.note(Rejected->location(), "declared here");
    if (Candidates.size() == 1 && Where == Space::Host)
      Found.fix(promoteToDevice(U, Candidates.front()));
  }

  /// clang's wrapper of <complex> puts all of it on the device, with a pragma
  /// that nvcc does not have.
  void findForcedFunctions(Unit &U, DeviceCode &Device) {
    auto Judge = [&](const auto &Use) {
      forEachCallee(Use.get(), [&](const FunctionDecl *Callee) {
        if (spaceOf(Callee) != Space::HostDevice || writtenSpaceOf(Callee) ||
            Callee->isConstexpr() || Callee->isImplicit() ||
            Callee->isDefaulted() || isLambdaCallOperator(Callee) ||
            nvccSpaceOf(Use.Function) == Space::Host ||
            Use.Function->isImplicit() ||
            (isUsers(U, Callee) ? lostItsAnnotation(U, Callee)
                                : fileNameOf(Callee) != "complex") ||
            !Device.runs(Use.get()))
          return;
        report(Use->getExprLoc(),
               isUsers(U, Callee)
                   ? wrongSide(Space::Host, "function", nameOf(Callee))
                   : "nvcc has the functions of std::complex for the host "
                     "alone; use cuda::std::complex",
               Feature::UnrestrictedDeviceCode)
            .needs(Callee->getLocation());
      });
    };
    llvm::for_each(U.nodes().statements<MemberExpr>(), Judge);
    llvm::for_each(U.nodes().statements<DeclRefExpr>(), Judge);
    llvm::for_each(U.nodes().statements<CXXConstructExpr>(), Judge);
  }

  /// clang objects only if the device uses the function; nvcc if either side
  /// does. Only a call from a function that is surely compiled shows that.
  void findHostVariablesThatClangDefers(Unit &U) {
    auto IsCalled = [&](const FunctionDecl *Function) {
      return llvm::any_of(
          U.nodes().statements<CallExpr>(), [&](const auto &Call) {
            return declaresSameEntity(Call->getDirectCallee(), Function) &&
                   Call.Function && !Call.Function->isInlined() &&
                   Call.Function->isExternallyVisible() &&
                   !Call.Function->isDependentContext() &&
                   !isInstantiated(Call.Function) &&
                   !isUnevaluated(U.tokenAt(Call->getBeginLoc()));
          });
    };
    for (const auto &Name : U.nodes().statements<DeclRefExpr>()) {
      const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
      if (Variable && Variable->isFileVarDecl() && !Name->isNonOdrUse() &&
          !memorySpaceOf(Variable) && !Variable->hasAttr<CUDAConstantAttr>() &&
          !Variable->getType().isConstant(U.ast()) &&
          !Variable->getType()->isReferenceType() &&
          writtenSpaceOf(Name.Function) == Space::HostDevice &&
          !Name.Function->isDependentContext() &&
          !Explained.contains(Name->getLocation()) &&
          !mayHaveHiddenSpace(U, Variable) && IsCalled(Name.Function))
        needsAnnotations(
            report(Name->getLocation(),
                   wrongSide(Space::Host, "variable", nameOf(Variable)),
                   Feature::UnrestrictedDeviceCode),
            Name.Function)
            .needs(Variable->getLocation())
            .note(Variable->getLocation(), "declared here");
    }
  }

  /// As __managed__ is, which clang ignores.
  static bool mayHaveHiddenSpace(const Unit &U, const VarDecl *Variable) {
    DeclarationHead Head(U, Variable->getLocation());
    return U.isExpandedInUserCode(Variable->getLocation()) &&
           llvm::any_of(Head.tokens(), [&](const RawToken &Token) {
             return Token.isIdentifier() && U.preprocessor()
                                                .getIdentifierInfo(Token.Text)
                                                ->hadMacroDefinition();
           });
  }

  /// Whether \p Where is in no template and in no device function's body. A
  /// call in another function is a wrong-side one anyway.
  static bool isSeenByHostPass(const Unit &U, const Position &Where) {
    const DeclContext *Scope = Where.Declaration->getDeclContext();
    if (Where.Declaration->isTemplated() ||
        isa<VarTemplateSpecializationDecl>(Where.Declaration))
      return false;
    for (; !Scope->isFileContext(); Scope = Scope->getParent())
      if (isa<ClassTemplateSpecializationDecl>(Scope))
        return false;
    const FunctionDecl *Function = Where.Function;
    bool IsOperand = isUnevaluated(U.tokenAt(Where.Statement->getBeginLoc()));
    if (!Function)
      return IsOperand || Where.Declaration->getDeclContext()->isFileContext();
    if (!IsOperand || isInstantiated(Function) || enclosingFunction(Function))
      return false;
    const Position *Top = &Where;
    while (Top->Parent)
      Top = Top->Parent;
    return !isDeviceOnly(nvccSpaceOf(Function)) ||
           (!isa<CXXConstructorDecl>(Function) &&
            Top->Statement != Function->getBody());
  }

  /// nvcc's host pass does not see the body that the type is deduced from.
  void findDeducedTypesOutsideDevice(Unit &U) {
    for (const auto &Name : U.nodes().statements<DeclRefExpr>()) {
      const auto *Callee = dyn_cast<FunctionDecl>(Name->getDecl());
      if (!Callee || writtenSpaceOf(Callee) != Space::Device ||
          !patternOf(Callee)->getDeclaredReturnType()->getContainedAutoType() ||
          Callee->isConstexpr() || isLambdaCallOperator(Callee) ||
          !isSeenByHostPass(U, Name))
        continue;
      needsAnnotations(
          report(Name->getLocation(),
                 "device function '" + nameOf(Callee) +
                     "' has a deduced return type, so only device code can "
                     "name it",
                 Feature::UnemittedDeviceCall),
          Callee);
    }
  }

  /// clang objects only if the host uses the caller; nvcc always does.
  void findDeviceCallsThatClangDefers(Unit &U) {
    for (const auto &Call : U.nodes().statements<CallExpr>()) {
      const FunctionDecl *Callee = Call->getDirectCallee();
      if (!Callee || spaceOf(Callee) != Space::Device ||
          writtenSpaceOf(Call.Function) != Space::HostDevice ||
          isInstantiated(Call.Function) || Call->isInstantiationDependent() ||
          Callee->isDependentContext())
        continue;
      // nvcc has host versions of much of the toolkit's mathematics.
      bool IsDeviceOnly =
          writtenSpaceOf(Callee) && isUsers(U, Callee)
              ? !Callee->isConstexpr() && !lostItsAnnotation(U, Callee)
              : isThreadPrimitive(Callee);
      SourceLocation Loc = Call->getCallee()->getExprLoc();
      if (IsDeviceOnly && !Explained.contains(Loc) &&
          !Explained.contains(Call->getBeginLoc()) && U.isUserCode(Loc) &&
          !isUnevaluated(U.tokenAt(Loc)))
        report(Loc, wrongSide(Space::Device, "function", nameOf(Callee)),
               Feature::UnemittedDeviceCall)
            .needs(Callee->getLocation())
            .note(Callee->getLocation(), "declared here");
    }
  }

  static bool isThreadPrimitive(const FunctionDecl *Function) {
    StringRef Name = Function->getIdentifier() ? Function->getName() : "";
    return llvm::any_of(
        ArrayRef<StringRef>{"atomic", "__shfl", "__sync", "__ballot", "__ldg",
                            "__popc", "__clz", "__ffs", "__brev"},
        [&](StringRef Prefix) { return Name.starts_with(Prefix); });
  }

  llvm::DenseSet<SourceLocation> Explained;
};

} // namespace
CUPORT_DEFINE_CHECK(WrongSideCall)
} // namespace cuport

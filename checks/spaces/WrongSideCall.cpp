#include "Source/Check.h"
#include "Source/Cuda/DeviceCode.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Operands.h"
#include "spaces/DevicePromotion.h"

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
    if (!U.language().CUDAIsDevice)
      findDeviceCallsThatClangDefers(U);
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

  /// The conditional that withholds an annotation is the cause to name.
  static bool lostItsAnnotation(const Unit &U, const FunctionDecl *Function) {
    return Function && !Function->isImplicit() &&
           U.isExpandedInUserCode(Function->getLocation()) &&
           DeclarationHead(U, Function->getLocation()).withheldAnnotation();
  }

  void diagnoseReference(Unit &U, const CompilerError &Error) {
    const NamedDecl *Callee = Error.decl(2);
    Space Where = spaceInDiagnostic(Error.integer(0));
    const auto *Function = dyn_cast_or_null<FunctionDecl>(Callee);
    if (!Callee || Where == Space::Kernel || lostItsAnnotation(U, Function))
      return;
    Explained.insert(Error.location());
    U.errors().claim(Error);
    // nvcc has device versions of C functions, and Thrust calls its own host
    // functions in dead device code, to have their kernels instantiated.
    bool NvccMayAccept =
        Function && !isUsers(U, Function) && Where == Space::Host &&
        (Function->isExternC() || !U.isExpandedInUserCode(Error.location()));
    Hazard &Found = report(
        placeOf(U, Error),
        wrongSide(Where, Function ? "function" : "variable", nameOf(Callee)),
        NvccMayAccept ? Feature::UnemittedHostCall : Feature::None);
    Found.note(Callee->getLocation(), "declared here");
    if (Function && Where == Space::Host)
      Found.fix(promoteToDevice(U, Function));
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

  /// clang objects only if the host uses the caller; nvcc always does.
  void findDeviceCallsThatClangDefers(Unit &U) {
    for (const auto &Call : U.nodes().statements<CallExpr>()) {
      const FunctionDecl *Callee = Call->getDirectCallee();
      if (!Callee || writtenSpaceOf(Callee) != Space::Device ||
          writtenSpaceOf(Call.Function) != Space::HostDevice ||
          Call.Function->isDependentContext() || isInstantiated(Call.Function))
        continue;
      // nvcc has host versions of much of the toolkit's mathematics.
      bool IsDeviceOnly = isUsers(U, Callee) ? !Callee->isConstexpr() &&
                                                   !lostItsAnnotation(U, Callee)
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

#include "Source/Check.h"
#include "Source/Cuda/Annotations.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Declarations.h"
#include "Source/Syntax/Tokens.h"
#include "spaces/DevicePromotion.h"
#include "spaces/Overrides.h"

using namespace clang;

namespace cuport {
namespace {

/// What a declaration in \p Has lacks to be in \p Wanted.
Space lacking(std::optional<Space> Has, Space Wanted) {
  if (!Has)
    return Wanted;
  return Has == Space::Host ? Space::Device : Space::Host;
}

/// The note that points at the declaration which \p Error's fails to match.
const CompilerError *counterpart(const CompilerError &Error) {
  for (unsigned Id : std::initializer_list<unsigned>{
           diag::note_previous_declaration,
           diag::note_cuda_conflicting_device_function_declared_here,
           diag::note_member_def_close_match,
           diag::note_cuda_ovl_candidate_target_mismatch})
    if (const CompilerError *Note = Error.note(Id))
      return Note;
  return nullptr;
}

/// clang has no such note for a member template. This finds the one that still
/// lacks a definition, if all those of that name are in one space.
const FunctionDecl *memberTemplateFor(const Unit &U,
                                      const CompilerError &Error) {
  if (Error.id() != diag::err_member_decl_does_not_match)
    return nullptr;
  ArrayRef<RawToken> Head = DeclarationHead(U, Error.location()).tokens();
  const FunctionDecl *Found = nullptr;
  for (const auto *Method : U.nodes().declarations<CXXMethodDecl>()) {
    if (!Method->getDescribedFunctionTemplate() || Method->isOutOfLine() ||
        Method->isDefined() || Method->isInvalidDecl() ||
        Method->getParent()->getTemplateInstantiationPattern() ||
        Method->getNameAsString() != Error.text(0) ||
        !spells(Head, Method->getParent()->getName()))
      continue;
    if (Found && writtenSpaceOf(Found) != writtenSpaceOf(Method))
      return nullptr;
    Found = Method;
  }
  return Found;
}

class ExecSpaceMismatch : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    FunctionsByName Functions(U);
    for (const CompilerError *Error : U.errors().unclaimed(
             {diag::err_cuda_ovl_target,
              diag::err_cuda_unattributed_constexpr_cannot_overload_device,
              diag::err_member_decl_does_not_match,
              diag::err_function_template_spec_no_match,
              diag::err_explicit_instantiation_not_known}))
      if (const CompilerError *Note = counterpart(*Error))
        diagnoseRejected(U, *Error, Note->location(),
                         Functions.at(Note->location()));
      else if (const FunctionDecl *Member = memberTemplateFor(U, *Error))
        diagnoseRejected(U, *Error, Member->getLocation(), Member);
    findOverloadsBySide(U);
    findBareDestructors(U);
    for (const auto *Method : U.nodes().declarations<CXXMethodDecl>())
      checkOverride(U, Method);
  }

private:
  static std::string disagreement(const Unit &U, SourceLocation Name) {
    const RawToken &Token = U.tokenAt(U.nearestUserCode(Name));
    return ("declarations of '" + Token.Text +
            (Token.is("~") || Token.is("operator") ? Token.next().Text : "") +
            "' disagree on __host__, __device__ or __global__")
        .str();
  }

  void diagnoseRejected(Unit &U, const CompilerError &Error,
                        SourceLocation Other, const FunctionDecl *Earlier) {
    if (!U.isExpandedInUserCode(Error.location()))
      return;
    DeclarationHead New(U, Error.location()), Old(U, Other);
    std::optional<Space> NewSpace = New.space();
    std::optional<Space> OldSpace =
        Earlier ? writtenSpaceOf(Earlier) : Old.space();
    bool IsPlainMember =
        Error.id() == diag::err_member_decl_does_not_match &&
        NewSpace.value_or(Space::Host) == OldSpace.value_or(Space::Host);
    // The conditional that withholds an annotation is the cause to name.
    if (NewSpace == OldSpace || IsPlainMember || New.withheldAnnotation() ||
        Old.withheldAnnotation())
      return;

    bool Specializes =
        Error.note(diag::note_cuda_ovl_candidate_target_mismatch) != nullptr;
    bool IsKernel = NewSpace == Space::Kernel || OldSpace == Space::Kernel;
    bool Redefines = !Specializes && Earlier && New.body().isValid() &&
                     Earlier->hasBody() && !isTemplateMember(Earlier);
    bool NvccRejects =
        Redefines ||
        (IsKernel && Error.id() != diag::err_function_template_spec_no_match);
    Hazard &Found =
        report(Error, disagreement(U, Error.location()),
               NvccRejects ? Feature::None : Feature::MergedExecutionSpaces)
            .note(Other, "the other declaration");
    claimConsequences(U, New, Error.location(), Other);
    if (Redefines || (IsKernel && NewSpace && OldSpace))
      return;

    Fix Repair(U);
    if (!NewSpace) {
      if (!Specializes || isOnlyCandidate(U, Error, *OldSpace))
        New.annotate(Repair, *OldSpace, &Old);
    } else if (Specializes) {
      return widenSpecialization(U, Found, New, OldSpace);
    } else if (Earlier) {
      // nvcc gives the function every space that a declaration names.
      Space Merged = OldSpace ? Space::HostDevice : *NewSpace;
      if (NewSpace != Merged)
        New.annotate(Repair, lacking(NewSpace, Merged));
      if (OldSpace != Merged)
        annotateAll(U, Repair, Earlier, Merged, New);
    }
    Found.fix(Repair);
  }

  static bool isTemplateMember(const FunctionDecl *Function) {
    return Function->getDeclContext()->isDependentContext();
  }

  static bool isOnlyCandidate(const Unit &U, const CompilerError &Error,
                              Space Wanted) {
    return llvm::all_of(Error.Notes, [&](const CompilerError &Note) {
      return Note.id() != diag::note_cuda_ovl_candidate_target_mismatch ||
             DeclarationHead(U, Note.location()).space() == Wanted;
    });
  }

  static void annotateAll(const Unit &U, Fix &Repair,
                          const FunctionDecl *Function, Space Wanted,
                          const DeclarationHead &Model) {
    for (const FunctionDecl *Declaration : Function->redecls()) {
      DeclarationHead Head(U, Declaration->getLocation());
      Head.annotate(Repair, lacking(Head.space(), Wanted),
                    Head.space() || !sharesFile(U, Head, Model) ? nullptr
                                                                : &Model);
    }
  }

  static bool sharesFile(const Unit &U, const DeclarationHead &Left,
                         const DeclarationHead &Right) {
    const RawToken *One = Left.firstSpecifier(),
                   *Other = Right.firstSpecifier();
    return One && Other && &U.fileAt(One->Loc) == &U.fileAt(Other->Loc);
  }

  /// nvcc lets a specialization be narrower than its template, and then its
  /// body may suit one side only. One that calls nothing suits both.
  static void widenSpecialization(const Unit &U, Hazard &Found,
                                  const DeclarationHead &New,
                                  std::optional<Space> Primary) {
    SourceRange Body = New.body();
    if (Primary != Space::HostDevice || Body.isInvalid())
      return;
    for (const RawToken &Token : tokensInside(U.tokenAt(Body.getBegin())))
      if ((Token.isIdentifier() && Token.next().is("(") &&
           !llvm::is_contained({"if", "for", "while", "return", "sizeof"},
                               Token.Text)) ||
          Token.Text.starts_with("__") || Token.Text.ends_with("Idx") ||
          Token.Text.ends_with("Dim") || Token.is("asm") || Token.is("throw"))
        return;
    Fix Repair(U);
    New.annotate(Repair, lacking(New.space(), Space::HostDevice));
    Found.fix(
        Repair.risks("the function will be compiled for another side as well"));
  }

  /// The body was read for the wrong side, and calls saw half the function.
  static void claimConsequences(Unit &U, const DeclarationHead &Rejected,
                                SourceLocation One, SourceLocation Other) {
    SourceRange Body = Rejected.body();
    for (const CompilerError *Error : U.errors().unclaimed()) {
      const CompilerError *Note =
          Error->note(diag::note_ovl_candidate_bad_target);
      const NamedDecl *Callee =
          Error->id() == diag::err_ref_bad_target ? Error->decl(2) : nullptr;
      if (!Note && !Callee)
        continue;
      SourceLocation Named = Note ? Note->location() : Callee->getLocation();
      SourceLocation Place = U.sources().getExpansionLoc(Error->location());
      if (Named == One || Named == Other ||
          (Body.isValid() && Body.getBegin() <= Place &&
           Place <= Body.getEnd()))
        U.errors().claim(*Error);
    }
  }

  /// clang takes such a definition for a second destructor, without an error.
  void findBareDestructors(Unit &U) {
    for (const auto *Defined : U.nodes().declarations<CXXDestructorDecl>()) {
      if (!Defined->isOutOfLine() || isInstantiated(Defined) ||
          writtenSpaceOf(Defined) || Defined->isInvalidDecl())
        continue;
      for (const CXXMethodDecl *Declared : Defined->getParent()->methods()) {
        if (!isa<CXXDestructorDecl>(Declared) ||
            writtenSpaceOf(Declared) != Space::HostDevice)
          continue;
        SourceLocation Name = Defined->getLocation();
        DeclarationHead New(U, Name), Old(U, Declared->getLocation());
        Fix Repair(U);
        New.annotate(Repair, Space::HostDevice, &Old);
        report(Name, disagreement(U, Name), Feature::MergedExecutionSpaces)
            .note(Declared->getLocation(), "the other declaration")
            .fix(Repair);
        claimConsequences(U, New, Name, Declared->getLocation());
      }
    }
  }

  void checkOverride(Unit &U, const CXXMethodDecl *Method) {
    const CXXMethodDecl *Base = overriddenInOtherSpace(Method);
    if (!Base || lostItsAnnotation(U, Method) || lostItsAnnotation(U, Base))
      return;
    Space Wanted = writtenSpaceOf(Base).value_or(Space::Host);
    // nvcc 12 ignores the annotations of a defaulted function.
    Feature Needed =
        Method->isDefaulted() || (Base->isDefaulted() && Wanted != Space::Host)
            ? Feature::DefaultedVirtualDestructorOnDevice
            : Feature::OverloadByExecutionSpace;
    // Without the keyword 'override', clang silently hides the function.
    for (const CompilerError &Error : U.errors().all())
      if ((Error.id() == diag::override_keyword_hides_virtual_member_function ||
           Error.id() == diag::err_function_marked_override_not_overriding) &&
          U.sources().isPointWithin(Error.location(), Method->getLocation(),
                                    endOfSignature(Method, U).Loc)) {
        U.errors().claim(Error);
        Needed = Feature::None;
      }
    Hazard &Found = report(Method->getLocation(),
                           "an override must be " + annotationOf(Wanted) +
                               ", as the function that it overrides is",
                           Needed)
                        .note(Base->getLocation(), "that function");
    needsAnnotations(needsAnnotations(Found, Base), Method);
    if (writtenSpaceOf(Method) || isInstantiated(Method))
      return;
    Fix Repair(U);
    annotateAll(U, Repair, Method, Wanted,
                DeclarationHead(U, Base->getLocation()));
    Found.fix(Repair.risks("the function will be compiled for the device"));
  }

  /// clang takes `__host__ f` and `__device__ f` for two functions.
  void findOverloadsBySide(Unit &U) {
    using Key = std::pair<const DeclContext *, DeclarationName>;
    llvm::MapVector<Key, SmallVector<const FunctionDecl *, 1>> OnDevice;
    std::vector<const FunctionDecl *> OnHost;
    auto KeyOf = [](const FunctionDecl *Function) {
      return Key(
          Function->getDeclContext()->getRedeclContext()->getPrimaryContext(),
          Function->getDeclName());
    };
    for (const auto *Function : U.nodes().declarations<FunctionDecl>()) {
      if (!Function->isFirstDecl() || Function->isImplicit() ||
          Function->isInvalidDecl() || isInstantiated(Function) ||
          Function->isFunctionTemplateSpecialization() ||
          isa<CXXDeductionGuideDecl>(Function))
        continue;
      if (spaceOf(Function) == Space::Device)
        OnDevice[KeyOf(Function)].push_back(Function);
      else if (spaceOf(Function) == Space::Host)
        OnHost.push_back(Function);
    }
    for (const FunctionDecl *Host : OnHost)
      for (const FunctionDecl *Device : OnDevice.lookup(KeyOf(Host)))
        if (haveOneSignature(U.ast(), Host, Device) &&
            U.reach().isCompiledBy(Feature::OverloadByExecutionSpace,
                                   Host->getLocation()) &&
            U.reach().isCompiledBy(Feature::OverloadByExecutionSpace,
                                   Device->getLocation()))
          diagnoseOverloads(U, Host, Device);
  }

  static bool haveOneSignature(const ASTContext &Context,
                               const FunctionDecl *Left,
                               const FunctionDecl *Right) {
    const auto *LeftTemplate = Left->getDescribedFunctionTemplate();
    const auto *RightTemplate = Right->getDescribedFunctionTemplate();
    if (!Context.hasSameFunctionTypeIgnoringExceptionSpec(Left->getType(),
                                                          Right->getType()) ||
        Left->getTrailingRequiresClause() || Right->getTrailingRequiresClause())
      return false;
    if (!LeftTemplate || !RightTemplate)
      return LeftTemplate == RightTemplate;
    return Context.isSameTemplateParameterList(
        LeftTemplate->getTemplateParameters(),
        RightTemplate->getTemplateParameters());
  }

  void diagnoseOverloads(Unit &U, const FunctionDecl *Host,
                         const FunctionDecl *Device) {
    const FunctionDecl *First = Host, *Second = Device;
    if (U.sources().isBeforeInTranslationUnit(Second->getLocation(),
                                              First->getLocation()))
      std::swap(First, Second);
    DeclarationHead HostHead(U, Host->getLocation());
    DeclarationHead DeviceHead(U, Device->getLocation());
    if (HostHead.withheldAnnotation())
      return;
    if ((Host->hasBody() && Device->hasBody()) ||
        (isa<CXXMethodDecl>(Host) && !Second->isOutOfLine())) {
      report(Second->getLocation(),
             "'" + Host->getNameAsString() +
                 "' is overloaded by __host__ and __device__ alone; write one "
                 "__host__ __device__ function that tests __CUDA_ARCH__",
             Feature::OverloadByExecutionSpace)
          .needs(First->getLocation())
          .note(First->getLocation(), "the other overload");
      return;
    }

    Hazard &Found =
        report(Second->getLocation(), disagreement(U, Second->getLocation()),
               Feature::MergedExecutionSpaces)
            .note(First->getLocation(), "the other declaration");
    const FunctionDecl *Defined = Host->hasBody() ? Host : Device;
    claimConsequences(
        U,
        DeclarationHead(
            U, (Defined->hasBody() ? Defined->getDefinition() : Defined)
                   ->getLocation()),
        Host->getLocation(), Device->getLocation());
    // Then clang's build may rely on a host function from another file.
    if (HostHead.space() || isCalledOnHost(U, Host))
      return;
    Fix Repair(U);
    annotateAll(U, Repair, Host, Space::Device, DeviceHead);
    Found.fix(
        Repair.reliesOn(Defined->hasBody(),
                        "another file may define the function for the host"));
  }

  static bool isCalledOnHost(const Unit &U, const FunctionDecl *Function) {
    return llvm::any_of(
        U.nodes().statements<DeclRefExpr>(), [&](const auto &Reference) {
          const auto *Named = dyn_cast<FunctionDecl>(Reference->getDecl());
          return Named && declaresSameEntity(patternOf(Named), Function) &&
                 spaceOf(Reference.Function) == Space::Host &&
                 !declaresSameEntity(patternOf(Reference.Function), Function);
        });
  }
};

} // namespace
CUPORT_DEFINE_CHECK(ExecSpaceMismatch)
} // namespace cuport

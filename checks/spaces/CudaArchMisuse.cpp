#include "Source/Check.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Logic.h"
#include "Source/Syntax/Tokens.h"
#include "spaces/ArchLayouts.h"

using namespace clang;

namespace cuport {
namespace {

/// Values of __CUDA_ARCH__ beyond any that a test names.
constexpr unsigned FirstArch = 1, LastArch = 9999;

constexpr llvm::StringLiteral ListMacro = "__CUDA_ARCH_LIST__";

/// Whether the conditional only chooses annotations, or macros for them.
bool holdsOnlyAnnotations(const Directive *Opening) {
  for (const Directive *Branch = Opening; Branch; Branch = Branch->NextBranch)
    for (const RawToken &Token : contentsOf(Branch)) {
      const Directive *Line = Token.Within;
      if (Line && Line->Name != "define")
        return false;
      if (Line && &Token <= Line->Operands.data())
        continue;
      if (!llvm::is_contained({"__host__", "__device__", "__forceinline__",
                               "__inline__", "inline", "static"},
                              Token.Text))
        return false;
    }
  return true;
}

/// Whether the conditional tells old GPUs from new ones, and takes the host for
/// an old one.
bool comparesArch(const Directive &Opening, const Unit &U) {
  const Directive *Host = U.reach().branchFor(Opening, 0);
  const Directive *Oldest = U.reach().branchFor(Opening, FirstArch);
  const Directive *Newest = U.reach().branchFor(Opening, LastArch);
  return Host && Oldest && Newest && Host != Newest && Oldest != Newest;
}

/// Whether it asks for a macro of the project's that such a conditional
/// defines.
bool asksForArchFlag(const Directive &Opening, const Unit &U) {
  const TestReading *Reading = U.reach().readingOf(Opening, Reach::Parsed);
  return Reading && llvm::any_of(Reading->Names, [&](const Word &Name) {
           return llvm::any_of(
               userTokens(U, Name.Text), [&](const RawToken *Token) {
                 return isDefinedName(*Token) && Token->Within->Enclosing &&
                        comparesArch(*conditionalOf(Token->Within->Enclosing),
                                     U);
               });
         });
}

/// The innermost function, as it is written, whose body holds \p Line; or null.
const FunctionDecl *functionAround(const Directive &Line, const Unit &U) {
  const FunctionDecl *Innermost = nullptr;
  SourceLocation Loc = Line.Hash->Loc;
  for (const auto *Function : U.nodes().declarations<FunctionDecl>()) {
    if (!Function->doesThisDeclarationHaveABody() || !Function->getBody() ||
        isInstantiated(Function))
      continue;
    SourceRange Body = Function->getBody()->getSourceRange();
    if (Body.getBegin().isFileID() && Body.getEnd().isFileID() &&
        Body.getBegin() < Loc && Loc < Body.getEnd() &&
        (!Innermost || Innermost->getBody()->getBeginLoc() < Body.getBegin()))
      Innermost = Function;
  }
  return Innermost;
}

class CudaArchMisuse : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    for (const CompilerError *Error : U.errors().unclaimed())
      if ((Error->id() == diag::err_ref_bad_target ||
           Error->id() == diag::err_cuda_ovl_target ||
           Error->note(diag::note_ovl_candidate_bad_target)) &&
          !blameAnnotation(U, *Error))
        blameBranch(U, *Error);

    for (const Disagreement &Found : findDisagreements(U))
      report(Found.Opening->Hash->Loc,
             "host and device disagree on " + Found.Subject +
                 ", which depends on __CUDA_ARCH__",
             Feature::None)
          .note(Found.Crossing, "it passes between them here");
    findComparedLists(U);
    if (U.language().CUDAIsDevice)
      findVersionTestsOnHost(U);
    else
      findHiddenInstantiations(U);
  }

private:
  bool blameAnnotation(Unit &U, const CompilerError &Error) {
    SmallVector<SourceLocation> Names;
    if (Error.id() == diag::err_cuda_ovl_target)
      Names.push_back(Error.location());
    else if (const auto *Caller = dyn_cast_or_null<FunctionDecl>(Error.Context);
             Caller && Error.id() != diag::err_ref_bad_target)
      Names.push_back(Caller->getLocation());
    for (const CompilerError &Note : Error.Notes)
      if (Note.id() == diag::note_ovl_candidate_bad_target ||
          Note.id() == diag::note_previous_decl ||
          Note.id() == diag::note_previous_declaration)
        Names.push_back(Note.location());

    for (SourceLocation Name : Names) {
      if (!U.isExpandedInUserCode(Name))
        continue;
      const Directive *Branch = DeclarationHead(U, Name).withheldAnnotation();
      while (Branch && !testsArch(conditionalOf(Branch)))
        Branch = Branch->Enclosing;
      if (!Branch || U.language().CUDAIsDevice)
        continue;
      U.errors().claim(Error);
      const Directive *Opening = conditionalOf(Branch);
      Hazard &Found =
          report(Opening->Hash->Loc,
                 "annotations that depend on __CUDA_ARCH__ are missing when "
                 "clang checks device code in its host pass; test __CUDACC__",
                 Feature::BodyCheckedOnItsSide)
              .note(Error.location(), "needed here");
      testCompilerInstead(U, Found, Opening);
      return true;
    }
    return false;
  }

  static void testCompilerInstead(const Unit &U, Hazard &Found,
                                  const Directive *Opening) {
    const Directive *Device = U.reach().branchFor(*Opening, LastArch);
    if (!holdsOnlyAnnotations(Opening) || !Device ||
        Device != U.reach().branchFor(*Opening, FirstArch))
      return;
    Fix Repair(U);
    for (const Directive *Branch = Opening; Branch && Branch->opensBranch();
         Branch = Branch->NextBranch)
      for (const RawToken &Token : Branch->Operands)
        if (Token.is(ArchMacro))
          Repair.replace(Token.Loc, "__CUDACC__");

    auto Count = [&](StringRef Word) {
      return llvm::count_if(contentsOf(Device), [&](const RawToken &Token) {
        return Token.is(Word);
      });
    };
    Found.fix(Repair.reliesOn(
        Count("__host__") >= Count("__device__"),
        "host code may call a function that becomes __device__ alone"));
  }

  /// clang checks every body in both passes, whichever side it is for.
  void blameBranch(Unit &U, const CompilerError &Error) {
    const CompilerError *Note = Error.note(diag::note_ovl_candidate_bad_target);
    if (!Note && Error.id() != diag::err_ref_bad_target)
      return;
    Space Caller =
        spaceInDiagnostic(Note ? Note->integer(4) : Error.integer(3));
    bool IsDevice = U.language().CUDAIsDevice;
    if (IsDevice ? Caller != Space::Host : !isDeviceOnly(Caller))
      return;
    const SourceManager &SM = U.sources();
    for (SourceLocation Loc = Error.location();;
         Loc = SM.getImmediateExpansionRange(Loc).getBegin()) {
      if (auto Split = U.isUserCode(Loc)
                           ? splitAround(U, SM.getSpellingLoc(Loc))
                           : std::nullopt) {
        U.errors().claim(Error);
        report(SM.getExpansionLoc(Error.location()),
               IsDevice ? "a host function holds the device branch of a "
                          "__CUDA_ARCH__ test, and clang checks it"
                        : "a device function holds the host branch of a "
                          "__CUDA_ARCH__ test, and clang checks it",
               Feature::BodyCheckedOnItsSide)
            .note(Split->Opening->Hash->Loc, "the test");
        return;
      }
      if (Loc.isFileID())
        return;
    }
  }

  /// Such a test reads as a question about the GPU, and never sees one.
  void findVersionTestsOnHost(Unit &U) {
    for (const LexedFile *File : U.userFiles())
      for (const Directive &Line : File->directives()) {
        if (!Line.opensConditional() || !Line.wasReached())
          continue;
        bool PartsSides = U.reach().dependsOnSide(Line.last().next().Loc) &&
                          !U.reach().dependsOnSide(Line.Hash->Loc);
        if (!PartsSides && !(testsArch(&Line) && comparesArch(Line, U)))
          continue;
        const FunctionDecl *Function = functionAround(Line, U);
        if (Function && spaceOf(Function) == Space::Host &&
            !Function->isInvalidDecl() &&
            (comparesArch(Line, U) ||
             (!testsArch(&Line) && asksForArchFlag(Line, U))) &&
            !splitAround(U, Function->getBody()->getBeginLoc()) &&
            !DeclarationHead(U, Function->getLocation()).withheldAnnotation())
          report(Line.Hash->Loc,
                 "a host function compares __CUDA_ARCH__, which is undefined "
                 "when it is compiled; ask cudaGetDeviceProperties",
                 Feature::None);
      }
  }

  /// With two architectures, the comparison is of one end of the list.
  void findComparedLists(Unit &U) {
    for (const RawToken *List : userTokens(U, ListMacro)) {
      const Directive *Test = List->Within;
      if (!Test || !Test->opensBranch() ||
          !(isComparison(List->next()) || isComparison(List->previous())))
        continue;
      // On the host, that may be a way to ask for the newest one that is built.
      const FunctionDecl *Function = functionAround(*Test, U);
      bool IsOnDevice = Function && isDeviceOnly(spaceOf(Function));
      if (!IsOnDevice &&
          (U.Plan.Architectures.size() < 2 || !spells(contentsOf(Test), "asm")))
        continue;
      Fix Repair(U);
      for (const RawToken &Token : Test->Operands)
        if (Token.is(ListMacro) && IsOnDevice)
          Repair.replace(Token.Loc, ArchMacro);
      report(Test->Hash->Loc,
             "__CUDA_ARCH_LIST__ is a list of all architectures that are "
             "built, so this test has one result for them all",
             Feature::None)
          .fix(Repair.risks("some architectures will compile another branch"));
      U.errors().claimWithin(Test->range());
    }
  }

  /// The device pass never instantiates the kernel, so the launch fails.
  void findHiddenInstantiations(Unit &U) {
    for (const auto &Launch : U.nodes().statements<CUDAKernelCallExpr>()) {
      const FunctionDecl *Kernel = Launch->getDirectCallee();
      if (!Kernel || !Kernel->getIdentifier() ||
          Kernel->getTemplateSpecializationKind() != TSK_ImplicitInstantiation)
        continue;
      auto SplitAt = [&](SourceLocation Loc) {
        return splitAround(U, U.sources().getExpansionLoc(Loc));
      };
      auto Split = SplitAt(Launch->getBeginLoc());
      if (!Split ||
          llvm::any_of(Split->otherSide(),
                       [&](const RawToken &Token) {
                         return Token.is(Kernel->getName());
                       }) ||
          llvm::any_of(
              U.nodes().statements<DeclRefExpr>(), [&](const auto &Use) {
                return Use->getDecl() == Kernel && !SplitAt(Use->getLocation());
              }))
        continue;
      report(Split->Opening->Hash->Loc,
             "kernel template '" + Kernel->getName() +
                 "' is instantiated only where __CUDA_ARCH__ is undefined, so "
                 "it gets no device code",
             Feature::None)
          .note(Launch->getBeginLoc(), "launched here");
    }
  }
};

} // namespace
CUPORT_DEFINE_CHECK(CudaArchMisuse)
} // namespace cuport

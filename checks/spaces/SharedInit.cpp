#include "Source/Check.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Operands.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Scopes.h"
#include "spaces/DevicePromotion.h"

using namespace clang;

namespace cuport {
namespace {

constexpr size_t LongestRepeatedType = 24;

/// A `__shared__` variable as it is written. Its uses are found by token, since
/// clang drops those of a variable that it has rejected.
class SharedVariable {
public:
  SharedVariable(const Unit &U, const VarDecl *Variable)
      : U(U), Variable(Variable), Name(U.tokenAt(Variable->getLocation())),
        End(endOfSubscripts(Name).next()) {
    const RawToken *Close = Name.Opener ? Name.Opener->Partner : nullptr;
    for (const RawToken *Token = &End; Token < Close; ++Token)
      if (Token->is(Name.Text) && !isMemberName(*Token))
        Uses.push_back(Token);
  }

  bool hasInitializer() const {
    return End.is("=") || End.is("(") || End.is("{");
  }

  /// Whether the first use counts on a value that only a constructor gave.
  bool isReadFirst() const {
    if (Uses.empty())
      return false;
    const RawToken &Use = *Uses.front(), &Before = Use.previous();
    const RawToken &After = endOfAccess(Use).next();
    if (Before.is("&"))
      return calleeAround(Use).starts_with("atomic") &&
             !calleeAround(Use).starts_with("atomicExch");
    return Before.is("++") || Before.is("--") || After.is("++") ||
           After.is("--") ||
           (After.Text.size() > 1 && After.Text.ends_with("="));
  }

  /// Whether the first use gives a whole object its value.
  bool isWrittenFirst() const {
    if (Uses.empty())
      return true;
    const RawToken &Use = *Uses.front();
    return endOfSubscripts(Use).next().is("=") || calleeAround(Use) == "new";
  }

  /// Declares bytes instead, and the name as a reference to them.
  Fix rawStorage() const {
    Fix Repair(U);
    const RawToken *First =
        DeclarationHead(U, Variable->getLocation()).firstSpecifier();
    if (!First || !End.is(";") || !Variable->isLocalVarDecl() || !Name.Opener ||
        !Name.Opener->is("{") || !worksAsReference() ||
        U.isInMacroBody(Name.Loc) != Variable->getLocation().isMacroID())
      return Repair;
    std::string Specifiers, Type;
    for (const RawToken *Token = First; Token < &Name; ++Token) {
      const RawToken *Last = Token;
      bool Aligns = Token->is("alignas") || Token->is("__align__") ||
                    Token->is("__attribute__");
      if (Aligns && Token->next().Partner)
        Last = Token->next().Partner;
      bool IsSpecifier = Aligns || Token->is("static") || isShared(*Token);
      std::string &Part = IsSpecifier ? Specifiers : Type;
      if (!Part.empty() &&
          (IsSpecifier || Token->previous().end() != Token->Loc))
        Part += ' ';
      Part += U.text({Token->Loc, Last->Loc});
      Token = Last;
    }
    if (Type.empty() || declaresSeveral(*First) ||
        llvm::none_of(ArrayRef(First, &Name),
                      [&](const RawToken &Token) { return isShared(Token); }))
      return Repair;

    std::string Extents =
        &End == &Name.next()
            ? ""
            : U.text({Name.next().Loc, End.previous().Loc}).str();
    std::string Storage = U.unusedName((Name.Text + "_storage").str());
    // A long type would be written three times.
    if (Type.size() > LongestRepeatedType) {
      std::string Alias = U.unusedName((Name.Text + "_type").str());
      Repair.insertLinesBefore(First->Loc,
                               "using " + Alias + " = " + Type + ";");
      Type = Alias;
    }
    std::string Reference =
        Extents.empty() ? Type + " &" : Type + " (&)" + Extents;
    return Repair
        .replace({First->Loc, End.previous().Loc},
                 "alignas(" + Type + ") " + Specifiers + " unsigned char " +
                     Storage + "[sizeof(" + Type + Extents + ")]")
        .insertLinesAfter({First->Loc, End.Loc},
                          "auto &" + Name.Text + " = reinterpret_cast<" +
                              Reference + ">(" + Storage + ");");
  }

private:
  bool isShared(const RawToken &Token) const {
    SourceLocation Written = Variable->getAttr<CUDASharedAttr>()->getLocation();
    return !Token.next().is("(") &&
           (U.nearestUserCode(Written) == Token.Loc ||
            U.sources().getExpansionLoc(Written) == Token.Loc);
  }

  bool declaresSeveral(const RawToken &First) const {
    return llvm::any_of(
        Variable->getDeclContext()->decls(), [&](const Decl *Other) {
          return isa<VarDecl>(Other) && First.Loc <= Other->getLocation() &&
                 Other->getLocation() < Name.Loc;
        });
  }

  /// A reference is automatic: it must be captured, and cannot be jumped over.
  bool worksAsReference() const {
    for (const RawToken *Token = Name.Opener; Token < Name.Opener->Partner;
         ++Token)
      if (Token->is("goto") || (Token > &Name && Token->Opener == Name.Opener &&
                                (Token->is("case") || Token->is("default"))))
        return false;
    return llvm::all_of(Uses, [&](const RawToken *Use) {
      if (calleeAround(*Use) == "decltype")
        return false;
      for (const RawToken *Open = Use->Opener; Open && Open != Name.Opener;
           Open = Open->Opener)
        if (Open->is("{") && hidesLocals(*Open))
          return false;
      return true;
    });
  }

  const Unit &U;
  const VarDecl *Variable;
  const RawToken &Name, &End;
  std::vector<const RawToken *> Uses;
};

/// The constructor or destructor that \p Error rejects for its space alone, if
/// it does nothing: then that is all that clang holds against the variable.
const FunctionDecl *emptyHostMember(const CompilerError &Error,
                                    FunctionsByName &Functions) {
  const CompilerError *Note = Error.note(diag::note_ovl_candidate_bad_target);
  const auto *Member = dyn_cast_or_null<CXXMethodDecl>(
      Note ? Functions.at(Note->location()) : Error.decl(2));
  if (!Member || !Member->hasTrivialBody() || Member->getNumParams() ||
      Member->getParent()->isDynamicClass())
    return nullptr;
  const auto *Constructor =
      dyn_cast<CXXConstructorDecl>(Member->getDefinition());
  return Constructor && Constructor->getNumCtorInitializers() ? nullptr
                                                              : Member;
}

class SharedInit : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    auto Errors = U.errors().unclaimed(
        {diag::err_shared_var_init, diag::err_ovl_no_viable_function_in_init,
         diag::err_ref_bad_target});
    if (Errors.empty())
      return;
    llvm::DenseMap<SourceLocation, const VarDecl *> Shared;
    for (const auto *Variable : U.nodes().declarations<VarDecl>())
      if (Variable->hasAttr<CUDASharedAttr>())
        Shared.try_emplace(Variable->getLocation(), Variable);

    FunctionsByName Functions(U);
    for (const CompilerError *Error : Errors) {
      const VarDecl *Variable = Shared.lookup(Error->location());
      if (Variable &&
          (Error->id() != diag::err_ovl_no_viable_function_in_init ||
           Error->note(diag::note_ovl_candidate_bad_target)))
        diagnose(U, *Error, Variable, Functions);
    }
  }

private:
  void diagnose(Unit &U, const CompilerError &Error, const VarDecl *Variable,
                FunctionsByName &Functions) {
    SharedVariable Written(U, Variable);
    std::string Subject =
        ("__shared__ variable '" + U.tokenAt(Error.location()).Text + "'")
            .str();
    if (Written.hasInitializer()) {
      report(Error,
             Subject + " cannot have an initializer; assign it in one thread, "
                       "then call __syncthreads()",
             Feature::None);
      return;
    }
    if (const FunctionDecl *Member = emptyHostMember(Error, Functions))
      if (Fix Repair = promoteToDevice(U, Member); Repair.isValid()) {
        report(Error, Subject + " has a host-only constructor or destructor",
               Feature::SkippedSharedConstructor)
            .fix(Repair);
        return;
      }
    if (Written.isReadFirst()) {
      report(Error,
             Subject + " is read before it is set, but its constructor never "
                       "runs; set it in one thread, then call __syncthreads()",
             Feature::None);
      return;
    }
    // nvcc's warning, which the fix silences, may be all that shows a bug.
    report(Error,
           Subject + " needs construction or destruction, which nvcc skips and "
                     "clang rejects",
           Feature::SkippedSharedConstructor)
        .fix(Written.rawStorage().reliesOn(
            Written.isWrittenFirst() || isMadeForSharedMemory(Variable),
            "it hides nvcc's warning, and the variable may be read before it "
            "is set"));
  }

  /// libcu++'s barriers and pipeline states, which a separate call sets up.
  static bool isMadeForSharedMemory(const VarDecl *Variable) {
    const Type *Element = Variable->getType()->getBaseElementTypeUnsafe();
    const NamedDecl *Class = Element->getAsCXXRecordDecl();
    if (const auto *Template = Element->getAs<TemplateSpecializationType>();
        Template && !Class)
      Class = Template->getTemplateName().getAsTemplateDecl();
    return Class && Class->getIdentifier() &&
           StringRef(Class->getQualifiedNameAsString()).starts_with("cuda::") &&
           (Class->getName() == "barrier" ||
            Class->getName() == "pipeline_shared_state");
  }
};

} // namespace
CUPORT_DEFINE_CHECK(SharedInit)
} // namespace cuport

#include "Basic/LlvmVersions.h"
#include "Source/Check.h"
#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/QualifiedNames.h"

using namespace clang;

namespace cuport {
namespace {

/// A member, and the class template whose dependent base has it.
struct Inherited {
  const NamedDecl *Member;
  const CXXRecordDecl *Derived;
  const CXXBaseSpecifier *Base;
};

/// The classes that \p Type may be: for a dependent one, the template and its
/// partial specializations.
SmallVector<const CXXRecordDecl *> formsOf(QualType Type) {
  if (const CXXRecordDecl *Known = Type->getAsCXXRecordDecl())
    return {Known};
  const auto *Use =
      Type.getCanonicalType()->getAs<TemplateSpecializationType>();
  const auto *Template = dyn_cast_or_null<ClassTemplateDecl>(
      Use ? Use->getTemplateName().getAsTemplateDecl() : nullptr);
  if (!Template)
    return {};
  SmallVector<ClassTemplatePartialSpecializationDecl *> Partial;
  Template->getPartialSpecializations(Partial);
  SmallVector<const CXXRecordDecl *> Forms{Template->getTemplatedDecl()};
  llvm::append_range(Forms, Partial);
  return Forms;
}

/// \p Seen is needed because specializations may derive from each other.
const NamedDecl *findMember(QualType Type, DeclarationName Name,
                            llvm::DenseSet<const CXXRecordDecl *> &Seen) {
  for (const CXXRecordDecl *Form : formsOf(Type)) {
    const CXXRecordDecl *Class = Form->getDefinition();
    if (!Class || !Seen.insert(Class).second)
      continue;
    for (const NamedDecl *Member : Class->lookup(Name))
      return Member->getUnderlyingDecl();
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const NamedDecl *Member = findMember(Base.getType(), Name, Seen))
        return Member;
  }
  return nullptr;
}

/// Searches the dependent bases of the classes around \p Scope, both as they
/// are written and as they were instantiated.
std::optional<Inherited> findInherited(const DeclContext *Scope,
                                       DeclarationName Name, const Unit &U) {
  for (; Scope && Name; Scope = Scope->getParent()) {
    const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
    if (!Class || !Class->hasDefinition() || !Class->getNumBases())
      continue;
    const CXXRecordDecl *Written = Class->getTemplateInstantiationPattern();
    std::vector<const CXXRecordDecl *> Forms{Class};
    if (!Written) {
      Written = Class;
      for (const auto *Other : U.nodes().declarations<CXXRecordDecl>())
        if (Other->hasDefinition() &&
            Other->getTemplateInstantiationPattern() == Class)
          Forms.push_back(Other);
    }
    llvm::DenseSet<const CXXRecordDecl *> Seen;
    for (const CXXRecordDecl *Form : Forms)
      for (auto [Base, Actual] : llvm::zip(Written->bases(), Form->bases()))
        if (Base.getType()->isDependentType() && !Base.isPackExpansion())
          if (const NamedDecl *Member =
                  findMember(Actual.getType(), Name, Seen))
            return Inherited{Member, Written, &Base};
  }
  return std::nullopt;
}

/// The function around \p Scope, lambdas aside, as it is written.
const CXXMethodDecl *methodAround(const DeclContext *Scope) {
  for (; Scope && !Scope->isFileContext(); Scope = Scope->getParent())
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Scope))
      if (!Method->getParent()->isLambda())
        return cast<CXXMethodDecl>(patternOf(Method));
  return nullptr;
}

/// The class's own alias for the base, else the base, else the class itself,
/// whose name also makes a member dependent.
std::string qualifierFor(const Inherited &Found, const CXXMethodDecl *Method,
                         SourceLocation Use, const Unit &U) {
  for (const Decl *Member : Found.Derived->decls())
    if (const auto *Alias = dyn_cast<TypedefNameDecl>(Member))
      if (U.ast().hasSameType(Alias->getUnderlyingType(),
                              Found.Base->getType()) &&
          U.sources().isBeforeInTranslationUnit(Alias->getLocation(), Use))
        return Alias->getName().str();
  constexpr size_t LongestBase = 48;
  StringRef Base =
      U.text(Found.Base->getTypeSourceInfo()->getTypeLoc().getSourceRange());
  // Outside the class, its template parameters may have other names.
  bool IsReadable = !Base.empty() && Base.size() <= LongestBase &&
                    !Base.contains('\n') && !(Method && Method->isOutOfLine());
  return (IsReadable ? Base : Found.Derived->getName()).str();
}

Fix qualify(const Inherited &Found, const DeclContext *Scope,
            SourceLocation Use, const Unit &U) {
  const RawToken &Name = U.tokenAt(Use);
  const CXXMethodDecl *Method = methodAround(Scope);
  const NamedDecl *Member = Found.Member;
  std::string Template =
      isa<TemplateDecl>(Member) && Name.next().is("<") ? "template " : "";
  // Another expansion of the macro may be in another class.
  if (U.isInMacroBody(Use) && !U.isInMacroBody(Found.Derived->getLocation()))
    return Fix(U).abandon();

  const RawToken &Last =
      closingAngle(Name.next()) ? *closingAngle(Name.next()) : Name;
  bool IsType = isa<TypeDecl, ClassTemplateDecl, TypeAliasTemplateDecl>(Member);
  bool HasThis =
      Method ? Method->isInstance() && Method->getParent() == Found.Derived
             : Scope == Found.Derived;
  // Qualifying a call would turn off virtual dispatch.
  if (Member->isCXXInstanceMember())
    return HasThis ? Fix(U).insertBefore(Use, "this->" + Template)
                   : Fix(U).abandon();
  bool NeedsTypename =
      IsType && !Last.next().is("::") && !Name.previous().is("typename");
  return Fix(U).insertBefore(Use, (NeedsTypename ? "typename " : "") +
                                      qualifierFor(Found, Method, Use, U) +
                                      "::" + Template);
}

class DependentBaseMember : public Check {
public:
  using Check::Check;

  void watch(Unit &U) override {
    U.errors().watchWarning(AdlOnlyTemplateIdWarning);
  }

  void analyze(Unit &U) override {
    for (const CompilerError *Error : U.errors().unclaimed(
             {diag::err_found_in_dependent_base, diag::err_undeclared_var_use,
              diag::err_undeclared_use, diag::err_unknown_typename,
              diag::err_no_template}))
      explain(*Error, U);
    for (const CompilerError &Warning :
         U.errors().warnings(AdlOnlyTemplateIdWarning))
      explain(Warning, U);
    findUnboundCalls(U);
  }

private:
  void explain(const CompilerError &Error, Unit &U);
  void findUnboundCalls(Unit &U);
  void reportHidden(const Inherited &Found, const DeclContext *Scope,
                    SourceLocation Use, Feature Needed, const Unit &U);
};

void DependentBaseMember::reportHidden(const Inherited &Found,
                                       const DeclContext *Scope,
                                       SourceLocation Use, Feature Needed,
                                       const Unit &U) {
  report(Use,
         "'" + U.tokenAt(Use).Text +
             "' is a member of a dependent base class, where an unqualified "
             "name is not looked up",
         Needed)
      .fix(qualify(Found, Scope, Use, U)
               .reliesOn(noOtherDeclaration(U, U.tokenAt(Use).Text, Use)))
      .note(Found.Member->getLocation(), "the member is declared here");
}

void DependentBaseMember::explain(const CompilerError &Error, Unit &U) {
  SourceLocation Use = Error.location();
  if (!U.isUserCode(Use))
    return;
  const RawToken &Name = U.tokenAt(Use);
  std::optional<Inherited> Found =
      findInherited(Error.Context, Error.name(0), U);
  if (!Found || isMemberName(Name))
    return;
  // nvcc searches the bases only for a call with dependent arguments.
  bool NvccFinds =
      Error.id() == diag::err_found_in_dependent_base && Name.next().is("(");
  reportHidden(*Found, Error.Context, Use,
               NvccFinds ? Feature::LateLookup : Feature::None, U);
  U.errors().claimWithin(Name.Loc);
}

void DependentBaseMember::findUnboundCalls(Unit &U) {
  // Names that nothing declares where the template is written.
  llvm::MapVector<SourceLocation, Site<UnresolvedLookupExpr>> Unbound;
  for (const auto &Name : U.nodes().statements<UnresolvedLookupExpr>())
    if (Name->requiresADL() && Name->getNumDecls() == 0 &&
        Name->getName().isIdentifier() && !Name->hasExplicitTemplateArgs())
      Unbound.insert({Name->getNameLoc(), Name});
  if (Unbound.empty())
    return;

  llvm::DenseSet<SourceLocation> BoundLater;
  for (const auto &Name : U.nodes().statements<DeclRefExpr>()) {
    const auto *Free = dyn_cast<FunctionDecl>(Name->getDecl());
    if (!Free || isa<CXXMethodDecl>(Free) ||
        !Unbound.contains(Name->getLocation()))
      continue;
    BoundLater.insert(Name->getLocation());
    // Host code goes to the host compiler, which agrees with clang.
    if (spaceOf(Name.Function) == Space::Host)
      continue;
    std::optional<Inherited> Found =
        findInherited(Name.Function, Free->getDeclName(), U);
    if (!Found || !Found->Member->getAsFunction())
      continue;
    report(Name->getLocation(),
           "nvcc calls the dependent base's '" + Free->getName() +
               "' here, but clang calls a free function of that name",
           Feature::None)
        .fix(qualify(*Found, Name.Function, Name->getLocation(), U)
                 .risks("clang will call another function than before"))
        .note(Found->Member->getLocation(), "nvcc calls this one")
        .note(Free->getLocation(), "clang calls this one");
  }

  llvm::DenseSet<DeclarationName> FreeNames;
  for (const auto *Function : U.nodes().declarations<FunctionDecl>())
    if (!isa<CXXMethodDecl>(Function))
      FreeNames.insert(Function->getDeclName());
  // A library's users instantiate more than its own files do.
  for (const auto &[Use, Name] : Unbound) {
    const auto *Call =
        Name.Parent ? dyn_cast<CallExpr>(Name.Parent->Statement) : nullptr;
    if (!Call || BoundLater.contains(Use) || !U.isUserCode(Use) ||
        FreeNames.contains(Name->getName()))
      continue;
    std::optional<Inherited> Found =
        findInherited(Name.Function, Name->getName(), U);
    const FunctionDecl *Member =
        Found ? Found->Member->getAsFunction() : nullptr;
    if (Member && Member->getMinRequiredArguments() <= Call->getNumArgs() &&
        Call->getNumArgs() <= Member->getNumParams())
      reportHidden(*Found, Name.Function, Use, Feature::LateLookup, U);
  }
}

} // namespace

CUPORT_DEFINE_CHECK(DependentBaseMember)

} // namespace cuport

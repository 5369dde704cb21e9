#include "lookup/Hoisting.h"
#include "lookup/LateOverloads.h"

#include "Basic/LlvmVersions.h"
#include "Source/Check.h"
#include "Source/Syntax/QualifiedNames.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {
namespace {

/// One use in a template, and what its instantiations need from below.
struct LateUse {
  std::string Message;
  Feature Relies;
  /// Whether it builds everywhere, with different results.
  bool IsSilent = false;
  llvm::SetVector<const NamedDecl *> Needed = {};
  const Decl *ForClang = nullptr;
};

bool isInGenericLambda(const DeclContext *Scope) {
  for (; Scope; Scope = Scope->getParent())
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Scope))
      if (Class->isGenericLambda())
        return true;
  return false;
}

class TwoPhaseLookup : public Check {
public:
  using Check::Check;

  void watch(Unit &U) override {
    U.errors().watchWarning(AdlOnlyTemplateIdWarning);
  }
  void analyze(Unit &U) override;

private:
  void findFailedCalls(Unit &U);
  void findUndeclaredNames(Unit &U);
  void findUndeclaredOperators(Unit &U);
  void findIncompleteTypes(Unit &U);
  void findMissingHelpers(Unit &U);
  void findSilentCalls(Unit &U);

  LateUse &add(SourceLocation Use, const DeclContext *Scope,
               const NamedDecl *Late, LateUse Description) {
    Plan->need(Late, Scope);
    LateUse &Known = Uses.insert({Use, std::move(Description)}).first->second;
    Known.Needed.insert(Late);
    return Known;
  }
  void addDeclaredLater(const CompilerError &Error, const NamedDecl *Late,
                        Feature Needed) {
    add(Error.location(), Error.Context, Late,
        {"'" + Late->getNameAsString() +
             "' is declared only after the template that uses it",
         Needed});
  }

  std::optional<Hoisting> Plan;
  llvm::MapVector<SourceLocation, LateUse> Uses;
};

bool isAfter(const Decl *Node, SourceLocation Use, const Unit &U) {
  return Node->getLocation().isValid() &&
         U.sources().isBeforeInTranslationUnit(Use, Node->getLocation());
}

bool isInTemplate(const CompilerError &Error, const Unit &U) {
  return Error.Context && Error.Context->isDependentContext() &&
         U.isExpandedInUserCode(Error.location());
}

/// clang itself finds these, when it instantiates the template.
void TwoPhaseLookup::findFailedCalls(Unit &U) {
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_not_found_by_two_phase_lookup})) {
    const CompilerError *Hint =
        Error->note(diag::note_not_found_by_two_phase_lookup);
    for (const DeclContext *Scope = Error->Context; Hint && Scope;
         Scope = Scope->getParent())
      for (const NamedDecl *Candidate : lookUpAtEnd(Scope, Error->name(0))) {
        if (llvm::none_of(Candidate->redecls(), [&](const Decl *Form) {
              return Form->getLocation() == Hint->location();
            }))
          continue;
        U.errors().claim(*Error);
        if (!isAfter(Candidate->getCanonicalDecl(), Error->location(), U)) {
          add(Error->location(), Error->Context, Candidate,
              {"'" + Error->text(0).str() +
                   "' gets its default arguments only after the template that "
                   "needs them",
               Feature::LateLookup});
          continue;
        }
        bool NvccFinds =
            !Candidate->getIdentifier() || isInGenericLambda(Error->Context);
        addDeclaredLater(*Error, Candidate,
                         NvccFinds ? Feature::LateLookup : Feature::None);
      }
  }
}

void TwoPhaseLookup::findUndeclaredNames(Unit &U) {
  auto Explain = [&](const CompilerError &Error, Feature Needed) {
    if (!isInTemplate(Error, U) || Uses.contains(Error.location()))
      return false;
    const RawToken &Name = U.tokenAt(Error.location());
    const DeclContext *Scope = Error.Context;
    if (isMemberName(Name)) {
      // The namespace that the name is sought in.
      auto Spaces = lookUpAtEnd(Scope, U.preprocessor().getIdentifierInfo(
                                           Name.previous().previous().Text));
      Scope = Name.previous().is("::") && !Spaces.empty()
                  ? dyn_cast<NamespaceDecl>(Spaces[0])
                  : nullptr;
    }
    bool Found = false;
    for (const NamedDecl *Late : lookUpAtEnd(Scope, Error.name(0)))
      if (isAfter(Late->getCanonicalDecl(), Error.location(), U) &&
          (!isMemberName(Name) || Scope->Encloses(Late->getDeclContext()))) {
        addDeclaredLater(Error, Late, Needed);
        Found = true;
      }
    return Found;
  };
  for (const CompilerError *Error : U.errors().unclaimed(
           {diag::err_undeclared_var_use, diag::err_undeclared_use,
            diag::err_unknown_typename, diag::err_no_template,
            diag::err_no_member, diag::err_typename_nested_not_found}))
    if (Explain(*Error, Feature::None))
      U.errors().claim(*Error);
  // clang allows `f<1>(x)` with no template f in sight, as C++20 does.
  for (const CompilerError &Warning :
       U.errors().warnings(AdlOnlyTemplateIdWarning))
    Explain(Warning, Feature::EarlyCxx20Lookup);
}

/// Operators whose operands are not dependent.
void TwoPhaseLookup::findUndeclaredOperators(Unit &U) {
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_typecheck_invalid_operands})) {
    if (!isInTemplate(*Error, U))
      continue;
    std::string Name = "operator" + U.tokenAt(Error->location()).Text.str();
    for (const auto *Late : U.nodes().declarations<FunctionDecl>()) {
      auto Takes = [&](unsigned Index) {
        return !Error->type(Index).isNull() &&
               U.ast().hasSameUnqualifiedType(
                   Late->getParamDecl(Index)->getType().getNonReferenceType(),
                   Error->type(Index));
      };
      if (Late->isOverloadedOperator() && Late->getNumParams() == 2 &&
          Takes(0) && Takes(1) && Late->getNameAsString() == Name &&
          isAfter(Late->getFirstDecl(), Error->location(), U)) {
        addDeclaredLater(*Error, Late, Feature::None);
        U.errors().claim(*Error);
      }
    }
  }
}

void TwoPhaseLookup::findIncompleteTypes(Unit &U) {
  for (const CompilerError *Error : U.errors().unclaimed()) {
    const CompilerError *Hint = Error->note(diag::note_forward_declaration);
    if (!Hint || !isInTemplate(*Error, U))
      continue;
    const auto *Class = !Hint->type(0).isNull()
                            ? Hint->type(0)->getAsTagDecl()
                            : dyn_cast_or_null<TagDecl>(Hint->decl(0));
    Class = Class ? Class->getDefinition() : nullptr;
    if (!Class || !isAfter(Class, Error->location(), U))
      continue;
    bool NvccWaits = Error->id() == diag::err_incomplete_member_access;
    add(Error->location(), Error->Context, Class,
        {"'" + Class->getNameAsString() +
             "' is complete only after the template that uses it",
         NvccWaits ? Feature::LateLookup : Feature::None});
    U.errors().claim(*Error);
  }
}

/// Older compilers never looked into a template that nothing instantiates.
void TwoPhaseLookup::findMissingHelpers(Unit &U) {
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_undeclared_var_use})) {
    const auto *Written = dyn_cast_or_null<FunctionDecl>(Error->Context);
    if (!Written || !isInTemplate(*Error, U) ||
        !U.tokenAt(Error->location()).next().is("(") ||
        llvm::any_of(U.nodes().declarations<FunctionDecl>(),
                     [&](const FunctionDecl *Other) {
                       return Other != Written && patternOf(Other) == Written &&
                              Other->getPointOfInstantiation().isValid();
                     }))
      continue;
    report(*Error,
           "this template is never instantiated, and calls '" + Error->text(0) +
               "', which is declared nowhere",
           Feature::None);
  }
}

void TwoPhaseLookup::findSilentCalls(Unit &U) {
  for (const DivergentCall &Call : findDivergentCalls(U))
    if (!Uses.contains(Call.Where) || Uses[Call.Where].IsSilent)
      add(Call.Where, Call.Caller, Call.ForNvcc,
          {"nvcc calls the '" + Call.ForNvcc->getNameAsString() +
               "' that is declared after this template, but clang cannot see "
               "it and calls another",
           Feature::None, true})
          .ForClang = Call.ForClang;
}

void TwoPhaseLookup::analyze(Unit &U) {
  Plan.emplace(U);
  findFailedCalls(U);
  findUndeclaredNames(U);
  findUndeclaredOperators(U);
  findIncompleteTypes(U);
  findMissingHelpers(U);
  findSilentCalls(U);

  for (const auto &[Where, Use] : Uses) {
    bool MayChangeResult =
        Use.IsSilent || llvm::any_of(Use.Needed, [&](const NamedDecl *Late) {
          return Plan->mayRebindOtherCalls(Late);
        });
    Hazard &Found = report(Where, Use.Message, Use.Relies)
                        .fix(Plan->fix(Use.Needed.getArrayRef())
                                 .reliesOn(!MayChangeResult,
                                           "a call that builds today may then "
                                           "go to another function"));
    for (const NamedDecl *Late : Use.Needed)
      Found.note(Late->getLocation(),
                 Use.IsSilent ? "nvcc calls this one" : "it is declared here");
    if (Use.ForClang)
      Found.note(Use.ForClang->getLocation(), "clang calls this one");
  }
}

} // namespace

CUPORT_DEFINE_CHECK(TwoPhaseLookup)

} // namespace cuport

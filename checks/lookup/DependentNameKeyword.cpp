#include "Basic/LlvmVersions.h"
#include "Source/Check.h"
#include "Source/Rule.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Statements.h"

using namespace clang;

namespace cuport {
namespace {

/// A template that is itself passed as an argument needs the keyword.
Fix dropKeywordOfCall(const CompilerError &Error, const Unit &U) {
  const RawToken &Name = U.tokenAt(Error.location());
  return Name.previous().is("template") && Name.next().is("(")
             ? Fix(U).remove(Name.previous().Loc)
             : Fix(U);
}

class DependentNameKeyword : public Check {
public:
  using Check::Check;

  void watch(Unit &U) override {
    U.errors().watchWarning(ImplicitTypenameWarning);
  }

  void analyze(Unit &U) override {
    apply(onError({diag::missing_template_arg_list_after_template_kw})
              .needs(Feature::TemplateKeywordWithoutArguments)
              .say("'template' stands before a name that has no template "
                   "arguments")
              .fix(dropKeywordOfCall));
    findMissingTemplate(U);
    findMissingTypename(U);
  }

private:
  void findMissingTemplate(Unit &U);
  void findMissingTypename(Unit &U);
  void reportTypename(Unit &U, const RawToken &First, Feature Needed);
};

/// Whether clang's complaint about an overload set is about a missing keyword.
bool namesMemberTemplate(const RawToken &Name, const Unit &U) {
  return isMemberName(Name) && closingAngle(Name.next()) &&
         llvm::any_of(U.nodes().declarations<FunctionTemplateDecl>(),
                      [&](const FunctionTemplateDecl *Template) {
                        return Template->getIdentifier() &&
                               Template->getName() == Name.Text;
                      });
}

/// For `A<T>::f<1>(x)`, clang points at the qualifier.
const RawToken &templateNameAt(const CompilerError &Error, const Unit &U) {
  const RawToken &First = U.tokenAt(Error.location());
  if (Error.id() != diag::err_template_kw_missing || isMemberName(First))
    return First;
  const RawToken *Name = &lastOfName(First);
  while (Name > &First && !(Name->is(Error.text(0)) && isMemberName(*Name)))
    --Name;
  return *Name;
}

void DependentNameKeyword::findMissingTemplate(Unit &U) {
  for (const CompilerError *Error : U.errors().unclaimed(
           {diag::err_missing_dependent_template_keyword,
            diag::err_template_kw_missing, diag::err_bound_member_function,
            diag::err_ovl_unresolvable})) {
    if (!U.isUserCode(Error->location()))
      continue;
    const RawToken &Name = templateNameAt(*Error, U);
    bool WhileParsing =
        Error->id() == diag::err_missing_dependent_template_keyword;
    if (!WhileParsing && Error->id() != diag::err_template_kw_missing &&
        !namesMemberTemplate(Name, U))
      continue;
    // nvcc also reads `<` as less-than, and gets by where that parses.
    const RawToken *Greater = closingAngle(Name.next());
    bool Parses = !WhileParsing && Greater && Greater->next().is("(") &&
                  !Greater->next().next().is(")");
    Feature Needed = Parses ? Feature::LateLookup
                     : firstOfName(Name).previous().is("typename")
                         ? Feature::GnuLeniency
                         : Feature::None;
    Hazard &Found = report(*Error,
                           "the dependent name '" + Name.Text +
                               "' needs 'template' before it",
                           Needed);
    if (isMemberName(Name))
      Found.fix(Fix(U).insertBefore(Name.Loc, "template "));
    if (Greater)
      U.errors().claimWithin({Name.Loc, Greater->next().next().Loc});
  }
}

void DependentNameKeyword::reportTypename(Unit &U, const RawToken &First,
                                          Feature Needed) {
  report(First.Loc, "this dependent type needs 'typename' before it", Needed)
      .fix(Fix(U).insertBefore(First.Loc, "typename "));
  U.errors().claimWithin({First.Loc, endOfStatement(First).Loc});
}

void DependentNameKeyword::findMissingTypename(Unit &U) {
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_expected_semi_after_expr,
                             diag::err_undeclared_var_use})) {
    if (!Error->Context || !Error->Context->isDependentContext() ||
        !U.isUserCode(Error->location()))
      continue;
    const RawToken &Name = U.tokenAt(Error->location());
    const RawToken *First = typeBeforeDeclarator(Name);
    if (!First ||
        llvm::any_of(U.errors().unclaimed(
                         {diag::err_no_member, diag::err_undeclared_var_use}),
                     [&](const CompilerError *Other) {
                       return First->Loc <= Other->location() &&
                              Other->location() < Name.Loc;
                     }))
      continue;
    reportTypename(U, *First, Feature::None);
    for (const CompilerError *Use :
         U.errors().unclaimed({diag::err_undeclared_var_use}))
      if (Use->Context == Error->Context && Use->text(0) == Name.Text)
        U.errors().claim(*Use);
  }

  for (const CompilerError *Error : U.errors().unclaimed(
           {diag::err_typename_missing, diag::err_typename_missing_template,
            diag::err_template_arg_must_be_type_suggest})) {
    if (!U.isUserCode(Error->location()))
      continue;
    const RawToken &First = firstOfName(U.tokenAt(Error->location()));
    // nvcc decides at instantiation what an operand is.
    bool IsOperand = Error->Context && !Error->Context->isDependentContext() &&
                     (lastOfName(First).next().is("(") ||
                      First.previous().previous().is("sizeof"));
    reportTypename(U, First, IsOperand ? Feature::LateLookup : Feature::None);
  }

  for (const CompilerError &Warning :
       U.errors().warnings(ImplicitTypenameWarning))
    if (U.isUserCode(Warning.location()))
      reportTypename(U, firstOfName(U.tokenAt(Warning.location())),
                     Feature::EarlyCxx20Lookup);
}

} // namespace

CUPORT_DEFINE_CHECK(DependentNameKeyword)

} // namespace cuport

// The members of LenientSyntax that deal with declarations, constants and what
// nvcc has from gcc.

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Edit/Premises.h"
#include "Source/Rule.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Constants.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"
#include "syntax/Leniency.h"
#include "syntax/LenientSyntax.h"

#include "clang/Basic/DiagnosticAST.h"

using namespace clang;

namespace cuport {

void LenientSyntax::checkGnuForms(Unit &U) {
  apply(
      {onError({diag::err_sizeof_alignof_incomplete_or_sizeless_type})
           .when([](const CompilerError &Error, const Unit &) {
             QualType Operand = Error.type(2);
             return !Operand.isNull() && Operand->isVoidType();
           })
           .needs(gnuLeniency)
           .say("void has no size; nvcc takes it for 1"),
       onError({diag::err_constexpr_var_requires_const_init})
           .when([](const CompilerError &Error, const Unit &) {
             return Error.note(diag::note_constexpr_overflow) ||
                    Error.note(diag::note_constexpr_large_shift) ||
                    Error.note(diag::note_constexpr_lshift_of_negative);
           })
           .needs(nvccLeniency)
           .say("the constant '{0}' overflows, or comes of an undefined shift"),
       onError({diag::err_alignas_underaligned})
           .needs(Feature::GnuLeniency)
           .say("'alignas' cannot lower an alignment"),
       onError({diag::err_auto_not_allowed})
           .when([](const CompilerError &Error, const Unit &U) {
             const RawToken *Open = U.tokenAt(Error.location()).Opener;
             // The second argument tells the place: 0 is a function's list.
             return Open && Open->is("(") && !Error.integer(1) &&
                    U.language().CPlusPlus14;
           })
           .needs(Feature::GnuLeniency)
           .say("before C++20, a function cannot have an 'auto' parameter"),
       onError({diag::err_param_default_argument_member_template_redecl})
           .needs(Feature::NvccLeniency)
           .say("the default argument of a class template's member belongs "
                "in the class"),
       onError({diag::warn_cannot_pass_non_pod_arg_to_vararg,
                diag::warn_non_pod_vararg_with_format_string})
           .needs(gnuLeniency)
           .say("an object that is not trivial cannot be passed through "
                "'...'"),
       onError({diag::err_typecheck_comparison_of_pointer_integer})
           .when([](const CompilerError &Error, const Unit &U) {
             const RawToken &Operator = U.tokenAt(Error.location());
             return Operator.next().is("'\\0'") ||
                    Operator.previous().is("'\\0'");
           })
           .needs(nvccLeniency)
           .say("a pointer is compared with '\\0'; dereference it, or write "
                "nullptr")});

  // Without the keyword, clang misreads the whole statement.
  for (const CompilerError *Error : U.errors().unclaimed()) {
    if (Error->location().isInvalid() || !U.isUserCode(Error->location()) ||
        U.language().GNUKeywords)
      continue;
    const RawToken &At = U.tokenAt(Error->location());
    const RawToken &First = startOfStatement(At), &Last = endOfStatement(At);
    const RawToken *Word = findToken({&First, &Last}, "typeof");
    if (Word && Word->next().is("(") &&
        !U.preprocessor().getIdentifierInfo("typeof")->hadMacroDefinition()) {
      U.errors().claim(*Error);
      report(Word->Loc, "'typeof' is a keyword only in the GNU dialects",
             Feature::NvccLeniency)
          .fix(Fix(U).replace(Word->Loc, "__typeof__"));
    }
  }
}

/// The name that \p Parameter, as it is written, declares.
static StringRef nameIn(StringRef Parameter) {
  Parameter = Parameter.split('=').first.rtrim();
  size_t Length = 0;
  while (Length < Parameter.size() &&
         isAsciiIdentifierContinue(Parameter.drop_back(Length).back()))
    ++Length;
  return Parameter.take_back(Length);
}

/// `template <class T> void f<T>(T)`. With other arguments nvcc objects too.
void LenientSyntax::checkRepeatedParameters(Unit &U,
                                            const CompilerError &Error) {
  const RawToken &Name = U.tokenAt(Error.location());
  const RawToken &Head = findPrevious(Name, {"template"});
  if (!Name.next().is("<") || !Head.next().is("<"))
    return;
  ArgumentList Given = argumentsAfter(Name.next());
  if (!Given.Close ||
      !llvm::equal(argumentsAfter(Head.next()).Arguments, Given.Arguments,
                   [](const auto &Parameter, const auto &Argument) {
                     return nameIn(Parameter.Text) == Argument.Text.rtrim(". ");
                   }))
    return;
  report(Error,
         "a function template cannot repeat its parameters after its name",
         Feature::NvccLeniency)
      .fix(Fix(U).replaceCharacters(Name.end(), Given.End, ""));
}

/// Older releases of clang have no id for this error.
void LenientSyntax::checkChainedComparisons(Unit &U) {
  std::vector<const CompilerError *> Errors = U.errors().unclaimed();
  if (Errors.empty())
    return;
  for (const auto &Outer : U.nodes().statements<BinaryOperator>()) {
    const auto *Inner =
        dyn_cast<BinaryOperator>(Outer->getLHS()->IgnoreImpCasts());
    if (!Outer->isRelationalOp() || !Inner || !Inner->isComparisonOp())
      continue;
    for (const CompilerError *Error : Errors)
      if (Error->location() == Outer->getOperatorLoc())
        report(*Error,
               "a chain such as 'a < b < c' compares a truth value with 'c'; "
               "write 'a < b && b < c'",
               Feature::ChainedComparisons);
  }
}

/// nvcc's front end lets a constant expression read a `const float`.
void LenientSyntax::checkFloatingConstants(Unit &U) {
  auto Explain = [&](const CompilerError &Error, const VarDecl *Constant) {
    U.errors().claim(Error);
    const RawToken *Const = findToken(
        DeclarationHead(U, Constant->getLocation()).tokens(), "const");
    const RawToken &End = U.tokenAt(
        U.sources().getExpansionRange(Constant->getEndLoc()).getEnd());
    Hazard &Found =
        report(Constant->getLocation(),
               "a constant expression reads '" + Constant->getName() +
                   "', which is const but not constexpr",
               nvccLeniency(Error, U))
            .needs(Error.location())
            .note(Error.location(), "the expression");
    // The keyword would serve the declaration's other variables too.
    if (Const && Const->Within == End.Within && End.next().is(";") &&
        !U.tokenAt(Constant->getLocation()).previous().is(",") &&
        !isInstantiated(enclosingFunction(Constant)) &&
        !Constant->hasExternalStorage() && Constant->isFirstDecl() &&
        Constant->getLocation().isFileID() &&
        Constant->getInit()->isCXX11ConstantExpr(U.ast()))
      Found.fix(Fix(U)
                    .replace(Const->Loc, "constexpr")
                    .reliesOn(notBuiltAs(U, OtherBuild::C, Const->Loc,
                                         "'constexpr'")));
  };
  for (const CompilerError *Error : U.errors().unclaimed()) {
    if (!isDeviceOnly(annotatedSpaceOf(Error->Context)))
      continue;
    if (const CompilerError *Read =
            Error->note(diag::note_constexpr_ltor_non_constexpr))
      if (const auto *Constant = dyn_cast_or_null<VarDecl>(Read->decl(0));
          Constant && isFloatingConstant(Constant))
        Explain(*Error, Constant);
    if (Error->id() != diag::err_cuda_vla)
      continue;
    for (auto Array : U.nodes().types<ArrayTypeLoc>())
      if (const Expr *Length = Array.getSizeExpr();
          Length && !Length->isInstantiationDependent() &&
          U.sources().isPointWithin(Error->location(), Array.getBeginLoc(),
                                    Array.getEndLoc()) &&
          Length->isEvaluatable(U.ast()))
        for (const DeclRefExpr *Name :
             sourcesOfConstant(Length, isFloatingConstant))
          Explain(*Error, cast<VarDecl>(Name->getDecl()));
  }
}

} // namespace cuport

#include "syntax/LenientSyntax.h"

#include "Source/Cuda/WrongSideErrors.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Launches.h"
#include "Source/Syntax/Tokens.h"

#include "Source/Rule.h"
#include "Source/Syntax/Specifiers.h"
#include "syntax/Leniency.h"

using namespace clang;

namespace cuport {

bool isInSharedText(const Unit &U, const CompilerError &Error) {
  return U.isInMacroBody(Error.location()) ||
         isInstantiated(dyn_cast_or_null<FunctionDecl>(Error.Context));
}

void LenientSyntax::checkStringSuffix(Unit &U, const CompilerError &Error) {
  if (!U.isUserCode(Error.location()))
    return;
  SourceLocation Loc = U.sources().getSpellingLoc(Error.location());
  const RawToken &Token = U.tokenAt(Loc);
  StringRef Suffix = Token.Text.substr(Token.Text.rfind('"') + 1);
  bool IsReserved = Error.id() == diag::ext_reserved_user_defined_literal;
  // gcc leaves a name with one underscore to the user's literal operators.
  if (Suffix.empty() ||
      (!IsReserved &&
       (!Token.Text.contains('"') || !Suffix.starts_with("__"))) ||
      !U.preprocessor().getIdentifierInfo(Suffix)->hadMacroDefinition())
    return;
  SourceLocation Gap =
      Token.end().getLocWithOffset(-static_cast<int>(Suffix.size()));
  report(Error,
         "without a blank, the macro '" + Suffix +
             "' reads as a suffix of the string",
         Feature::GnuLeniency)
      .fix(Fix(U).replaceCharacters(Gap, Gap, " "));

  // After extern "C" the macro was a qualifier, which the function has lost.
  if (!Token.previous().is("extern"))
    return;
  const RawToken *Body = &findNext(Token, {"{", ";"});
  for (const CompilerError *Other : U.errors().unclaimed()) {
    SourceLocation Where = U.sources().getExpansionLoc(Other->location());
    if (isWrongSideError(*Other) && Body->Partner && Body->Loc < Where &&
        Where < Body->Partner->Loc)
      U.errors().claim(*Other);
  }
}

void LenientSyntax::checkInstantiation(Unit &U, const CompilerError &Error) {
  static constexpr StringRef Idle[] = {"static", "inline", "__inline__",
                                       "__forceinline__"};
  Fix Repair(U);
  const RawToken *Token = &U.tokenAt(U.sources().getFileLoc(Error.location()));
  bool IsAtName = Error.id() == diag::err_explicit_instantiation_storage_class;
  if (IsAtName)
    Token = &findPrevious(*Token, {"static", "template"});
  if (llvm::is_contained(Idle, Token->Text))
    Repair.remove(Token->Loc);
  report(Error,
         Twine("an explicit instantiation cannot be '") +
             (IsAtName ? "static'" : "inline'"),
         Feature::NvccLeniency)
      .fix(Repair);
}

void LenientSyntax::checkStaticWithLinkage(Unit &U,
                                           const CompilerError &Error) {
  const RawToken &Static = U.tokenAt(Error.location());
  if (!Static.is("static"))
    return;
  std::optional<Specifier> Between = Specifier::before(U, Static);
  const RawToken &Language = (Between ? *Between->First : Static).previous();

  if (Language.Kind == tok::string_literal && Language.previous().is("extern"))
    report(Error, "'static' cannot follow a linkage specification",
           Feature::NvccLeniency)
        .fix(
            Fix(U)
                .remove({Language.previous().Loc, Language.Loc})
                .risks(
                    "the symbol's name changes, and a program may look it up"));
}

void LenientSyntax::checkLaunchList(Unit &U, const CompilerError &Error) {
  const RawToken &Brace = U.tokenAt(Error.location());
  std::optional<unsigned> Index = launchArgumentIndex(Brace);
  if (!Brace.is("{") || !Brace.Partner || !Index)
    return;
  Hazard &Found =
      report(Error, "a braced list in a kernel launch needs its type",
             Feature::NvccLeniency);
  if (*Index < 2)
    Found.fix(Fix(U).insertBefore(Brace.Loc, "dim3"));
}

void LenientSyntax::checkArrayInitializer(Unit &U, const CompilerError &Error) {
  Hazard &Found =
      report(Error, "an array of variable length cannot have an initializer",
             gnuLeniency(Error, U));
  const RawToken *Equals = zeroInitializerAfter(U.tokenAt(Error.location()));
  if (!Equals || isInSharedText(U, Error))
    return;
  const RawToken *Name = &nameBeforeSubscripts(Equals->previous());
  for (const auto &Block : U.nodes().statements<DeclStmt>())
    for (const Decl *Declared : Block->decls()) {
      const auto *Array = dyn_cast<VarDecl>(Declared);
      if (!Array || Array->getLocation() != Name->Loc || !Block.Parent ||
          !isa<CompoundStmt>(Block.Parent->Statement))
        continue;
      QualType Element = U.ast().getBaseElementType(Array->getType());
      const RawToken &Close = *Equals->next().Partner;
      if (!Element.hasQualifiers() &&
          (Element->isArithmeticType() || Element->isPointerType()))
        Found.fix(
            Fix(U)
                .remove({Equals->Loc, Close.Loc})
                .insertLinesAfter({Block->getBeginLoc(), Close.next().Loc},
                                  "memset(" + Name->Text + ", 0, sizeof(" +
                                      Name->Text + "));")
                .addInclude(Name->Loc, "<string.h>")
                .reliesOn(sameType(U, Array, Name->Loc)));
    }
}

/// Puts \p Statements, which run from \p Label to \p Next, in a block, unless
/// later code uses a name that they declare.
static Fix enclose(const Unit &U, const SwitchCase &Label, const RawToken &Next,
                   const RawToken &SwitchEnd,
                   ArrayRef<const Stmt *> Statements) {
  Fix Repair(U);
  for (const Stmt *Statement : Statements) {
    while (const auto *Labelled = dyn_cast<SwitchCase>(Statement))
      Statement = Labelled->getSubStmt();
    if (const auto *Declarations = dyn_cast<DeclStmt>(Statement))
      for (const Decl *Declared : Declarations->decls())
        if (const auto *Named = dyn_cast<NamedDecl>(Declared);
            Named && Named->getIdentifier() &&
            spells({&Next, &SwitchEnd}, Named->getName()))
          Repair.abandon();
  }
  const LexedFile &File = U.fileAt(Next.Loc);
  if (File.branchAt(Label.getColonLoc()) != File.branchAt(Next.Loc))
    Repair.abandon();
  return Repair.insertAfter(Label.getColonLoc(), " {")
      .insertLinesBefore(Next.Loc, "}");
}

void LenientSyntax::checkCaseLabel(Unit &U, const CompilerError &Error) {
  for (const CompilerError &Note : Error.Notes) {
    if (Note.id() != diag::note_protected_by_variable_init)
      continue;
    Hazard &Found = report(Note.location(),
                           "a later case label jumps past this initialization",
                           nvccLeniency(Error, U));
    U.errors().claim(Error);
    for (const auto &Switch : U.nodes().statements<SwitchStmt>()) {
      const auto *Body = dyn_cast_or_null<CompoundStmt>(Switch->getBody());
      if (!Body || Body->getRBracLoc().isMacroID() ||
          Note.location().isMacroID() ||
          U.tokenAt(Note.location()).Opener != &U.tokenAt(Body->getLBracLoc()))
        continue;
      ArrayRef<const Stmt *> Statements(Body->body_begin(), Body->body_end());
      auto IsLabel = [](const Stmt *Statement) {
        return isa<SwitchCase>(Statement);
      };
      const auto *Next = llvm::find_if(Statements, [&](const Stmt *Statement) {
        return IsLabel(Statement) &&
               Note.location() <
                   U.sources().getExpansionLoc(Statement->getBeginLoc());
      });
      auto Own =
          std::find_if(std::reverse_iterator(Next), Statements.rend(), IsLabel);
      if (Next == Statements.end() || Own == Statements.rend() ||
          (*Next)->getBeginLoc().isMacroID())
        break;
      const auto *Label = cast<SwitchCase>(*Own);
      while (isa<SwitchCase>(Label->getSubStmt()))
        Label = cast<SwitchCase>(Label->getSubStmt());
      if (Label->getColonLoc().isFileID())
        Found.fix(enclose(U, *Label, U.tokenAt((*Next)->getBeginLoc()),
                          U.tokenAt(Body->getRBracLoc()), {&*Own, Next}));
      break;
    }
  }
}

void LenientSyntax::analyze(Unit &U) {
  apply(
      {onError({diag::ext_register_storage_class})
           .needs(Feature::GnuLeniency)
           .say("C++17 has no 'register' storage class")
           .fix(removeToken({"register"})),
       // For the rest, only the author knows what was meant.
       onError({diag::ext_return_missing_expr, diag::warn_return_missing_expr})
           .needs(gnuLeniency)
           .say("this 'return' gives no value, though the function has one"),
       onError({diag::ext_increment_bool})
           .needs(gnuLeniency)
           .say("a bool cannot be incremented; assign 'true'"),
       onError({diag::ext_typecheck_addrof_temporary})
           .needs(gnuLeniency)
           .say("a temporary has no address; store it in a variable"),
       onError({diag::err_parameter_shadow_capture})
           .needs(gnuLeniency)
           .say("a lambda's parameter has the name of one of its captures"),
       onError({diag::err_param_default_argument_template_redecl})
           .needs(gnuLeniency)
           .say("a template's default argument belongs on its first "
                "declaration")});
  checkGnuForms(U);
  checkChainedComparisons(U);
  checkFloatingConstants(U);

  for (const CompilerError *Error : U.errors().unclaimed()) {
    if (Error->location().isInvalid())
      continue;
    switch (Error->id()) {
    case diag::err_invalid_string_udl:
    case diag::ext_reserved_user_defined_literal:
    case diag::err_ovl_no_viable_literal_operator:
      checkStringSuffix(U, *Error);
      break;
    case diag::err_explicit_instantiation_inline:
    case diag::err_explicit_instantiation_storage_class:
      checkInstantiation(U, *Error);
      break;
    case diag::err_invalid_decl_spec_combination:
      checkStaticWithLinkage(U, *Error);
      break;
    case diag::err_expected_expression:
      checkLaunchList(U, *Error);
      break;
    case diag::err_variable_object_no_init:
      checkArrayInitializer(U, *Error);
      break;
    case diag::err_switch_into_protected_scope:
      checkCaseLabel(U, *Error);
      break;
    case diag::err_function_template_partial_spec:
      checkRepeatedParameters(U, *Error);
      break;
    case diag::err_typecheck_pointer_arith_void_type:
      checkVoidArithmetic(U, *Error);
      break;
    case diag::err_bad_reinterpret_cast_small_int:
      checkPointerToInteger(U, *Error);
      break;
    case diag::err_typecheck_ordered_comparison_of_pointer_and_zero:
      checkComparisonWithZero(U, *Error);
      break;
    default:
      break;
    }
  }
}

CUPORT_DEFINE_CHECK(LenientSyntax)

} // namespace cuport

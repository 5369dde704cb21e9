#include "Source/Check.h"
#include "Source/Cuda/Annotations.h"
#include "Source/Cuda/Calls.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/AttributeNames.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {
namespace {

/// Whether a conditional may keep nvcc from \p Token by a test, such as
/// __has_builtin, whose answer in nvcc is not known here.
bool isBehindFeatureTest(const Unit &U, const RawToken &Token) {
  const LexedFile &File = U.fileAt(Token.Loc);
  const Directive *Guard = File.includeGuard();
  return File.isGuardedBy(Token.Loc, [&](StringRef Name) {
    return Name != "defined" && !Name.starts_with("__CUDA") &&
           !(Guard && spells(Guard->Operands, Name));
  });
}

/// Whether nvcc comes to \p Token, and no macro stands in for it.
bool isLeftToCompiler(const Unit &U, const RawToken &Token) {
  return !isBehindFeatureTest(U, Token) &&
         !U.preprocessor()
              .getIdentifierInfo(Token.Text)
              ->hadMacroDefinition() &&
         llvm::none_of(userTokens(U, Token.Text), [](const RawToken *Other) {
           return isDefinedName(*Other);
         });
}

bool isClangsBuiltin(StringRef Name) {
  if (Name.starts_with("__nvvm_"))
    return true;
  return Name.consume_front("__builtin_") &&
         llvm::any_of(ArrayRef<StringRef>{"bitreverse", "rotateleft",
                                          "rotateright", "nontemporal_",
                                          "elementwise_", "reduce_",
                                          "readcyclecounter", "debugtrap",
                                          "unpredictable", "memcpy_inline"},
                      [&](StringRef Start) { return Name.starts_with(Start); });
}

/// A test that is false, and that waits for the innermost template around
/// \p Scope; empty if that has no parameter to make one of.
std::string dependentFalse(const DeclContext *Scope) {
  for (; Scope; Scope = Scope->getParent()) {
    const TemplateParameterList *Parameters =
        cast<Decl>(Scope)->getDescribedTemplateParams();
    if (!Parameters)
      continue;
    for (const NamedDecl *Parameter : *Parameters) {
      if (Parameter->isImplicit() || Parameter->isParameterPack() ||
          !Parameter->getIdentifier())
        continue;
      std::string Name = Parameter->getName().str();
      if (isa<TemplateTypeParmDecl>(Parameter))
        return "sizeof(" + Name + " *) == 0";
      if (const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(Parameter);
          Value && Value->getType()->isIntegralOrEnumerationType())
        return Name + " != " + Name;
    }
    break;
  }
  return "";
}

class ClangExtension : public Check {
public:
  using Check::Check;

  void watch(Unit &U) override {
    U.errors().watchWarning(diag::ext_explicit_specialization_storage_class);
  }

  void analyze(Unit &U) override {
    checkSpecializations(U);
    for (const auto *Assertion : U.nodes().declarations<StaticAssertDecl>())
      checkAssertion(U, Assertion);
    for (const auto &List : U.nodes().statements<InitListExpr>())
      checkDesignators(U, List);
    for (const auto *Variable : U.nodes().declarations<VarDecl>())
      checkLocalOfConstexpr(U, Variable);
    checkCompoundLiterals(U);
    checkWords(U);
  }

private:
  void checkSpecializations(Unit &U) {
    for (const CompilerError &Warning :
         U.errors().warnings(diag::ext_explicit_specialization_storage_class)) {
      if (!U.isExpandedInUserCode(Warning.location()))
        continue;
      // A macro's text may serve the template too.
      report(Warning.location(),
             "an explicit specialization cannot have a storage class",
             Feature::ClangLeniency)
          .fix(Warning.location().isFileID() ? Fix(U).remove(Warning.location())
                                             : Fix(U));
    }

    auto CheckScope = [&](const Decl *Special) {
      if (Special->getLexicalDeclContext()->isRecord() &&
          !Special->getFriendObjectKind())
        report(Special->getLocation(),
               "an explicit specialization cannot stand in a class",
               Feature::ClangHostLeniency);
    };
    for (const auto *Method : U.nodes().declarations<CXXMethodDecl>())
      if (Method->getDependentSpecializationInfo() ||
          (Method->getPrimaryTemplate() &&
           Method->getTemplateSpecializationKind() ==
               TSK_ExplicitSpecialization))
        CheckScope(Method);
    for (const auto *Class :
         U.nodes().declarations<ClassTemplateSpecializationDecl>())
      if (Class->isExplicitSpecialization() &&
          !isa<ClassTemplatePartialSpecializationDecl>(Class))
        CheckScope(Class);
    for (const auto *Variable :
         U.nodes().declarations<VarTemplateSpecializationDecl>())
      if (Variable->isExplicitSpecialization() &&
          !isa<VarTemplatePartialSpecializationDecl>(Variable))
        CheckScope(Variable);
  }

  void checkAssertion(Unit &U, const StaticAssertDecl *Assertion) {
    const Expr *Test = Assertion->getAssertExpr();
    // Once some of its templates are instantiated, it is no longer as written.
    if (bool Holds = true;
        !Assertion->getDeclContext()->isDependentContext() ||
        Test->isInstantiationDependent() || Assertion->isFailed() ||
        !Test->EvaluateAsBooleanCondition(Holds, U.ast()) || Holds ||
        llvm::any_of(
            U.nodes().declarations<StaticAssertDecl>(),
            [&](const StaticAssertDecl *Other) {
              return Other->getLocation() == Assertion->getLocation() &&
                     Other->getAssertExpr()->isInstantiationDependent();
            }) ||
        isBehindFeatureTest(U, U.tokenAt(Assertion->getLocation())))
      return;
    // Another condition may hold under another compiler's macros.
    if (!isa<CXXBoolLiteralExpr, IntegerLiteral, UnaryOperator>(
            Test->IgnoreParenImpCasts()))
      return;
    Hazard &Found =
        report(Assertion->getLocation(),
               "this assertion fails even where its template is not "
               "instantiated, as it depends on no parameter",
               Feature::FalseAssertionInTemplate)
            .needs(Test->getBeginLoc());
    if (std::string Text = dependentFalse(Assertion->getDeclContext());
        !Text.empty() && Test->getBeginLoc().isFileID() &&
        !isa<UnaryOperator>(Test->IgnoreParenImpCasts()))
      Found.fix(Fix(U).replace(Test->getSourceRange(), Text));
  }

  /// clang evaluates them in the order of the members, however they stand.
  static Fix sortDesignators(const Unit &U,
                             ArrayRef<const DesignatedInitExpr *> Written,
                             ArrayRef<const DesignatedInitExpr *> Sorted) {
    Fix Repair(U);
    SourceRange All(Written.front()->getBeginLoc(),
                    Written.back()->getEndLoc());
    // A comment or a conditional would be left beside the wrong member.
    if (StringRef Text = U.text(All); Text.empty() || Text.contains("//") ||
                                      Text.contains("/*") || Text.contains('#'))
      return Repair;
    for (auto [Place, Member] : llvm::zip(Written, Sorted)) {
      StringRef Text = U.text(Member->getSourceRange());
      if (Text.empty())
        Repair.abandon();
      if (Place != Member)
        Repair.replace(Place->getSourceRange(), Text);
    }
    return Repair.reliesOn(sameStatements(U, All));
  }

  void checkDesignators(Unit &U, const Site<InitListExpr> &List) {
    const InitListExpr *Syntax =
        List->getSyntacticForm() ? List->getSyntacticForm() : List.get();
    if (List.Declaration->isTemplated())
      return;
    // nvcc's own front end takes more than the host compiler does.
    const auto *Variable = dyn_cast<VarDecl>(List.Declaration);
    bool ReachesHost = !U.language().CUDAIsDevice &&
                       !isDeviceOnly(nvccSpaceOf(List.Function)) &&
                       !(Variable && memorySpaceOf(Variable));
    SmallVector<const DesignatedInitExpr *> Members;
    for (auto [Index, Value] : llvm::enumerate(Syntax->inits())) {
      const auto *Designated = dyn_cast_or_null<DesignatedInitExpr>(Value);
      if (!Designated)
        continue;
      const auto &First = *Designated->getDesignator(0);
      // clang adds a nameless designator for each anonymous union.
      size_t Depth =
          llvm::count_if(Designated->designators(), [](const auto &Step) {
            return !Step.isFieldDesignator() || Step.getFieldLoc().isValid();
          });
      std::optional<llvm::APSInt> Element =
          First.isArrayDesignator()
              ? Designated->getArrayIndex(First)->getIntegerConstantExpr(
                    U.ast())
              : std::nullopt;
      if (Depth == 1 && First.isFieldDesignator() && First.getFieldDecl()) {
        Members.push_back(Designated);
      } else if (ReachesHost && (Depth > 1 || (Element && *Element != Index))) {
        report(Designated->getBeginLoc(),
               "in host code, a designator cannot be nested or skip elements",
               Feature::ClangHostLeniency);
        return;
      }
    }
    SmallVector<const DesignatedInitExpr *> Sorted = Members;
    // The members of an anonymous struct share its index.
    auto Rank = [&](const DesignatedInitExpr *Member) {
      return std::pair(
          Member->getDesignator(0)->getFieldDecl()->getFieldIndex(),
          llvm::find(Members, Member));
    };
    llvm::sort(Sorted, [&](const auto *Left, const auto *Right) {
      return Rank(Left) < Rank(Right);
    });
    if (Sorted == Members)
      return;
    Hazard &Found = report(Syntax->getLBraceLoc(),
                           "designators must be in the order of the members",
                           Feature::ClangHostLeniency);
    if (Members.size() == Syntax->getNumInits())
      Found.fix(sortDesignators(U, Members, Sorted));
  }

  /// clang takes these from later standards, with a warning.
  void checkLocalOfConstexpr(Unit &U, const VarDecl *Variable) {
    const auto *Function = dyn_cast<FunctionDecl>(Variable->getDeclContext());
    if (!Function || !Variable->isLocalVarDecl() || Variable->isImplicit() ||
        Variable->isInvalidDecl() || !Function->isConstexprSpecified() ||
        isLambdaCallOperator(Function) || Function->isDependentContext() ||
        isInstantiated(Function) || Variable->isExceptionVariable() ||
        Variable->hasExternalStorage())
      return;
    // A macro may be constexpr for the compilers that allow this.
    if (Function->getLocation().isMacroID() ||
        !spells(DeclarationHead(U, Function->getLocation()).tokens(),
                "constexpr"))
      return;
    if (Variable->isStaticLocal() && !U.language().CPlusPlus23)
      report(Variable->getLocation(),
             "before C++23, a constexpr function cannot have a static variable",
             Feature::ClangLeniency);
    else if (!Variable->hasInit() && !U.language().CPlusPlus20)
      report(Variable->getLocation(),
             "before C++20, each variable of a constexpr function needs an "
             "initializer",
             Feature::ClangLeniency);
  }

  void checkCompoundLiterals(Unit &U) {
    for (const auto &Literal : U.nodes().statements<CompoundLiteralExpr>()) {
      const auto *Decay =
          Literal.Parent
              ? dyn_cast<MaterializeTemporaryExpr>(Literal.Parent->Statement)
              : nullptr;
      const auto *Cast =
          Decay && Literal.Parent->Parent
              ? dyn_cast<ImplicitCastExpr>(Literal.Parent->Parent->Statement)
              : nullptr;
      if (Cast && Cast->getCastKind() == CK_ArrayToPointerDecay &&
          Literal.Function && !isDeviceOnly(nvccSpaceOf(Literal.Function)) &&
          !U.language().CUDAIsDevice && !Literal->getType().isConstant(U.ast()))
        report(Literal->getBeginLoc(),
               "in host code, an array literal has no address; store it in a "
               "variable",
               Feature::ClangHostLeniency);
    }
  }

  void checkWords(Unit &U) {
    for (const NamedCall &Call : findCalls(U, isClangsBuiltin))
      if (Call.Callee && Call.Callee->getBuiltinID() &&
          Call.Callee->isImplicit() && U.isUserCode(Call.NameLoc) &&
          isLeftToCompiler(U, U.tokenAt(Call.NameLoc)) &&
          !isBehindFeatureTest(
              U, U.tokenAt(U.sources().getExpansionLoc(Call.NameLoc))))
        report(Call.NameLoc, "only clang has '" + Call.Name + "'",
               isDeviceOnly(nvccSpaceOf(Call.Where.Function))
                   ? Feature::ClangLeniency
                   : Feature::ClangHostLeniency);

    for (const LexedFile *File : U.userFiles())
      for (const RawToken &Token : File->tokens()) {
        if (!Token.Text.starts_with("_") ||
            !llvm::is_contained<StringRef>(
                {"_Static_assert", "_Alignas", "_Generic", "_Atomic", "_BitInt",
                 "_Nonnull", "_Nullable", "__auto_type"},
                Token.Text) ||
            !isCodeToken(Token) || !isInEffect(Token, U) ||
            !isLeftToCompiler(U, Token))
          continue;
        Hazard &Found =
            report(Token.Loc, "only clang has '" + Token.Text + "' in C++",
                   Token.is("_BitInt") ? Feature::ClangLeniency
                                       : Feature::ClangHostLeniency);
        if (Token.is("_Static_assert"))
          Found.fix(Fix(U).replace(Token.Loc, "static_assert"));
      }
  }
};

} // namespace
CUPORT_DEFINE_CHECK(ClangExtension)
} // namespace cuport

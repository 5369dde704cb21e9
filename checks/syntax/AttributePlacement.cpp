#include "Source/Check.h"
#include "Source/Edit/Moves.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Scopes.h"
#include "Source/Syntax/Specifiers.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

/// The unclaimed errors with this id that come from \p Token.
static SmallVector<const CompilerError *>
errorsAt(Unit &U, const RawToken &Token, unsigned Id) {
  SmallVector<const CompilerError *> Result;
  for (const CompilerError *Error : U.errors().unclaimed({Id}))
    if (tokenBeside(U, Error->location(), Token) == &Token)
      Result.push_back(Error);
  return Result;
}

/// The variants that reject a standard attribute after \p Leading. Empty if
/// this is not the start of a declaration.
static VariantSet variantsRejecting(const Specifier &Leading, bool IsError) {
  auto If = [](bool Holds, Feature Needed) {
    return Holds ? lacking(Needed) : VariantSet();
  };
  const RawToken &First = *Leading.First, &Before = First.previous();
  if (Leading.HasKeyword)
    return If(IsError, Feature::None);
  if (isInNamespace(First) && Before.is(">"))
    return Feature::LateAttributeAfterTemplateHead;
  if (isInNamespace(First) || (First.Opener && !First.Opener->is("{")) ||
      (First.Within && IsError))
    return If(IsError, Feature::LateAttributeInNamespace);
  bool StartsDeclaration =
      Before.Within || StringRef(";{}:>").contains(Before.Text);
  return If(StartsDeclaration || IsError, Feature::LateAttributeInBlock);
}

static bool isCudaAnnotation(const Attr &Attribute) {
  return isa<CUDAHostAttr, CUDADeviceAttr, CUDAGlobalAttr,
             CUDALaunchBoundsAttr>(Attribute);
}

/// The GNU attributes that follow the parameters of \p Function, if it has one
/// there that nvcc also sees and that \p Matters accepts.
static std::optional<Specifier>
trailingAttributes(const Unit &U, const FunctionDecl &Function,
                   llvm::function_ref<bool(const Attr &)> Matters) {
  FunctionTypeLoc Type = Function.getFunctionTypeLoc();
  if (!Function.hasAttrs() || !Type || !U.isUserCode(Type.getRParenLoc()))
    return std::nullopt;
  const RawToken &Close = U.tokenAt(Type.getRParenLoc());
  for (const Attr *Attribute : Function.attrs()) {
    if (Attribute->isImplicit() || Attribute->isInherited() ||
        !Matters(*Attribute))
      continue;
    const RawToken *Token = tokenBeside(U, Attribute->getLocation(), Close);
    if (!Token || Token <= &Close)
      continue;
    while (Token->Opener > &Close)
      Token = Token->Opener;
    if (Token->is("("))
      --Token;
    std::optional<Specifier> Run = Specifier::startingAt(U, *Token);
    // A macro may stand for the attribute with one compiler only.
    if (!Run || Run->HasKeyword || Run->StartsWithStandardAttribute ||
        (Attribute->getLocation().isMacroID() &&
         U.reach().dependsOnCompiler(Attribute->getLocation()) &&
         !U.reach().dependsOnCompiler(Token->Loc)))
      continue;
    auto IsGnu = [](const std::optional<Specifier> &Word) {
      return Word && Word->HasGnuAttribute && !Word->HasKeyword;
    };
    while (IsGnu(Specifier::endingAt(U, Run->First->previous())))
      Run->First = Specifier::endingAt(U, Run->First->previous())->First;
    while (IsGnu(Specifier::startingAt(U, Run->Last->next())))
      Run->Last = Specifier::startingAt(U, Run->Last->next())->Last;
    return Run;
  }
  return std::nullopt;
}

namespace {
class AttributePlacement : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    for (const LexedFile *File : U.userFiles())
      for (const RawToken &Token : File->tokens()) {
        if (Token.Skipped)
          continue;
        if (Token.is("alignas") || (Token.is("[") && Token.next().is("[")))
          checkOrder(U, Token);
        else if (Token.is("extern") && Token.next().Kind == tok::string_literal)
          checkLinkage(U, Token);
      }
    checkAttributeMacros(U);
    checkAttributesOnTypes(U);
    checkAttributesBeforeClasses(U);
    checkDefinitions(U);
    checkLambdas(U);
  }

private:
  void checkAttributeMacros(Unit &U) {
    llvm::DenseMap<const MacroInfo *, bool> IsAttribute;
    for (const Expansion &Use : U.log().Expansions) {
      SourceLocation Name = Use.Range.getBegin();
      auto Known = IsAttribute.find(Use.Macro);
      if ((Known != IsAttribute.end() && !Known->second) || !U.isUserCode(Name))
        continue;
      const RawToken &Token = U.tokenAt(Name);
      if (Token.Within && Token.Within->Name != "define")
        continue;
      std::optional<Specifier> Word = Specifier::startingAt(U, Token);
      IsAttribute[Use.Macro] = Word && Word->StartsWithStandardAttribute;
      if (IsAttribute[Use.Macro])
        checkOrder(U, Token);
    }
  }

  void checkOrder(Unit &U, const RawToken &Token) {
    std::optional<Specifier> Attribute = Specifier::startingAt(U, Token);
    std::optional<Specifier> Leading = Specifier::before(U, Token);
    if (!Attribute || !Leading ||
        (!Leading->HasGnuAttribute && !Leading->HasKeyword))
      return;
    auto Errors = errorsAt(U, Token, diag::err_attributes_not_allowed);
    VariantSet Lacking = variantsRejecting(*Leading, !Errors.empty());
    // One move takes all of the attributes in a row.
    std::optional<Specifier> Neighbour =
        Specifier::endingAt(U, Token.previous());
    if (Lacking.empty() ||
        (Neighbour->StartsWithStandardAttribute &&
         !Neighbour->HasGnuAttribute && !Neighbour->HasKeyword))
      return;
    while ((Neighbour = Specifier::startingAt(U, Attribute->Last->next())) &&
           Neighbour->StartsWithStandardAttribute)
      Attribute->Last = Neighbour->Last;
    report(Token.Loc,
           "'alignas' and '[[...]]' must come first in a declaration", Lacking)
        .fix(moveBefore(U, Attribute->range(), *Leading->First));
    for (const CompilerError *Error : Errors)
      U.errors().claim(*Error);
  }

  void checkLinkage(Unit &U, const RawToken &Extern) {
    std::optional<Specifier> Leading = Specifier::before(U, Extern);
    if (Leading && Leading->HasGnuAttribute && !Leading->HasKeyword &&
        !Extern.next().next().is("{"))
      report(Leading->First->Loc,
             "an attribute cannot come before a linkage specification",
             Feature::LooseGnuAttributes)
          .fix(moveBefore(U, {Extern.Loc, Extern.next().Loc}, *Leading->First));
  }

  /// The variable or field that \p Attribute is the direct neighbour of.
  static const DeclaratorDecl *declaredBeside(const Unit &U,
                                              const Specifier &Attribute) {
    const RawToken *Name = &nameBeforeSubscripts(Attribute.First->previous());
    if (Name == &Attribute.First->previous())
      Name = &Attribute.Last->next();
    for (const auto *Declared : U.nodes().declarations<DeclaratorDecl>())
      if (isa<VarDecl, FieldDecl>(Declared) &&
          U.sources().getSpellingLoc(Declared->getLocation()) == Name->Loc)
        return Declared;
    return nullptr;
  }

  void checkAttributesOnTypes(Unit &U) {
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_attribute_not_type_attr})) {
      const RawToken *Token =
          &U.tokenAt(U.sources().getFileLoc(Error->location()));
      if (Token->Opener && Token->Opener->previous().is("["))
        Token = &Token->Opener->previous();
      std::optional<Specifier> Attribute = Specifier::startingAt(U, *Token);
      const DeclaratorDecl *Declared =
          Attribute ? declaredBeside(U, *Attribute) : nullptr;
      if (!Declared || !Attribute->StartsWithStandardAttribute)
        continue;
      // There, the alignments of all of the array's declarations are at stake.
      if (const auto *Variable = dyn_cast<VarDecl>(Declared);
          Variable && Variable->hasAttr<CUDASharedAttr>() &&
          Variable->hasExternalStorage() && Token->previous().is("]"))
        continue;
      Hazard &Found = report(*Error,
                             "this attribute is written on the type, but is "
                             "meant for the declaration",
                             Feature::NvccLeniency);
      const RawToken *Start =
          tokenBeside(U, Declared->getInnerLocStart(), *Token);
      bool IsAlone = llvm::none_of(
          U.nodes().declarations<DeclaratorDecl>(), [&](const auto *Other) {
            return Other->getInnerLocStart() == Declared->getInnerLocStart() &&
                   Other->getLocation() != Declared->getLocation();
          });
      if (!Start || !IsAlone)
        continue;
      std::optional<Specifier> Leading = Specifier::before(U, *Start);
      Found.fix(
          moveBefore(U, Attribute->range(), Leading ? *Leading->First : *Start)
              .reliesOn(!isa<FieldDecl>(Declared),
                        "the class's layout may change"));
    }
  }

  void checkAttributesBeforeClasses(Unit &U) {
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_attributes_misplaced})) {
      const RawToken &Key = U.tokenAt(Error->location()).previous();
      std::optional<Specifier> Attribute =
          Specifier::endingAt(U, Key.previous());
      // nvcc ignores it where it stands, so the layout may change.
      if (Attribute && Attribute->StartsWithStandardAttribute &&
          llvm::is_contained({"struct", "class", "union"}, Key.Text))
        report(*Error, "a class's attribute must follow '" + Key.Text + "'",
               Feature::NvccLeniency)
            .fix(moveAfter(U, Attribute->range(), Key)
                     .risks("the class's layout may change"));
    }
  }

  // nvcc lets it pass in templates and within a class.
  void checkDefinitions(Unit &U) {
    for (const FunctionDecl *Function :
         U.nodes().declarations<FunctionDecl>()) {
      if (!Function->doesThisDeclarationHaveABody() ||
          Function->isTemplated() || Function->isTemplateInstantiation() ||
          Function->getLexicalDeclContext()->isRecord())
        continue;
      auto Run = trailingAttributes(U, *Function, [](const Attr &Attribute) {
        return isCudaAnnotation(Attribute) ||
               isa<NoInlineAttr, AlwaysInlineAttr, UnusedAttr, UsedAttr,
                   VisibilityAttr>(Attribute);
      });
      if (!Run)
        continue;
      SourceLocation Name = Function->getQualifierLoc()
                                ? Function->getQualifierLoc().getBeginLoc()
                                : Function->getLocation();
      bool GoesBeforeType =
          !Function->hasAttr<CUDAGlobalAttr>() &&
          !isa<CXXConstructorDecl, CXXDestructorDecl, CXXConversionDecl>(
              Function);
      const RawToken *Place = tokenBeside(
          U, GoesBeforeType ? Function->getTypeSpecStartLoc() : Name,
          *Run->First);
      Hazard &Found = report(
          Run->First->Loc,
          "a function's definition cannot have attributes after its parameters",
          Feature::LooseGnuAttributes);
      if (Place && Place < Run->First)
        Found.fix(moveBefore(U, Run->range(), *Place));
    }
  }

  void checkLambdas(Unit &U) {
    for (const auto &Lambda : U.nodes().statements<LambdaExpr>()) {
      if (!Lambda->hasExplicitParameters() || isInstantiated(Lambda.Function))
        continue;
      auto Run =
          trailingAttributes(U, *Lambda->getCallOperator(), isCudaAnnotation);
      if (!Run)
        continue;
      Hazard &Found =
          report(Run->First->Loc,
                 "a lambda's execution space must come before its parameters",
                 Feature::LooseGnuAttributes);
      const RawToken *Captures =
          tokenBeside(U, Lambda->getIntroducerRange().getEnd(), *Run->First);
      if (Captures && Captures->is("]"))
        Found.fix(moveAfter(U, Run->range(), *Captures));
    }
  }
};
} // namespace

CUPORT_DEFINE_CHECK(AttributePlacement)

} // namespace cuport

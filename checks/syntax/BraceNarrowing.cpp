
#include "Source/Check.h"
#include "Source/Edit/Casts.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"
#include "syntax/Leniency.h"
#include "syntax/ListReceiver.h"

#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cuport {

/// A name for \p Type that any code can use. Typedefs outside of classes stay,
/// since they may differ between platforms and configurations.
static std::string nameOf(QualType Type, const ASTContext &Context) {
  while (const auto *Alias = Type->getAs<TypedefType>()) {
    const TypedefNameDecl *Name = Alias->getDecl();
    std::string Qualified = Name->getQualifiedNameAsString();
    if (Name->getDeclContext()->getRedeclContext()->isFileContext() &&
        Qualified.find("__") == std::string::npos &&
        Qualified.find('(') == std::string::npos)
      return Qualified;
    Type = Alias->desugar();
  }
  return Type.getCanonicalType().getUnqualifiedType().getAsString(
      Context.getPrintingPolicy());
}

static QualType memberType(const CXXConstructorDecl &Constructor,
                           const Stmt *Init) {
  for (const CXXCtorInitializer *Member : Constructor.inits())
    if (Member->getInit() == Init && Member->getMember())
      return Member->getMember()->getType();
  return {};
}

/// The type that a template's list, or the outermost list around it, builds.
/// Null when only overload resolution can tell.
static QualType declaredType(const Position &List) {
  const Position *Outer = &List;
  while (Outer->Parent &&
         isa<InitListExpr, DesignatedInitExpr>(Outer->Parent->Statement))
    Outer = Outer->Parent;
  const Stmt *Parent = Outer->Parent ? Outer->Parent->Statement : nullptr;
  if (const auto *Variable = dyn_cast<VarDecl>(Outer->Declaration);
      Variable && Variable->getInit() == Outer->Statement)
    return Variable->getType()->getContainedDeducedType() ? QualType()
                                                          : Variable->getType();
  if (!Parent) {
    if (const auto *Field = dyn_cast<FieldDecl>(Outer->Declaration))
      return Field->getType();
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Outer->Declaration);
    return Constructor ? memberType(*Constructor, Outer->Statement)
                       : QualType();
  }
  if (isa<ReturnStmt>(Parent) && Outer->Function)
    return Outer->Function->getReturnType();
  if (const auto *Construction = dyn_cast<CXXUnresolvedConstructExpr>(Parent))
    return Construction->getTypeAsWritten();
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Parent))
    return Cast->getTypeAsWritten();
  if (const auto *Assignment = dyn_cast<BinaryOperator>(Parent))
    return Assignment->getLHS()->getType();
  return {};
}

/// Where `Vector<T>` became \p Built and \p Target is its argument: "T".
static std::string argumentNaming(QualType Target, QualType Declared,
                                  QualType Built, const ASTContext &Context) {
  const auto *Written = Declared->getAs<TemplateSpecializationType>();
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Built->getAsCXXRecordDecl());
  if (!Written || !Class || Written->isTypeAlias() ||
      !Target->getAs<SubstTemplateTypeParmType>())
    return "";
  SmallVector<QualType> Matches;
  for (const auto &[Generic, Actual] : llvm::zip(
           Written->template_arguments(), Class->getTemplateArgs().asArray()))
    if (Generic.getKind() == TemplateArgument::Type &&
        Actual.getKind() == TemplateArgument::Type &&
        Context.hasSameUnqualifiedType(Actual.getAsType(), Target))
      Matches.push_back(Generic.getAsType());
  return Matches.size() == 1
             ? Matches[0].getAsString(Context.getPrintingPolicy())
             : "";
}

/// A name for \p Target, element \p Index of a list of the dependent type
/// \p Declared, that suits every instantiation. \p Built is one of them.
static std::string dependentName(QualType Target, unsigned Index,
                                 QualType Declared, QualType Built,
                                 bool IsNested, const ASTContext &Context) {
  std::string Name = Declared.getAsString(Context.getPrintingPolicy());
  if (Name.find("type-parameter-") != std::string::npos)
    return "";
  if (Built->isScalarType())
    return Context.hasSameUnqualifiedType(Built, Target) ? Name : "";
  if (std::string Argument = argumentNaming(Target, Declared, Built, Context);
      !Argument.empty())
    return Argument;
  const CXXRecordDecl *Class = Built->getAsCXXRecordDecl();
  if (!Class || !Class->isAggregate() || Class->getNumBases() || IsNested)
    return "";
  StringRef Scope = Name;
  Scope.consume_front("typename ");
  for (const FieldDecl *Field : Class->fields()) {
    if (!Field->getType()->isScalarType())
      break;
    if (Field->getFieldIndex() == Index &&
        Context.hasSameUnqualifiedType(Field->getType(), Target))
      return ("decltype(" + Scope + "::" + Field->getName() + ")").str();
  }
  return "";
}

namespace {
/// The braced lists of a unit, for questions about those in templates.
class Lists {
public:
  explicit Lists(const Unit &U) : Context(U.ast()) {
    for (const auto &List : U.nodes().statements<InitListExpr>()) {
      if (!isInTemplate(List)) {
        Built.emplace(List->getLBraceLoc(), List->getType());
        continue;
      }
      for (unsigned I = 0; I < List->getNumInits(); ++I)
        if (const Expr *Element = List->getInit(I)) {
          if (const auto *Named = dyn_cast<DesignatedInitExpr>(Element))
            Element = Named->getInit();
          Generic.try_emplace(Element->getBeginLoc(), List, I);
        }
    }
    for (const auto &Call : U.nodes().statements<CXXConstructExpr>())
      if (Call->isListInitialization())
        Built.emplace(Call->getParenOrBraceRange().getBegin(), Call->getType());
  }

  /// The type to cast the element at \p Element to; empty if none is right.
  std::string castType(SourceLocation Element, QualType Target) const {
    auto Found = Generic.find(Element);
    if (Found == Generic.end())
      return nameOf(Target, Context);
    const auto &[List, Index] = Found->second;
    QualType Declared = declaredType(List);
    if (!Declared.isNull()) {
      Declared = elementOf(Declared);
      if (!Declared->isDependentType())
        return nameOf(Target, Context);
    }
    const Position *Outer = &List;
    while (Outer->Parent && isa<InitListExpr>(Outer->Parent->Statement))
      Outer = Outer->Parent;
    for (const auto &[Brace, Type] :
         llvm::make_range(Built.equal_range(Outer->Statement->getBeginLoc()))) {
      const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
      if (Class && Class->getName() == "dim3")
        return nameOf(Target, Context);
      if (Declared.isNull() ||
          Declared->isSpecificBuiltinType(BuiltinType::Dependent))
        continue;
      std::string Name =
          dependentName(Target, Index, Declared, elementOf(Type),
                        Outer != &List || Type->isArrayType(), Context);
      if (!Name.empty())
        return Name;
    }
    return "";
  }

private:
  static bool isInTemplate(const Position &List) {
    return List.Function ? List.Function->isDependentContext()
                         : List.Declaration->isTemplated();
  }

  QualType elementOf(QualType Type) const {
    return Context.getBaseElementType(Type.getNonReferenceType())
        .getLocalUnqualifiedType();
  }

  const ASTContext &Context;
  std::map<SourceLocation, std::pair<Site<InitListExpr>, unsigned>> Generic;
  std::multimap<SourceLocation, QualType> Built;
};
} // namespace

/// The element's tokens where its braces are written. A macro's argument may
/// have other uses than the list, so the parameter is cast instead.
static std::optional<std::pair<const RawToken *, const RawToken *>>
writtenElement(const Unit &U, SourceRange Element) {
  const SourceManager &SM = U.sources();
  auto ToParameter = [&](SourceLocation Loc) {
    return SM.isMacroArgExpansion(Loc)
               ? SM.getImmediateExpansionRange(Loc).getBegin()
               : Loc;
  };
  SourceRange InBody(ToParameter(Element.getBegin()),
                     ToParameter(Element.getEnd()));
  auto InFile = U.spelling(Element);
  for (bool AsParameter : {false, true}) {
    auto Range = AsParameter ? U.spelling(InBody) : InFile;
    if (!Range || !U.isUserCode(Range->getBegin()))
      continue;
    const RawToken &First = U.tokenAt(Range->getBegin());
    const RawToken &Last = U.tokenAt(Range->getEnd().getLocWithOffset(-1));
    if (First.Opener && First.Opener->is("{"))
      return std::pair(&First, &Last);
  }
  if (InBody != Element && InBody.getBegin() == InBody.getEnd() &&
      U.isUserCode(InBody.getBegin()))
    if (const RawToken &Name = U.tokenAt(InBody.getBegin());
        Name.Opener && Name.Opener->is("{"))
      return std::pair(&Name, &Name);
  return std::nullopt;
}

static bool isOneElement(const RawToken &First, const RawToken &Last) {
  return std::none_of(&First, &Last + 1, [&](const RawToken &Token) {
    return Token.Opener == First.Opener && Token.is("__VA_ARGS__");
  });
}

/// For a list in a #define: the cast is safe when the macro names the list's
/// type, and wrong when a parameter does.
static void fitToMacro(const RawToken &Element, Fix &Repair) {
  const RawToken *Brace = Element.Opener;
  while (Brace->Opener &&
         (Brace->previous().is("{") || Brace->previous().is(",")) &&
         Brace->Opener->is("{"))
    Brace = Brace->Opener;
  ArrayRef<RawToken> Head = headOf(*Element.Within);
  SmallVector<const RawToken *> Names;
  bool Assigns = false;
  for (const RawToken *Token = Brace - 1;
       Token >= Head.end() && !StringRef(";{}(").contains(Token->Text);
       --Token) {
    Assigns |= Token->is("=");
    if (Token->is("]") && Token->Partner)
      Token = Token->Partner;
    else if (Token->isIdentifier())
      Names.push_back(Token);
  }
  // The last of several names is the variable's.
  ArrayRef<const RawToken *> Type = ArrayRef(Names).drop_front(
      Names.size() > 1 || (Assigns && !Names.empty()));
  if (llvm::any_of(
          Type, [&](const RawToken *Name) { return spells(Head, Name->Text); }))
    Repair.abandon();
  Repair.reliesOn(!Type.empty() && !Type.back()->is("return"),
                  "another use of the macro may build another type");
}

namespace {
class BraceNarrowing : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    std::vector<const CompilerError *> Errors = U.errors().unclaimed(
        {diag::ext_init_list_type_narrowing,
         diag::ext_init_list_type_narrowing_const_reference,
         diag::ext_init_list_constant_narrowing,
         diag::ext_init_list_constant_narrowing_const_reference,
         diag::ext_init_list_variable_narrowing,
         diag::ext_init_list_variable_narrowing_const_reference});
    if (Errors.empty())
      return;
    Lists Known(U);
    for (const CompilerError *Error : Errors)
      if (!Error->ranges().empty())
        checkElement(U, *Error, Known);
  }

private:
  void checkElement(Unit &U, const CompilerError &Error, const Lists &Known) {
    SourceRange Element = Error.ranges()[0].getAsRange();
    QualType Target = Error.type(1).getNonReferenceType();
    auto Written = writtenElement(U, Element);
    SourceLocation Where = Written ? Written->first->Loc : Error.location();
    Hazard &Found =
        report(Where, "a braced list does not allow this narrowing conversion",
               gnuLeniency(Error, U))
            .note(Where, "the value is converted to '" +
                             nameOf(Target, U.ast()) + "'");
    U.errors().claim(Error);

    std::string Type = Known.castType(Element.getBegin(), Target);
    if (Type.empty() || !Written)
      return;
    auto [First, Last] = *Written;
    if (!isOneElement(*First, *Last))
      return;
    bool HasParentheses = First->is("(") && First->Partner == Last;
    Fix Repair(U);
    ListReceiver Taker(U, Element.getBegin());
    if (Doubt Varies = Taker.hasType(Target, Type)) {
      if (std::string Own = First->Within ? "" : Taker.ownType(); !Own.empty())
        Type = Own;
      else
        Repair.reliesOn(Varies);
    }
    Repair.insertBefore(First->Loc, openCast(U, First->Loc, Type) +
                                        (HasParentheses ? "" : "("));
    if (!HasParentheses)
      Repair.insertAfter(Last->Loc, ")");
    if (First->Within)
      fitToMacro(*First, Repair);
    Found.fix(Repair);
  }
};
} // namespace

CUPORT_DEFINE_CHECK(BraceNarrowing)

} // namespace cuport

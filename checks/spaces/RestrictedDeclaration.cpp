#include "spaces/RestrictedDeclaration.h"

#include "Source/Cuda/Annotations.h"
#include "Source/Cuda/DeviceCode.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Declarations.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"
#include "spaces/Nameability.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {

/// What ptxas allows since CUDA 12.1.
static constexpr uint64_t MostParameterBytes = 32764;

Hazard &RestrictedDeclaration::refuse(const Decl *Declared, SourceLocation Loc,
                                      const Twine &Message) {
  return needsAnnotations(
      report(Loc, Message, Feature::UnrestrictedDeclarations), Declared);
}

/// Replaces \p Word ahead of the name of \p Kernel, or with no \p Text, removes
/// it. A macro's text may serve other functions.
static Fix respell(const Unit &U, const FunctionDecl *Kernel, StringRef Word,
                   StringRef Text = "") {
  const RawToken *Token =
      findToken(DeclarationHead(U, Kernel->getLocation()).tokens(), Word);
  if (!Token || Kernel->getLocation().isMacroID())
    return Fix(U);
  return Text.empty() ? Fix(U).remove(Token->Loc)
                      : Fix(U).replace(Token->Loc, Text);
}

void RestrictedDeclaration::checkKernel(Unit &U, const FunctionDecl *Kernel) {
  auto Refuse = [&](const Twine &Fault) -> Hazard & {
    return refuse(Kernel, Kernel->getLocation(), "a kernel cannot " + Fault);
  };
  if (isa<CXXMethodDecl>(Kernel) && Kernel->isFirstDecl())
    Refuse("be a member of a class; make it a free function");
  if (Kernel->isOverloadedOperator())
    Refuse("be an operator");
  if (Kernel->getFriendObjectKind() && Kernel->doesThisDeclarationHaveABody())
    Refuse("be defined in a friend declaration");
  if (Kernel->isVariadic())
    report(Kernel->getLocation(),
           "a kernel cannot take C-style variadic arguments", Feature::None);
  if (Kernel->isConsteval())
    Refuse("be consteval");
  else if (Kernel->isConstexpr())
    Refuse("be constexpr").fix(respell(U, Kernel, "constexpr"));
  if (Kernel->getDeclaredReturnType()->getContainedAutoType())
    Refuse("have a deduced return type")
        .fix(Kernel->getDeclaredReturnType()
                         ->getContainedAutoType()
                         ->isDecltypeAuto() ||
                     Kernel->getType()
                         ->castAs<FunctionProtoType>()
                         ->hasTrailingReturn()
                 ? Fix(U)
                 : respell(U, Kernel, "auto", "void"));
  if (SourceRange Promise = Kernel->getExceptionSpecSourceRange();
      Promise.isValid())
    Refuse("have an exception specification")
        .needs(Promise.getBegin())
        .fix(Promise.getBegin().isFileID() ? Fix(U).remove(Promise) : Fix(U));
  if (const auto *Template = Kernel->getDescribedFunctionTemplate();
      Template && hasPackBeforeEnd(*Template->getTemplateParameters()))
    Refuse("have a template parameter after a pack");
  checkNamespaces(Kernel);
}

static Fix takeByValue(const Unit &U, const FunctionDecl *Kernel,
                       SourceLocation Parameter) {
  Fix Repair(U);
  const FunctionDecl *Written = patternOf(Kernel);
  for (const ParmVarDecl *Named : Written->parameters()) {
    if (Named->getLocation() != Parameter)
      continue;
    for (const FunctionDecl *Form : Written->redecls()) {
      TypeLoc Type = Form->getParamDecl(Named->getFunctionScopeIndex())
                         ->getTypeSourceInfo()
                         ->getTypeLoc();
      if (auto Pack = Type.getAs<PackExpansionTypeLoc>())
        Type = Pack.getPatternLoc();
      auto Reference = Type.getAs<RValueReferenceTypeLoc>();
      if (!Reference || Reference.getAmpAmpLoc().isMacroID())
        return Fix(U);
      const RawToken &Sign = U.tokenAt(Reference.getAmpAmpLoc());
      Repair.replace(Sign.Loc, touchesNext(Sign.previous()) &&
                                       touchesNext(Sign) &&
                                       Sign.next().isIdentifier()
                                   ? " "
                                   : "");
    }
  }
  return Repair.risks("the kernel gets a copy, and another symbol");
}

/// By its name, since on the device it is a plain pointer.
static bool isVaList(QualType Type, const ASTContext &Context) {
  const auto *Alias = Type->getAs<TypedefType>();
  return Alias && (Alias->getDecl() == Context.getBuiltinVaListDecl() ||
                   isVaList(Alias->desugar(), Context));
}

void RestrictedDeclaration::checkParameters(Unit &U,
                                            const FunctionDecl *Kernel) {
  uint64_t Bytes = 0;
  for (const ParmVarDecl *Parameter : Kernel->parameters()) {
    QualType Type = Parameter->getType();
    auto Refuse = [&](const Twine &What) -> Hazard & {
      return refuse(Kernel, Parameter->getLocation(),
                    "a kernel cannot take " + What);
    };
    if (Type->isRValueReferenceType() && !Kernel->isDependentContext())
      Refuse("an rvalue reference")
          .fix(takeByValue(U, Kernel, Parameter->getLocation()));
    else if (isVaList(Parameter->getOriginalType(), U.ast()))
      Refuse("a va_list");
    else if (isInitializerList(Type))
      Refuse("a std::initializer_list");
    if (!Kernel->isDependentContext() && !Type->isIncompleteType() &&
        !Type->isReferenceType())
      Bytes = llvm::alignTo(Bytes,
                            U.ast().getTypeAlignInChars(Type).getQuantity()) +
              U.ast().getTypeSizeInChars(Type).getQuantity();
  }
  if (Bytes > MostParameterBytes && Kernel->doesThisDeclarationHaveABody() &&
      U.language().CUDAIsDevice)
    report(Kernel->getLocation(),
           "a kernel's parameters cannot exceed " + Twine(MostParameterBytes) +
               " bytes; pass a pointer to device memory",
           Feature::None);
}

void RestrictedDeclaration::checkLaunchBounds(Unit &U,
                                              const FunctionDecl *Function) {
  const auto *Bounds = Function->getAttr<CUDALaunchBoundsAttr>();
  if (!Bounds || Bounds->isInherited() || lostItsAnnotation(U, Function))
    return;
  const RawToken &Name =
      U.tokenAt(U.sources().getExpansionLoc(Bounds->getLocation()));
  Hazard &Found =
      refuse(Function, Name.Loc, "only a kernel can have __launch_bounds__")
          .needs(Bounds->getLocation());
  if (Name.is("__launch_bounds__") && Name.next().Partner)
    Found.fix(Fix(U).remove({Name.Loc, Name.next().Partner->Loc}));
}

/// What an inline namespace adds to the scope of \p Named under that name.
static const NamedDecl *rivalOf(const NamedDecl *Named) {
  const DeclContext *Scope = Named->getDeclContext()->getRedeclContext();
  if (!Named->getIdentifier() || !Scope->isFileContext())
    return nullptr;
  for (const NamedDecl *Other : Scope->lookup(Named->getDeclName())) {
    const auto *Left = dyn_cast<FunctionDecl>(Named);
    const auto *Right = dyn_cast<FunctionDecl>(Other);
    if (Other->getKind() == Named->getKind() &&
        !Other->getDeclContext()->getRedeclContext()->Equals(Scope) &&
        (!Left ||
         (!Left->isTemplated() && Named->getASTContext().hasSameType(
                                      Left->getType(), Right->getType()))))
      return Other;
  }
  return nullptr;
}

void RestrictedDeclaration::checkNamespaces(const DeclaratorDecl *Declared) {
  for (const NamedDecl *Part = Declared; Part;
       Part = dyn_cast<NamespaceDecl>(
           Part->getDeclContext()->getRedeclContext())) {
    const auto *Scope = dyn_cast<NamespaceDecl>(Part);
    if (Scope && Scope->isInline() && Scope->isAnonymousNamespace())
      refuse(Declared, Declared->getLocation(),
             "a kernel or a device variable cannot be in an inline unnamed "
             "namespace");
    else if (const NamedDecl *Rival = rivalOf(Part))
      refuse(Declared, Declared->getLocation(),
             "nvcc's host code cannot tell '" + Part->getName() +
                 "' from its namesake in an inline namespace")
          .needs(Rival->getLocation())
          .note(Rival->getLocation(), "the namesake");
  }
}

/// Opens a public section for just \p Member.
static Fix makePublic(const Unit &U, const NamedDecl *Member) {
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Member))
    if (const CXXRecordDecl *Written = Class->getTemplateInstantiationPattern())
      Member = Written;
  const auto *Tag = dyn_cast<TagDecl>(Member);
  if (!Tag || !Tag->isFirstDecl() || !Tag->isThisDeclarationADefinition() ||
      Tag->getBeginLoc().isMacroID() || Tag->getEndLoc().isMacroID())
    return Fix(U);
  const RawToken &End = U.tokenAt(Tag->getEndLoc()).next();
  SourceLocation Start = startOf(Tag, U), Above = placeAbove(Tag, U);
  if (!End.is(";") || !startsStatement(U.tokenAt(Start)) ||
      U.sources().getSpellingColumnNumber(Above) != 1)
    return Fix(U);
  StringRef Margin =
      U.indentation(cast<Decl>(Tag->getDeclContext())->getLocation());
  Fix Repair(U);
  Repair.replaceCharacters(Above, Above, Margin + "public:\n");
  if (!llvm::is_contained({"}", "public", "protected", "private"},
                          End.next().Text))
    Repair.insertAfter(End.Loc, "\n\n" + Margin +
                                    getAccessSpelling(Member->getAccess()) +
                                    ":");
  return Repair.risks("the type becomes a part of the class's interface");
}

void RestrictedDeclaration::checkTemplateArguments(
    Unit &U, const Decl *Instance, ArrayRef<TemplateArgument> Given) {
  bool IsKernel = isa<FunctionDecl>(Instance);
  forEachNamedPart(Given, [&](const NamedDecl *Part) {
    if (!U.isUserCode(Part->getLocation()))
      return;
    auto Refuse = [&](const Twine &What) -> Hazard & {
      return refuse(Instance, Part->getLocation(),
                    What + " cannot be a template argument of a " +
                        (IsKernel ? "kernel" : "device variable"))
          .note(Instance->getLocation(), "the template");
    };
    if (isHiddenMember(Part))
      Refuse("a private or protected member").fix(makePublic(U, Part));
    else if (isUnnamedType(Part))
      Refuse("an unnamed type");
    // Those of kernels are cuport-extended-lambda's.
    else if (!IsKernel && isLocalToHost(Part))
      Refuse("a type that is local to a host function");
  });
}

void RestrictedDeclaration::analyze(Unit &U) {
  bool HasSuspect = false;
  for (const auto *Function : U.nodes().declarations<FunctionDecl>()) {
    if (Function->isInvalidDecl() || isLambdaCallOperator(Function))
      continue;
    HasSuspect |= isHiddenMember(Function) && isa<CXXMethodDecl>(Function) &&
                  cast<CXXMethodDecl>(Function)->isStatic();
    if (spaceOf(Function) != Space::Kernel) {
      checkLaunchBounds(U, Function);
      continue;
    }
    if (!isInstantiated(Function))
      checkKernel(U, Function);
    checkParameters(U, Function);
  }
  checkVariables(U);

  // Libraries' kernels count too, but finding those is a walk of the unit.
  HasSuspect |=
      llvm::any_of(U.nodes().declarations<TagDecl>(),
                   [](const TagDecl *Tag) {
                     return (!Tag->isImplicit() && isHiddenMember(Tag)) ||
                            isUnnamedType(Tag);
                   }) ||
      llvm::any_of(U.nodes().declarations<ClassTemplateDecl>(), isHiddenMember);
  if (!HasSuspect || !U.targets(Feature::UnrestrictedDeclarations))
    return;
  DeviceCode Device(U);
  for (const FunctionDecl *Kernel : Device.kernels())
    if (const auto *Given = Kernel->getTemplateSpecializationArgs())
      checkTemplateArguments(U, Kernel, Given->asArray());
}

CUPORT_DEFINE_CHECK(RestrictedDeclaration)

} // namespace cuport

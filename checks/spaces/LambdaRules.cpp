#include "spaces/LambdaRules.h"

#include "Source/Cuda/Calls.h"
#include "Source/Syntax/Operands.h"
#include "spaces/Nameability.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {

static bool hasUnnameableType(ArrayRef<TemplateArgument> Arguments) {
  bool Found = false;
  forEachNamedPart(Arguments, [&](const NamedDecl *Part) {
    Found |= isLocalToHost(Part) ||
             (isHiddenMember(Part) &&
              !Part->getASTContext().getSourceManager().isInSystemHeader(
                  Part->getLocation()));
  });
  return Found;
}

static ArrayRef<const NamedDecl *>
templateParametersOf(const FunctionDecl *Function) {
  const auto *Template =
      Function ? patternOf(Function)->getDescribedFunctionTemplate() : nullptr;
  if (!Template)
    return {};
  return std::as_const(*Template->getTemplateParameters()).asArray();
}

SmallVector<const NamedDecl *>
unnamedParametersAround(const LambdaExpr *Lambda) {
  const FunctionDecl *Owner = enclosingFunction(Lambda->getLambdaClass());
  while (Owner && isLambdaCallOperator(Owner))
    Owner = enclosingFunction(Owner);
  return to_vector(llvm::make_filter_range(
      templateParametersOf(Owner),
      [](const NamedDecl *Parameter) { return !Parameter->getIdentifier(); }));
}

const RawToken *constexprOf(const Unit &U, const LambdaExpr *Lambda) {
  const RawToken &Body = U.tokenAt(Lambda->getBody()->getBeginLoc());
  const RawToken &First = U.tokenAt(Lambda->getIntroducerRange().getEnd());
  if (&U.fileAt(First.Loc) != &U.fileAt(Body.Loc) ||
      First.Within != Body.Within)
    return nullptr;
  for (const RawToken *Token = &First; Token < &Body; ++Token)
    if (Token->is("constexpr") || Token->is("consteval"))
      return Token->Skipped ? nullptr : Token;
  return nullptr;
}

llvm::DenseSet<const CXXRecordDecl *> queriedOnHost(const Unit &U) {
  llvm::DenseSet<const CXXRecordDecl *> Queried;
  for (const auto &Call : U.nodes().statements<CXXOperatorCallExpr>())
    if (Call->getOperator() == OO_Call && Call.Function &&
        spaceOf(Call.Function) == Space::Host &&
        !Call.Function->isDependentContext() &&
        !isInstantiated(Call.Function) &&
        isUnevaluated(U.tokenAt(Call->getBeginLoc())))
      Queried.insert(Call->getArg(0)->getType()->getAsCXXRecordDecl());

  const DeclContext *Scope = U.ast().getTranslationUnitDecl();
  auto Find = [&](StringRef Name) {
    return Scope->lookup(&U.ast().Idents.get(Name));
  };
  for (StringRef Name : {"cuda", "std"})
    if (Scope = Find(Name).find_first<NamespaceDecl>(); !Scope)
      return Queried;
  for (StringRef Name : {"__invoke_of", "invoke_result"})
    if (const auto *Trait = Find(Name).find_first<ClassTemplateDecl>())
      for (const auto *Instance : Trait->specializations())
        if (const TemplateArgument &Callable = Instance->getTemplateArgs()[0];
            Instance->hasDefinition() &&
            Callable.getKind() == TemplateArgument::Type)
          Queried.insert(Callable.getAsType()->getAsCXXRecordDecl());
  return Queried;
}

llvm::DenseSet<const CXXRecordDecl *> queriedByNewerThrust(const Unit &U) {
  llvm::DenseSet<const CXXRecordDecl *> Queried;
  for (const NamedCall &Call : findCalls(U, [](StringRef Name) {
         return Name == "reduce" || Name == "transform_reduce" ||
                Name == "transform_inclusive_scan";
       })) {
    if (!Call.Callee || isDeviceOnly(nvccSpaceOf(Call.Where.Function)) ||
        !StringRef(Call.Callee->getQualifiedNameAsString())
             .starts_with("thrust::"))
      continue;
    // A scan does not ask it of the operator, which comes last.
    for (const Expr *Argument :
         ArrayRef(Call.Arguments).drop_back(Call.Name.ends_with("scan")))
      Queried.insert(Argument->getType()->getAsCXXRecordDecl());
  }
  return Queried;
}

/// nvcc names an extended lambda after the address of this function.
static StringRef ruleOfFunction(const FunctionDecl *Owner) {
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(Owner))
    return "is in a constructor or destructor";
  if (Owner->getDeclaredReturnType()->getContainedAutoType())
    return "is in a function with a deduced return type";
  if (isHiddenMember(Owner))
    return "is in a private or protected member function";
  if (patternOf(Owner)->getFriendObjectKind())
    return "is in a friend function that is defined in its class";
  if (!isInstantiated(Owner) && !Owner->isDependentContext() &&
      llvm::any_of(Owner->parameters(), [](const ParmVarDecl *Parameter) {
        return hasUnnameableType(TemplateArgument(Parameter->getType()));
      }))
    return "is in a function that takes a private type";
  if (const auto *Template = patternOf(Owner)->getDescribedFunctionTemplate()) {
    if (isInstantiated(Owner) &&
        hasPackBeforeEnd(*Template->getTemplateParameters()))
      return "is in a template that has a parameter after a pack";
    if (Template->isAbbreviated())
      return "is in a function that has an 'auto' parameter";
  }
  constexpr llvm::StringLiteral BadArgument =
      "is in a template that is instantiated with a local or private type";
  if (const auto *Arguments = Owner->getTemplateSpecializationArgs();
      Arguments && hasUnnameableType(Arguments->asArray()))
    return BadArgument;
  for (const DeclContext *Scope = Owner->getParent();
       const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
       Scope = Scope->getParent()) {
    if (Class->isLocalClass())
      return "is in a member of a local class";
    if (!Class->getIdentifier())
      return "is in a member of an unnamed class";
    if (isHiddenMember(Class))
      return "is in a member of a private or protected class";
    if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class);
        Instance && hasUnnameableType(Instance->getTemplateArgs().asArray()))
      return BadArgument;
  }
  return "";
}

static bool isWithinConstexprIf(const Unit &U, const Stmt *Node,
                                SourceLocation Loc) {
  if (!Node)
    return false;
  if (const auto *If = dyn_cast<IfStmt>(Node); If && If->isConstexpr())
    if (U.sources().isPointWithin(Loc, If->getRParenLoc(), If->getEndLoc()))
      return true;
  return llvm::any_of(Node->children(), [&](const Stmt *Child) {
    return isWithinConstexprIf(U, Child, Loc);
  });
}

static unsigned dimensionsOf(QualType Type) {
  const ArrayType *Array = Type->getAsArrayTypeUnsafe();
  return Array ? 1 + dimensionsOf(Array->getElementType()) : 0;
}

static StringRef ruleOfInitCapture(const VarDecl *Variable, Space Where) {
  if (Where == Space::HostDevice)
    return "is __host__ __device__ and has an init-capture";
  if (Variable->isParameterPack())
    return "has an init-capture of a pack";
  if (isInitializerList(Variable->getType()))
    return "has an init-capture of a std::initializer_list";
  if (const Expr *Value = Variable->getInit())
    if (const auto *Name = dyn_cast<DeclRefExpr>(Value->IgnoreParenImpCasts());
        Name && Name->getType()->isArrayType())
      return "has an init-capture of an array";
  return "";
}

static StringRef ruleOfCaptures(const Unit &U, const LambdaExpr *Lambda,
                                Space Where) {
  constexpr llvm::StringLiteral ByReference = "captures by reference";
  if (Lambda->getCaptureDefault() == LCD_ByRef)
    return ByReference;
  for (const LambdaCapture &Capture : Lambda->captures()) {
    const auto *Variable = Capture.capturesVariable()
                               ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                               : nullptr;
    if (!Variable)
      continue;
    if (Capture.getCaptureKind() == LCK_ByRef)
      return ByReference;
    if (StringRef Rule =
            Variable->isInitCapture() ? ruleOfInitCapture(Variable, Where) : "";
        !Rule.empty())
      return Rule;
    if (dimensionsOf(Variable->getType()) > 7)
      return "captures an array of more than seven dimensions";
    if (const auto *Parameter = dyn_cast<ParmVarDecl>(Variable))
      if (const auto *Owner =
              dyn_cast<FunctionDecl>(Parameter->getDeclContext()))
        if (llvm::any_of(patternOf(Owner)->parameters(),
                         [&](const ParmVarDecl *Written) {
                           return Written->isParameterPack() &&
                                  Written->getLocation() ==
                                      Parameter->getLocation();
                         }))
          return "captures an element of a parameter pack";
    if (hasUnnameableType(TemplateArgument(Variable->getType())))
      return "captures a variable of a local or private type, such as a plain "
             "lambda";
    if (Capture.isImplicit() &&
        isWithinConstexprIf(U, Lambda->getBody(), Capture.getLocation()))
      return "first captures a variable within 'if constexpr'";
  }
  return "";
}

StringRef brokenRule(const Unit &U, const LambdaExpr *Lambda, Space Where) {
  if (Lambda->isGenericLambda() && Where == Space::HostDevice)
    return "is both __host__ __device__ and generic";
  const FunctionDecl *Owner = enclosingFunction(Lambda->getLambdaClass());
  for (; Owner && isLambdaCallOperator(Owner);
       Owner = enclosingFunction(Owner)) {
    if (writtenSpaceOf(Owner) == Space::HostDevice)
      return "is within another extended lambda";
    if (cast<CXXMethodDecl>(Owner)->getParent()->isGenericLambda())
      return "is within a generic lambda";
  }
  if (!Owner)
    return "is within a lambda that is outside of any function";
  StringRef Rule = ruleOfFunction(Owner);
  return Rule.empty() ? ruleOfCaptures(U, Lambda, Where) : Rule;
}

} // namespace cuport

#include "spaces/LambdaRules.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {

void forEachTag(ArrayRef<TemplateArgument> Arguments,
                llvm::function_ref<void(const TagDecl *)> Visit) {
  llvm::SmallPtrSet<const TagDecl *, 8> Seen;
  SmallVector<TemplateArgument> Pending(Arguments);
  while (!Pending.empty()) {
    TemplateArgument Next = Pending.pop_back_val();
    if (Next.getKind() == TemplateArgument::Pack)
      llvm::append_range(Pending, Next.pack_elements());
    if (Next.getKind() != TemplateArgument::Type)
      continue;
    const Type *Named = Next.getAsType()->getBaseElementTypeUnsafe();
    if (QualType Pointee = Named->getPointeeType(); !Pointee.isNull())
      Pending.emplace_back(Pointee);
    const TagDecl *Tag = Named->getAsTagDecl();
    if (!Tag || !Seen.insert(Tag).second)
      continue;
    Visit(Tag);
    if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Tag))
      llvm::append_range(Pending, Instance->getTemplateArgs().asArray());
  }
}

bool isLocalToHost(const TagDecl *Tag) {
  const FunctionDecl *Owner = enclosingFunction(Tag);
  const auto *Class = dyn_cast<CXXRecordDecl>(Tag);
  return Owner && nvccSpaceOf(Owner) == Space::Host &&
         !(Class && Class->isLambda() &&
           writtenSpaceOf(Class->getLambdaCallOperator())
                   .value_or(Space::Host) != Space::Host);
}

static bool isHidden(const Decl *Member) {
  return Member->getAccess() == AS_private ||
         Member->getAccess() == AS_protected;
}

static bool hasUnnameableType(ArrayRef<TemplateArgument> Arguments) {
  bool Found = false;
  forEachTag(Arguments, [&](const TagDecl *Tag) {
    Found |= isLocalToHost(Tag) ||
             (isHidden(Tag) &&
              !Tag->getASTContext().getSourceManager().isInSystemHeader(
                  Tag->getLocation()));
  });
  return Found;
}

/// nvcc names an extended lambda after the address of this function.
static StringRef ruleOfFunction(const FunctionDecl *Owner) {
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(Owner))
    return "is in a constructor or destructor";
  if (Owner->getDeclaredReturnType()->getContainedAutoType())
    return "is in a function with a deduced return type";
  if (isHidden(Owner))
    return "is in a private or protected member function";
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
    if (isHidden(Class))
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
    if (Variable->isInitCapture() && Where == Space::HostDevice)
      return "is __host__ __device__ and has an init-capture";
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

// The members of RestrictedDeclaration that deal with variables.

#include "Source/Cuda/Annotations.h"
#include "Source/Rule.h"
#include "Source/Syntax/DeclarationHead.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"
#include "spaces/RestrictedDeclaration.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {

static Fix makeStatic(const Unit &U, const VarDecl *Variable) {
  const RawToken *Inline =
      findToken(DeclarationHead(U, Variable->getLocation()).tokens(), "inline");
  if (!Inline || Variable->getStorageClass() != SC_None ||
      !Variable->isFirstDecl() || Variable->getLocation().isMacroID() ||
      Variable->isExternC() || isa<VarTemplateSpecializationDecl>(Variable))
    return Fix(U);
  return Fix(U)
      .insertBefore(Inline->Loc, "static ")
      .reliesOn(Variable->getType().isConstant(U.ast()),
                "a build with -rdc then has one copy for each source file");
}

static bool isEmptyArray(const VarDecl *Variable) {
  const auto *Array =
      Variable->getASTContext().getAsConstantArrayType(Variable->getType());
  return Array && !Variable->hasExternalStorage() &&
         !Variable->getASTContext().getConstantArrayElementCount(Array);
}

constexpr llvm::StringLiteral EmptyArray =
    "an array on the device cannot have size zero";

void RestrictedDeclaration::checkGlobal(Unit &U, const VarDecl *Variable) {
  auto Refuse = [&](const Twine &Message) -> Hazard & {
    return refuse(Variable, Variable->getLocation(), Message);
  };
  if (Variable->isStaticDataMember()) {
    if (!memorySpaceOf(Variable)->isInherited())
      Refuse("a member cannot be __device__, __constant__ or __shared__; "
             "declare the variable at namespace scope");
    return;
  }
  if (isa<DecompositionDecl>(Variable))
    Refuse("a structured binding cannot be in device memory");
  if (const CXXRecordDecl *Class = Variable->getType()->getAsCXXRecordDecl();
      Class && Class->isLambda() && !Variable->getType().isConstQualified())
    Refuse("a device variable cannot hold a lambda; write a function");
  if (isEmptyArray(Variable) && U.language().CUDAIsDevice)
    Refuse(EmptyArray);
  if (const auto *Instance =
          dyn_cast<VarTemplateSpecializationDecl>(Variable)) {
    checkTemplateArguments(U, Instance, Instance->getTemplateArgs().asArray());
    return;
  }
  checkNamespaces(Variable);
  if (isRelocatable(U) || Variable->hasAttr<CUDASharedAttr>())
    return;
  if (Variable->isInlineSpecified() && Variable->isExternallyVisible())
    Refuse("without -rdc, an inline device variable needs internal linkage")
        .fix(makeStatic(U, Variable));
  // nvcc then takes each declaration, extern or not, for a static definition.
  if (const VarDecl *Earlier = Variable->getPreviousDecl();
      Earlier && !Earlier->isLocalVarDecl() && !Variable->isTemplated())
    Refuse("without -rdc, a device variable can be declared only once")
        .needs(Earlier->getLocation())
        .note(Earlier->getLocation(), "the other declaration");
}

static bool needsRunTimeValue(const VarDecl *Variable) {
  const Expr *Value = Variable->getInit();
  if (!Value || Value->isInstantiationDependent() ||
      Variable->hasConstantInitialization())
    return false;
  // Whether a default constructor is empty enough is clang's to say.
  const auto *Construction = dyn_cast<CXXConstructExpr>(Value);
  return !(Construction && !Construction->getNumArgs()) &&
         !Value->isConstantInitializer(Variable->getASTContext(),
                                       Variable->getType()->isReferenceType());
}

void RestrictedDeclaration::checkLocal(Unit &U, const VarDecl *Variable) {
  const FunctionDecl *Function = enclosingFunction(Variable);
  Space Where = nvccSpaceOf(Function);
  auto Refuse = [&](const Twine &Message) {
    if (!lostItsAnnotation(U, Function))
      needsAnnotations(refuse(Variable, Variable->getLocation(), Message),
                       Function);
  };
  if (!Function || Variable->hasExternalStorage())
    return;
  if (!U.language().CUDAIsDevice) {
    // A plain lambda is yet to get its annotation, if it is for a kernel.
    if (memorySpaceOf(Variable) && !isDeviceOnly(Where) &&
        !(Where == Space::Host && isLambdaCallOperator(Function)))
      Refuse("a function that is compiled for the host cannot declare a "
             "variable in device memory; put it under #ifdef __CUDA_ARCH__");
    return;
  }
  if (Where == Space::Host || Function->isDependentContext())
    return;
  if (Variable->getTSCSpec() != TSCS_unspecified)
    Refuse("a variable in device code cannot be thread_local");
  else if (Variable->isStaticLocal() && !Variable->hasAttr<CUDASharedAttr>() &&
           needsRunTimeValue(Variable))
    Refuse("a static variable in device code needs a constant initializer");
  else if (isEmptyArray(Variable))
    Refuse(EmptyArray);
}

/// For an element or a member, nvcc only warns.
void RestrictedDeclaration::checkAssignment(const Expr *Target) {
  const auto *Name = dyn_cast<DeclRefExpr>(Target->IgnoreParens());
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  if (Variable && isa_and_nonnull<CUDAConstantAttr>(memorySpaceOf(Variable)) &&
      Variable->getType()->isScalarType())
    refuse(Variable, Name->getLocation(),
           "the __constant__ variable '" + Variable->getName() +
               "' cannot be assigned; the host sets it with "
               "cudaMemcpyToSymbol");
}

/// The user's word for the annotation that \p Error is about.
static const RawToken &annotationAt(const CompilerError &Error, const Unit &U) {
  return U.tokenAt(U.nearestUserCode(Error.location()));
}

/// Whether it stands on a parameter or beside `__shared__`.
static bool isIgnoredByNvcc(const CompilerError &Error, const Unit &U) {
  const RawToken &Word = annotationAt(Error, U);
  if (Word.is("__device__") && spells(wordsAround(Word), "__shared__"))
    return true;
  return Word.Opener && Word.Opener->is("(") &&
         !llvm::is_contained({"for", "if", "while", "switch"},
                             Word.Opener->previous().Text) &&
         (Word.is("__device__") || Word.is("__constant__"));
}

void RestrictedDeclaration::checkVariables(Unit &U) {
  apply(onError({diag::err_cuda_nonstatic_constdev})
            .when(isIgnoredByNvcc)
            .needs(Feature::NvccLeniency)
            .say("a parameter or a __shared__ variable cannot be __device__ "
                 "or __constant__")
            .fix([](const CompilerError &Error, const Unit &U) {
              return Fix(U).remove(annotationAt(Error, U).Loc);
            }));

  for (const auto *Variable : U.nodes().declarations<VarDecl>()) {
    if (Variable->isInvalidDecl() || isa<ParmVarDecl>(Variable))
      continue;
    if (Variable->isLocalVarDecl())
      checkLocal(U, Variable);
    else if (memorySpaceOf(Variable))
      checkGlobal(U, Variable);
  }
  for (const auto &Binary : U.nodes().statements<BinaryOperator>())
    if (Binary->isAssignmentOp())
      checkAssignment(Binary->getLHS());
  for (const auto &Unary : U.nodes().statements<UnaryOperator>())
    if (Unary->isIncrementDecrementOp())
      checkAssignment(Unary->getSubExpr());
}

} // namespace cuport

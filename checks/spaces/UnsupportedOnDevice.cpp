#include "spaces/UnsupportedOnDevice.h"

#include "Source/Cuda/Annotations.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Constants.h"
#include "Source/Syntax/Statements.h"

#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace cuport {

bool isReadForDevice(const Unit &U, const FunctionDecl *Function) {
  return U.language().CUDAIsDevice && Function &&
         !Function->isDependentContext() &&
         nvccSpaceOf(Function) != Space::Host;
}

Hazard &UnsupportedOnDevice::refuse(const FunctionDecl *Function,
                                    SourceLocation Loc, const Twine &Message) {
  return needsAnnotations(report(Loc, Message, Feature::UnrestrictedDeviceCode),
                          Function);
}

/// Claims the errors \p Id within \p Range, and tells whether there are any.
static bool claimErrors(Unit &U, unsigned Id, SourceRange Range) {
  bool Found = false;
  for (const CompilerError &Error : U.errors().all())
    if (Error.id() == Id &&
        U.sources().isPointWithin(Error.location(), Range.getBegin(),
                                  Range.getEnd())) {
      U.errors().claim(Error);
      Found = true;
    }
  return Found;
}

/// For a `throw` that is a statement of its own, and ends its line.
static Fix trapOnDevice(const Unit &U, const Position &Throw) {
  SourceLocation Begin = Throw.Statement->getBeginLoc();
  const Position *Outer = Throw.Parent;
  if (Outer && isa<ExprWithCleanups>(Outer->Statement))
    Outer = Outer->Parent;
  if (!Outer || !isa<CompoundStmt, IfStmt, SwitchCase>(Outer->Statement) ||
      Begin.isMacroID() || nvccSpaceOf(Throw.Function) != Space::HostDevice)
    return Fix(U);
  const RawToken &First = U.tokenAt(Begin), &Last = endOfStatement(First);
  auto LineOf = [&](const RawToken &Token) {
    return U.sources().getSpellingLineNumber(Token.Loc);
  };
  if (!Last.is(";") || LineOf(Last) == LineOf(Last.next()))
    return Fix(U);

  Fix Repair(U);
  std::string Margin = U.indentation(Begin).str();
  bool SharesLine = LineOf(First.previous()) == LineOf(First);
  SourceLocation From =
      SharesLine ? First.previous().end()
                 : Begin.getLocWithOffset(-static_cast<int>(Margin.size()));
  if (StringRef(U.sources().getCharacterData(From),
                U.sources().getFileOffset(Begin) -
                    U.sources().getFileOffset(From))
          .contains('/'))
    return Repair;
  if (SharesLine)
    Margin += StringRef(Margin).contains('\t') ? "\t" : "  ";
  return Repair
      .replaceCharacters(From, Begin,
                         Twine(SharesLine ? "\n" : "") +
                             "#ifdef __CUDA_ARCH__\n" + Margin +
                             "__trap();\n#else\n" + Margin)
      .insertAfter(Last.Loc, "\n#endif");
}

void UnsupportedOnDevice::checkExceptions(Unit &U) {
  std::vector<Position> Sites;
  llvm::append_range(Sites, U.nodes().statements<CXXThrowExpr>());
  llvm::append_range(Sites, U.nodes().statements<CXXTryStmt>());
  if (Sites.empty())
    return;
  // In a template that it instantiates, nvcc objects even to a discarded one.
  llvm::DenseSet<const FunctionDecl *> Read;
  for (const auto *Function : U.nodes().declarations<FunctionDecl>())
    if (Function->doesThisDeclarationHaveABody() &&
        isReadForDevice(U, Function))
      Read.insert(patternOf(Function));

  for (const Position &Where : Sites) {
    if (nvccSpaceOf(Where.Function) == Space::Host ||
        isInstantiated(Where.Function))
      continue;
    SourceLocation Loc = Where.Statement->getBeginLoc();
    VariantSet Lacking;
    if (claimErrors(U, diag::err_cuda_device_exceptions, Loc))
      Lacking |= Feature::NvccLeniency;
    if (Read.contains(Where.Function))
      Lacking |= Feature::UnrestrictedDeviceCode;
    if (Lacking.empty())
      continue;
    needsAnnotations(
        report(Loc, "device code cannot throw or catch exceptions", Lacking),
        Where.Function)
        .fix(isa<CXXThrowExpr>(Where.Statement) ? trapOnDevice(U, Where)
                                                : Fix(U));
  }
}

/// \p Type without its pointers, references and arrays.
static const Type *innermost(QualType Type) {
  const clang::Type *Inner = Type->getBaseElementTypeUnsafe();
  QualType Pointee = Inner->getPointeeType();
  return Pointee.isNull() ? Inner : innermost(Pointee);
}

void UnsupportedOnDevice::checkVariable(Unit &U, const VarDecl *Variable,
                                        DeviceCode &Device) {
  const FunctionDecl *Function = enclosingFunction(Variable);
  if (nvccSpaceOf(Function) == Space::Host)
    return;
  bool IsRead = isReadForDevice(U, Function);
  SourceLocation Loc = Variable->getLocation();
  if (Variable->getType()->isVariablyModifiedType() &&
      !isa<ParmVarDecl>(Variable)) {
    // nvcc folds more lengths than clang does.
    const auto *Array = U.ast().getAsVariableArrayType(Variable->getType());
    const Expr *Length = Array ? Array->getSizeExpr() : nullptr;
    if (Length &&
        (Length->isInstantiationDependent() || Length->isEvaluatable(U.ast())))
      return;
    VariantSet Lacking;
    if (claimErrors(U, diag::err_cuda_vla, Variable->getSourceRange()))
      Lacking |= Feature::NvccLeniency;
    if (IsRead)
      Lacking |= Feature::UnrestrictedDeviceCode;
    if (!Lacking.empty())
      needsAnnotations(report(Loc,
                              "an array in device code needs a constant length",
                              Lacking),
                       Function);
  }
  if (!IsRead || !Function->doesThisDeclarationHaveABody() ||
      isInstantiated(Function))
    return;
  const Type *Element = innermost(Variable->getType());
  if (Element->isVectorType() && !Element->isExtVectorType())
    refuse(Function, Loc,
           "device code cannot use GNU vector types; use one such as float4");
  else if ((Variable->getType()->isFloat16Type() ||
            Variable->getType()->isBFloat16Type()) &&
           Variable->isReferenced() && Device.contains(Function))
    refuse(Function, Loc,
           "device code cannot use _Float16 or __bf16; use __half or "
           "__nv_bfloat16");
}

/// The plain `virtual ~X() = default` that destroying a \p Class runs, if no
/// annotated destructor lies between.
static const CXXDestructorDecl *hostDestructorOf(const CXXRecordDecl *Class,
                                                 bool LookInBases) {
  const CXXDestructorDecl *Own =
      Class && Class->hasDefinition() ? Class->getDestructor() : nullptr;
  if (!Own || !Own->isVirtual())
    return nullptr;
  if (!Own->isImplicit() && !writtenSpaceOf(Own) &&
      Own->getFirstDecl()->isDefaulted())
    return Own;
  if (LookInBases)
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const CXXDestructorDecl *Found =
              hostDestructorOf(Base.getType()->getAsCXXRecordDecl(), true))
        return Found;
  return nullptr;
}

void UnsupportedOnDevice::checkVirtualDestructors(Unit &U, DeviceCode &Device) {
  // Where a generated function makes the call, nvcc only warns.
  bool WarningsFail = U.builtByNvcc() && U.preprocessor().isMacroDefined(
                                             "__cuport_deprecation_fails");
  auto Destroy = [&](QualType Type, const FunctionDecl *Function,
                     SourceLocation Loc) {
    if (!isReadForDevice(U, Function) ||
        !(WarningsFail || isDeviceOnly(nvccSpaceOf(Function))))
      return;
    const CXXDestructorDecl *Destructor =
        hostDestructorOf(Type->getAsCXXRecordDecl(), WarningsFail);
    if (Destructor && U.isUserCode(Destructor->getLocation()) &&
        !lostItsAnnotation(U, Destructor) && Device.contains(Function))
      report(Destructor->getLocation(),
             "a defaulted virtual destructor is a host function unless it is "
             "annotated, and device code runs this one",
             Feature::DefaultedVirtualDestructorOnDevice)
          .needs(Loc)
          .note(Loc, "the object");
  };
  for (const auto *Variable : U.nodes().declarations<VarDecl>())
    if (Variable->isLocalVarDecl() && Variable->hasLocalStorage())
      Destroy(Variable->getType(), enclosingFunction(Variable),
              Variable->getLocation());
  for (const auto &Temporary : U.nodes().statements<CXXBindTemporaryExpr>())
    Destroy(Temporary->getType(), Temporary.Function, Temporary->getBeginLoc());
}

/// The expressions of the user's files that must be constant.
static std::vector<const Expr *> constantExpressions(const Unit &U) {
  std::vector<const Expr *> Found;
  auto AddArguments = [&](ArrayRef<TemplateArgumentLoc> Arguments) {
    for (const TemplateArgumentLoc &Argument : Arguments)
      if (Argument.getArgument().getKind() == TemplateArgument::Expression)
        Found.push_back(Argument.getSourceExpression());
  };
  const NodeIndex &Nodes = U.nodes();
  for (auto Use : Nodes.types<TemplateSpecializationTypeLoc>())
    for (unsigned I = 0; I < Use.getNumArgs(); ++I)
      AddArguments(Use.getArgLoc(I));
  for (const auto &Name : Nodes.statements<DeclRefExpr>())
    AddArguments(Name->template_arguments());
  for (const auto &Member : Nodes.statements<MemberExpr>())
    AddArguments(Member->template_arguments());
  for (auto Array : Nodes.types<ConstantArrayTypeLoc>())
    Found.push_back(Array.getSizeExpr());
  for (const auto *Variable : Nodes.declarations<VarDecl>())
    if (Variable->isConstexpr() || memorySpaceOf(Variable) ||
        (Variable->isStaticDataMember() && !Variable->isOutOfLine() &&
         !Variable->isInline()))
      Found.push_back(Variable->getInit());
  for (const auto *Assertion : Nodes.declarations<StaticAssertDecl>())
    Found.push_back(Assertion->getAssertExpr());
  for (const auto *Enumerator : Nodes.declarations<EnumConstantDecl>())
    Found.push_back(Enumerator->getInitExpr());
  for (const auto *Function : Nodes.declarations<FunctionDecl>())
    if (const auto *Bounds = Function->getAttr<CUDALaunchBoundsAttr>())
      llvm::append_values(Found, Bounds->getMaxThreads(),
                          Bounds->getMinBlocks());
  for (const auto &Case : Nodes.statements<CaseStmt>())
    Found.push_back(Case->getLHS());
  for (const auto &If : Nodes.statements<IfStmt>())
    if (If->isConstexpr())
      Found.push_back(If->getCond());
  for (const auto &Loop : Nodes.statements<AttributedStmt>())
    for (const Attr *Attribute : Loop->getAttrs())
      if (const auto *Hint = dyn_cast<LoopHintAttr>(Attribute))
        Found.push_back(Hint->getValue());
  // Device code can read a host constant only if it is one.
  for (const auto &Name : Nodes.statements<DeclRefExpr>())
    if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
        Variable && Variable->isFileVarDecl() &&
        U.isUserCode(Variable->getLocation()) &&
        isReadForDevice(U, Name.Function))
      Found.push_back(Name.get());
  return Found;
}

/// It is a constant in clang's headers, and a register in nvcc.
void UnsupportedOnDevice::checkWarpSize(Unit &U) {
  auto IsWarpSize = [&](const ValueDecl *Named) {
    return Named->getIdentifier() && Named->getName() == "warpSize" &&
           Named->getDeclContext()->isTranslationUnit() &&
           !U.isUserCode(Named->getLocation());
  };
  if (llvm::none_of(U.nodes().statements<DeclRefExpr>(), [&](const auto &Name) {
        return IsWarpSize(Name->getDecl());
      }))
    return;
  for (const Expr *Constant : constantExpressions(U)) {
    if (!Constant || Constant->isInstantiationDependent())
      continue;
    for (const DeclRefExpr *Name : sourcesOfConstant(Constant, IsWarpSize))
      report(Name->getLocation(),
             "'warpSize' is no constant in nvcc, and one is needed",
             Feature::UnrestrictedDeviceCode)
          .needs(Constant->getBeginLoc())
          .fix(Fix(U)
                   .replace(Name->getSourceRange(), "32")
                   .reliesOn(notBuiltAs(U, OtherBuild::Hip, Name->getLocation(),
                                        "a fixed warp size")));
  }
}

void UnsupportedOnDevice::analyze(Unit &U) {
  DeviceCode Device(U);
  checkExceptions(U);
  for (const auto *Variable : U.nodes().declarations<VarDecl>())
    checkVariable(U, Variable, Device);
  checkWarpSize(U);
  if (!U.language().CUDAIsDevice)
    return;

  auto RefuseAll = [&](const auto &Sites, StringRef What) {
    for (const Position &Where : Sites)
      if (isReadForDevice(U, Where.Function))
        refuse(Where.Function, Where.Statement->getBeginLoc(),
               "device code cannot use " + What);
  };
  RefuseAll(U.nodes().statements<CXXTypeidExpr>(), "typeid");
  RefuseAll(U.nodes().statements<CXXDynamicCastExpr>(), "dynamic_cast");
  RefuseAll(U.nodes().statements<AddrLabelExpr>(), "the address of a label");
  RefuseAll(U.nodes().statements<CoroutineBodyStmt>(), "coroutines");
  RefuseAll(U.nodes().statements<ExtVectorElementExpr>(), "clang's vectors");
  checkVirtualDestructors(U, Device);
  checkBuiltins(U, Device);
  checkPrintf(U, Device);
}

CUPORT_DEFINE_CHECK(UnsupportedOnDevice)

} // namespace cuport

#include "Source/Cuda/DeviceCode.h"

using namespace clang;

namespace cuport {

static const FunctionDecl *destructorOf(QualType Type) {
  const CXXRecordDecl *Class =
      Type.isNull() ? nullptr
                    : Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() ? Class->getDestructor() : nullptr;
}

void forEachCallee(const Stmt *Node,
                   llvm::function_ref<void(const FunctionDecl *)> Visit) {
  auto Offer = [&](const Decl *Named) {
    if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Named))
      Visit(Function);
  };
  if (const auto *Reference = dyn_cast<DeclRefExpr>(Node)) {
    Offer(Reference->getDecl());
  } else if (const auto *Member = dyn_cast<MemberExpr>(Node)) {
    Offer(Member->getMemberDecl());
  } else if (const auto *Construction = dyn_cast<CXXConstructExpr>(Node)) {
    Offer(Construction->getConstructor());
  } else if (const auto *Inherited = dyn_cast<CXXInheritedCtorInitExpr>(Node)) {
    Offer(Inherited->getConstructor());
  } else if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(Node)) {
    Offer(Temporary->getTemporary()->getDestructor());
  } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(Node)) {
    Offer(destructorOf(Delete->getDestroyedType()));
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(Node)) {
    for (const Decl *Declared : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declared))
        Offer(destructorOf(Variable->getType()));
  }
}

SmallVector<const Stmt *> codeOf(const FunctionDecl *Definition) {
  SmallVector<const Stmt *> Code{Definition->getBody()};
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      Code.push_back(Initializer->getInit());
  return Code;
}

bool DeviceCode::contains(const FunctionDecl *Function) {
  compute();
  return DeviceFunctions.contains(Function->getCanonicalDecl());
}

bool DeviceCode::runs(const Expr *Node) {
  compute();
  return Evaluated.contains(Node);
}

bool DeviceCode::isUsedOnHost(const FunctionDecl *Function) {
  compute();
  return HostFunctions.contains(Function->getCanonicalDecl());
}

ArrayRef<const FunctionDecl *> DeviceCode::kernels() {
  compute();
  return Kernels;
}

void DeviceCode::compute() {
  if (std::exchange(IsComputed, true))
    return;
  for (const auto *Function : U.nodes().declarations<FunctionDecl>()) {
    if (!Function->doesThisDeclarationHaveABody() ||
        Function->isDependentContext() || Function->isInvalidDecl())
      continue;
    Space Where = nvccSpaceOf(Function);
    if (Where == Space::Host && !enclosingFunction(Function))
      reach(Function, false);
    else if (Where == Space::Kernel ||
             (Where != Space::Host && !Function->isInlined() &&
              Function->isExternallyVisible() &&
              Function->getTemplateSpecializationKind() !=
                  TSK_ImplicitInstantiation))
      reach(Function, true);
  }
  while (!Pending.empty()) {
    auto [Definition, OnDevice] = Pending.back();
    Pending.pop_back();
    for (const Stmt *Code : codeOf(Definition))
      walk(Code, OnDevice);
  }
}

void DeviceCode::reach(const FunctionDecl *Function, bool OnDevice) {
  Space Where = spaceOf(Function);
  OnDevice |= Where == Space::Kernel;
  if (Where == (OnDevice ? Space::Host : Space::Device) ||
      !(OnDevice ? DeviceFunctions : HostFunctions)
           .insert(Function->getCanonicalDecl())
           .second)
    return;
  if (Where == Space::Kernel)
    Kernels.push_back(Function);
  if (const FunctionDecl *Definition = nullptr;
      Function->hasBody(Definition) && !Definition->isDependentContext())
    Pending.emplace_back(Definition, OnDevice);

  // Constructing an object stores its vtable, which names these.
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function))
    for (const CXXMethodDecl *Method : Constructor->getParent()->methods())
      if (Method->isVirtual())
        reach(Method, OnDevice);
}

bool DeviceCode::isFolded(const Stmt *Node) const {
  if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, ConstantExpr>(Node))
    return true;
  auto IsConstant = [&](const Expr *Value) {
    return Value && !Value->isInstantiationDependent() &&
           Value->isEvaluatable(U.ast());
  };
  if (const auto *Declarations = dyn_cast<DeclStmt>(Node))
    return llvm::all_of(Declarations->decls(), [&](const Decl *Declared) {
      const auto *Variable = dyn_cast<VarDecl>(Declared);
      return !Variable || Variable->isConstexpr() ||
             (Variable->getType().isConstQualified() &&
              Variable->getType()->isArithmeticType() &&
              IsConstant(Variable->getInit()));
    });
  const FunctionDecl *Callee = nullptr;
  if (const auto *Call = dyn_cast<CallExpr>(Node))
    Callee = Call->getDirectCallee();
  else if (const auto *Construction = dyn_cast<CXXConstructExpr>(Node))
    Callee = Construction->getConstructor();
  const auto *Method = dyn_cast_or_null<CXXConstructorDecl>(Callee);
  return Callee && Callee->isConstexpr() &&
         !(Method && Method->getParent()->isPolymorphic()) &&
         IsConstant(cast<Expr>(Node));
}

/// The part of \p Node that is compiled, when a constant picks one; or \p Node.
const Stmt *DeviceCode::chosenBranch(const Stmt *Node) const {
  if (const auto *If = dyn_cast<IfStmt>(Node);
      If && If->isConstexpr() && !If->getInit())
    return If->getNondiscardedCase(U.ast()).value_or(nullptr);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Node))
    if (bool Value = false;
        !Choice->isInstantiationDependent() &&
        Choice->getCond()->isIntegerConstantExpr(U.ast()) &&
        Choice->getCond()->EvaluateAsBooleanCondition(Value, U.ast()))
      return Value ? Choice->getTrueExpr() : Choice->getFalseExpr();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Node))
    return Default->getExpr();
  return Node;
}

void DeviceCode::walk(const Stmt *Root, bool OnDevice) {
  SmallVector<const Stmt *> Stack{Root};
  while (!Stack.empty()) {
    const Stmt *Node = Stack.pop_back_val();
    if (!Node || (OnDevice && isFolded(Node)))
      continue;
    if (const Stmt *Chosen = OnDevice ? chosenBranch(Node) : Node;
        Chosen != Node) {
      Stack.push_back(Chosen);
      continue;
    }
    if (OnDevice &&
        isa<DeclRefExpr, MemberExpr, CallExpr, CXXConstructExpr>(Node))
      Evaluated.insert(cast<Expr>(Node));
    forEachCallee(Node,
                  [&](const FunctionDecl *Callee) { reach(Callee, OnDevice); });
    // A lambda's body runs where it is called.
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Node))
      llvm::append_range(Stack, Lambda->capture_inits());
    else
      llvm::append_range(Stack, Node->children());
  }
}

} // namespace cuport

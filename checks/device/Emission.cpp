#include "device/Emission.h"

#include "Source/Syntax/DeclarationTokens.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace cuport {

VariantMask Emission::sameArchitecture() const {
  return Who.maskOf([&](const Variant &Each) {
    return Each.Which == Side::Device && Each.Arch == U.View->Arch;
  });
}

VariantMask Emission::replacing(StringRef Name) {
  if (!SkippedNames) {
    SkippedNames.emplace();
    for (const LexedFile *File : llvm::make_first_range(Who.files())) {
      bool WasRead = llvm::is_contained(U.log().Files, File->id());
      for (const RawToken &Token : File->tokens())
        if ((Token.Skipped || !WasRead) && Token.isIdentifier() &&
            (Token.is("operator") || looksDeclared(Token)))
          (*SkippedNames)[Token.is("operator")
                              ? (Token.Text + Token.next().Text).str()
                              : Token.Text.str()] |= Who.compiling(Token.Loc);
    }
  }
  VariantMask Some = Who.defining(Name);
  Some |= SkippedNames->lookup(Name);
  return Some;
}

/// The function that \p Node calls through a constant pointer, or null.
static const FunctionDecl *constantCallee(const Stmt *Node, const Unit &U) {
  const auto *Call = dyn_cast<CallExpr>(Node);
  Expr::EvalResult Target;
  if (!Call || Call->getDirectCallee() || Call->isInstantiationDependent() ||
      !Call->getCallee()->getType()->isFunctionPointerType() ||
      !Call->getCallee()->EvaluateAsRValue(Target, U.ast()) ||
      !Target.Val.isLValue())
    return nullptr;
  return dyn_cast_or_null<FunctionDecl>(
      Target.Val.getLValueBase().dyn_cast<const ValueDecl *>());
}

ArrayRef<Position> Emission::callersOf(const FunctionDecl *Function) {
  if (!Callers) {
    Callers.emplace();
    for (const Site<Stmt> &Node : U.nodes().statements<Stmt>()) {
      const auto *Variable = dyn_cast_or_null<VarDecl>(Node.Declaration);
      if (!Node.Function || Node.Function->isDependentContext() ||
          (Variable && Variable->isConstexpr()))
        continue;
      auto Add = [&](const FunctionDecl *Callee) {
        (*Callers)[Callee->getCanonicalDecl()].push_back(Node);
      };
      forEachCallee(Node.Statement, Add);
      if (const FunctionDecl *Callee = constantCallee(Node.Statement, U))
        Add(Callee);
    }
  }
  auto Found = Callers->find(Function->getCanonicalDecl());
  return Found == Callers->end() ? ArrayRef<Position>()
                                 : ArrayRef(Found->second);
}

VariantMask Emission::emittingByItself(const FunctionDecl *Function) {
  if (spaceOf(Function) == Space::Kernel)
    return all();
  // nvcc drops an unused function unless another file can call it.
  if (Device.contains(Function) && !Function->isInlined() &&
      Function->isExternallyVisible() &&
      Function->getTemplateSpecializationKind() != TSK_ImplicitInstantiation)
    return Who.maskOf([&](const Variant &Each) {
      return Each.Chain.Compiler == Driver::Clang ||
             U.language().GPURelocatableDeviceCode;
    });
  if (!Device.contains(Function) ||
      llvm::any_of(callersOf(Function), [&](const Position &Call) {
        return Device.contains(Call.Function);
      }))
    return none();

  // A library calls it, or a table of virtual functions holds it.
  if (const FunctionDecl *Outer = enclosingFunction(Function);
      Outer && Device.contains(Outer))
    return sameArchitecture() & emitting(Outer);
  return isInstantiated(Function) ? sameArchitecture() : all();
}

/// The call that \p Callee is the name in, with its arguments; else itself.
static const Stmt *callAround(const Position &Callee) {
  const Position *At = Callee.Parent;
  while (At && isa<ImplicitCastExpr, ParenExpr>(At->Statement))
    At = At->Parent;
  return At && isa<CallExpr>(At->Statement) ? At->Statement : Callee.Statement;
}

VariantMask Emission::emitting(const FunctionDecl *Function) {
  // A recursive call adds nothing.
  auto [Known, IsNew] = Emitters.try_emplace(Function, none());
  if (!IsNew || spaceOf(Function) == Space::Host)
    return Known->second;
  VariantMask Some = emittingByItself(Function);
  for (const Position &Call : callersOf(Function)) {
    if (Some.all())
      break;
    if (VariantMask More = without(emitting(Call), Some); More.any())
      Some |= without(More & alike(callAround(Call)),
                      replacing(Function->getNameAsString()));
  }
  return Known->second = Some;
}

VariantMask Emission::emitting(const Position &Where) {
  if (!Where.Function || Where.Function->isDependentContext())
    return none();
  VariantMask Some = emitting(Where.Function);
  return Some.none() ? Some : Some & arriving(Where);
}

VariantMask Emission::analysing(const Position &Where) {
  if (!Where.Function || Where.Function->isDependentContext())
    return none();
  if (isInstantiated(Where.Function) || !isWrittenForDevice(Where.Function))
    return emitting(Where) & alike(Where.Statement);
  return alikeInPlace(Where.Statement->getBeginLoc()) & alike(Where.Statement);
}

VariantMask Emission::arriving(const Position &Where) {
  VariantMask Some =
      alikeInPlace(Where.Statement->getBeginLoc()) & Who.instantiating(Where);
  for (const Position *At = &Where; At->Parent && Some.any(); At = At->Parent)
    Some &= entering(At->Statement, At->Parent->Statement);
  return Some.none() ? Some : Some & passingSkippedExits(Where);
}

VariantMask Emission::allowing(const Expr *Condition, bool Value) {
  if (!Condition)
    return all();
  bool Known = false;
  if (Condition->isValueDependent() ||
      (Condition->EvaluateAsBooleanCondition(Known, U.ast()) && Known != Value))
    return none();
  return alike(Condition);
}

/// Whether the statements after \p Code are not reached through it.
static bool leaves(const Stmt *Code) {
  if (const auto *Block = dyn_cast_or_null<CompoundStmt>(Code))
    return llvm::any_of(Block->body(), leaves);
  return isa_and_nonnull<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt>(Code);
}

VariantMask Emission::entering(const Stmt *Child, const Stmt *Parent) {
  if (const auto *If = dyn_cast<IfStmt>(Parent);
      If && (Child == If->getThen() || Child == If->getElse()))
    return allowing(If->getCond(), Child == If->getThen());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Parent);
      Choice && Child != Choice->getCond())
    return allowing(Choice->getCond(), Child == Choice->getTrueExpr());
  if (const auto *Logic = dyn_cast<BinaryOperator>(Parent);
      Logic && Logic->isLogicalOp() && Child == Logic->getRHS())
    return allowing(Logic->getLHS(), Logic->getOpcode() == BO_LAnd);
  if (const auto *Loop = dyn_cast<ForStmt>(Parent))
    return allowing(Loop->getCond(), true);
  if (const auto *Loop = dyn_cast<WhileStmt>(Parent))
    return allowing(Loop->getCond(), true);
  // Which case a constant picks is not worked out.
  if (const auto *Switch = dyn_cast<SwitchStmt>(Parent))
    return Switch->getCond()->isValueDependent() ||
                   Switch->getCond()->isEvaluatable(U.ast())
               ? none()
               : alike(Switch->getCond());
  if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, ConstantExpr>(Parent))
    return none();

  VariantMask Some = all();
  if (const auto *Block = dyn_cast<CompoundStmt>(Parent))
    for (const Stmt *Earlier : Block->body()) {
      if (Earlier == Child)
        break;
      const auto *If = dyn_cast<IfStmt>(Earlier);
      if (isa<SwitchCase, LabelStmt>(Earlier))
        Some = all();
      else if (leaves(Earlier))
        Some = none();
      else if (If && leaves(If->getThen()))
        Some &= allowing(If->getCond(), false);
      else if (If && leaves(If->getElse()))
        Some &= allowing(If->getCond(), true);
    }
  return isa<SwitchCase, LabelStmt>(Child) ? all() : Some;
}

VariantMask Emission::passingSkippedExits(const Position &Where) {
  const SourceManager &SM = U.sources();
  const Stmt *Body = Where.Function->getBody();
  SourceLocation End = SM.getExpansionLoc(Where.Statement->getBeginLoc());
  SourceLocation Begin = Body ? SM.getExpansionLoc(Body->getBeginLoc()) : End;
  VariantMask Some = all();
  if (!U.isUserCode(End) || SM.getFileID(Begin) != SM.getFileID(End))
    return Some;
  for (const RawToken &Token :
       ArrayRef(&U.tokenAt(std::min(Begin, End)), &U.tokenAt(End)))
    if (Token.Skipped && (Token.is("return") || Token.is("__trap") ||
                          Token.is("__builtin_unreachable")))
      Some.reset(Who.compiling(Token.Loc));
  return Some;
}

} // namespace cuport

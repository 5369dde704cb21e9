#include "lookup/LateOverloads.h"

#include "Source/Cuda/ExecutionSpace.h"

#include "clang/AST/ASTLambda.h"
#include "clang/Sema/Overload.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace cuport {

static void lookUpIn(const DeclContext *Scope, DeclarationName Name,
                     llvm::SmallPtrSetImpl<const DeclContext *> &Seen,
                     std::vector<NamedDecl *> &Found) {
  if (!Seen.insert(Scope->getPrimaryContext()).second)
    return;
  for (NamedDecl *Candidate : Scope->lookup(Name))
    if (!Candidate->isInvalidDecl() && !Candidate->isLocalExternDecl() &&
        Candidate->getFriendObjectKind() != Decl::FOK_Undeclared)
      Found.push_back(Candidate->getUnderlyingDecl());
  for (const UsingDirectiveDecl *Using : Scope->using_directives())
    if (Using->getNominatedNamespace()->isAnonymousNamespace() || Found.empty())
      lookUpIn(Using->getNominatedNamespace(), Name, Seen, Found);
}

std::vector<NamedDecl *> lookUpAtEnd(const DeclContext *Scope,
                                     DeclarationName Name) {
  llvm::SmallPtrSet<const DeclContext *, 8> Seen;
  std::vector<NamedDecl *> Found;
  for (; Scope && Name && Found.empty(); Scope = Scope->getParent())
    if (Scope->isFileContext())
      lookUpIn(Scope, Name, Seen, Found);
  return Found;
}

namespace {

class LateResolver {
public:
  explicit LateResolver(Unit &U) : U(U) {
    for (const auto *Function : U.nodes().declarations<FunctionDecl>())
      if (Function->isFirstDecl() && !Function->isTemplateInstantiation() &&
          Function->getLexicalDeclContext()
              ->getRedeclContext()
              ->isFileContext() &&
          !isa<CXXMethodDecl>(Function))
        LastDeclared[Function->getDeclName()] = Function->getLocation();
  }

  void resolveOperator(const Position &At, OverloadedOperatorKind Operator,
                       SourceLocation Where, ArrayRef<const Expr *> Operands,
                       const FunctionDecl *Chosen) {
    if (Operator != OO_None && Operator != OO_Call &&
        Operator != OO_Subscript && Operator != OO_Equal &&
        Operator != OO_Arrow)
      resolve(At, At.Function,
              U.ast().DeclarationNames.getCXXOperatorName(Operator), Where,
              Operands, Chosen);
  }
  void resolve(const Position &At, const DeclContext *Scope,
               DeclarationName Name, SourceLocation Where,
               ArrayRef<const Expr *> Arguments, const FunctionDecl *Chosen);

  std::vector<DivergentCall> Found;

private:
  bool isAfter(const Decl *Candidate, SourceLocation Where) const {
    return U.sources().isBeforeInTranslationUnit(
        Where, Candidate->getCanonicalDecl()->getLocation());
  }
  const FunctionDecl *best(const FunctionDecl *Caller, DeclarationName Name,
                           SourceLocation Where,
                           ArrayRef<NamedDecl *> Candidates,
                           ArrayRef<Expr *> Arguments,
                           const FunctionDecl *Chosen);

  Unit &U;
  /// A quick way to rule out nearly every call.
  llvm::DenseMap<DeclarationName, SourceLocation> LastDeclared;
};

} // namespace

/// \p Argument before it was converted to suit the function that clang chose.
static Expr *asWritten(const Expr *Argument) {
  for (const Expr *Before = nullptr; Before != Argument;) {
    Before = std::exchange(Argument, Argument->IgnoreImplicit());
    if (const auto *Built = dyn_cast<CXXConstructExpr>(Argument)) {
      if (!isa<CXXTemporaryObjectExpr>(Built) && Built->getNumArgs() &&
          Built->getParenOrBraceRange().isInvalid())
        Argument = Built->getArg(0);
    } else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(Argument)) {
      const Expr *Object = Call->getImplicitObjectArgument();
      if (isa_and_nonnull<CXXConversionDecl>(Call->getMethodDecl()) &&
          Object->getSourceRange() == Call->getSourceRange())
        Argument = Object;
    }
  }
  return const_cast<Expr *>(Argument);
}

const FunctionDecl *
LateResolver::best(const FunctionDecl *Caller, DeclarationName Name,
                   SourceLocation Where, ArrayRef<NamedDecl *> Candidates,
                   ArrayRef<Expr *> Arguments, const FunctionDecl *Chosen) {
  Sema &S = U.sema();
  Sema::ContextRAII InCaller(S, const_cast<FunctionDecl *>(Caller));
  OverloadedOperatorKind Operator = Name.getCXXOverloadedOperator();
  OverloadCandidateSet Set(Where, Operator ? OverloadCandidateSet::CSK_Operator
                                           : OverloadCandidateSet::CSK_Normal);
  UnresolvedSet<8> Functions;
  for (NamedDecl *Candidate : Candidates)
    if (Candidate->getAsFunction())
      Functions.addDecl(Candidate);
  if (Chosen && !isa<CXXMethodDecl>(Chosen)) {
    NamedDecl *Template = Chosen->getPrimaryTemplate();
    Functions.addDecl(Template ? Template : const_cast<FunctionDecl *>(Chosen));
  }
  S.AddFunctionCandidates(Functions, Arguments, Set);
  if (Operator) {
    S.AddMemberOperatorCandidates(Operator, Where, Arguments, Set);
    S.AddBuiltinOperatorCandidates(Operator, Where, Arguments, Set);
  }
  OverloadCandidateSet::iterator Winner;
  return Set.BestViableFunction(S, Where, Winner) == OR_Success
             ? Winner->Function
             : nullptr;
}

void LateResolver::resolve(const Position &At, const DeclContext *Scope,
                           DeclarationName Name, SourceLocation Where,
                           ArrayRef<const Expr *> Arguments,
                           const FunctionDecl *Chosen) {
  SourceLocation Last = LastDeclared.lookup(Name);
  if (Last.isInvalid() || !At.Function || Where.isInvalid())
    return;
  std::vector<Expr *> Written;
  for (const Expr *Argument : Arguments)
    if (!isa<CXXDefaultArgExpr>(Argument))
      Written.push_back(asWritten(Argument));
  bool CanOverload =
      Name.isIdentifier() || llvm::any_of(Written, [](const Expr *Operand) {
        return Operand->getType()->isOverloadableType();
      });
  // Host code goes to the host compiler, which agrees with clang.
  if (!CanOverload || At.Function->isDependentContext() ||
      !isInstantiated(At.Function) || spaceOf(At.Function) == Space::Host ||
      llvm::any_of(Written, std::mem_fn(&Expr::containsErrors)) ||
      !U.sources().isBeforeInTranslationUnit(Where, Last))
    return;
  std::vector<NamedDecl *> Candidates = lookUpAtEnd(Scope, Name);
  if (llvm::none_of(Candidates, [&](const NamedDecl *Candidate) {
        return isAfter(Candidate, Where);
      }))
    return;
  const FunctionDecl *Winner =
      best(At.Function, Name, Where, Candidates, Written, Chosen);
  if (Winner && !declaresSameEntity(Winner, Chosen) &&
      !isa<CXXMethodDecl>(Winner) &&
      isAfter(Winner->getPrimaryTemplate()
                  ? cast<Decl>(Winner->getPrimaryTemplate())
                  : Winner,
              Where))
    Found.push_back({Where, At.Function, Winner, Chosen});
}

static bool isInGenericLambdaOfTemplate(const FunctionDecl *Function) {
  for (const DeclContext *Scope = Function; Scope; Scope = Scope->getParent())
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Scope))
      if (isGenericLambdaCallOperatorSpecialization(Method))
        if (const auto *Outer =
                dyn_cast<FunctionDecl>(Method->getParent()->getParent()))
          return isInstantiated(Outer);
  return false;
}

std::vector<DivergentCall> findDivergentCalls(Unit &U) {
  LateResolver Resolver(U);
  // Trying a candidate that clang never saw may well give errors.
  DiagnosticsEngine &Engine = U.preprocessor().getDiagnostics();
  bool WasSilent = Engine.getSuppressAllDiagnostics();
  Engine.setSuppressAllDiagnostics(true);

  for (const auto &Call : U.nodes().statements<CallExpr>()) {
    const FunctionDecl *Chosen = Call->getDirectCallee();
    ArrayRef<const Expr *> Arguments(Call->getArgs(), Call->getNumArgs());
    if (!Chosen)
      continue;
    if (const auto *Use = dyn_cast<CXXOperatorCallExpr>(Call.get())) {
      Resolver.resolveOperator(Call, Use->getOperator(), Use->getOperatorLoc(),
                               Arguments, Chosen);
      continue;
    }
    const auto *Name =
        dyn_cast<DeclRefExpr>(Call->getCallee()->IgnoreImplicit());
    if (Name && !isa<CXXMethodDecl>(Chosen) &&
        !Name->hasExplicitTemplateArgs() && Chosen->getIdentifier() &&
        isInGenericLambdaOfTemplate(Call.Function))
      Resolver.resolve(
          Call,
          Name->hasQualifier() ? Name->getFoundDecl()->getDeclContext()
                               : Call.Function,
          Chosen->getDeclName(), Name->getLocation(), Arguments, Chosen);
  }
  for (const auto &Use : U.nodes().statements<BinaryOperator>())
    if (!Use->isPtrMemOp())
      Resolver.resolveOperator(
          Use, BinaryOperator::getOverloadedOperator(Use->getOpcode()),
          Use->getOperatorLoc(), {Use->getLHS(), Use->getRHS()}, nullptr);
  for (const auto &Use : U.nodes().statements<UnaryOperator>())
    if (!Use->isPostfix())
      Resolver.resolveOperator(
          Use, UnaryOperator::getOverloadedOperator(Use->getOpcode()),
          Use->getOperatorLoc(), {Use->getSubExpr()}, nullptr);

  Engine.setSuppressAllDiagnostics(WasSilent);
  return std::move(Resolver.Found);
}

} // namespace cuport

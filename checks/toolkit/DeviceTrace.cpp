#include "toolkit/DeviceTrace.h"

#include "Source/Syntax/Nesting.h"

#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace cuport {

static bool fillsProperties(StringRef Name) {
  return Name.starts_with("cudaGetDeviceProperties");
}

/// Whether \p Call only finds an element, as containers and iterators do.
static bool isAccessor(const CallExpr &Call) {
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call))
    return Operator->getOperator() == OO_Subscript ||
           (Operator->getNumArgs() == 1 &&
            llvm::is_contained({OO_Star, OO_Arrow}, Operator->getOperator()));
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  return Method && Method->getParent()->isInStdNamespace() &&
         Method->getIdentifier() &&
         llvm::is_contained<std::initializer_list<StringRef>>(
             {"at", "data", "get", "begin", "end"}, Method->getName());
}

DeviceTrace::DeviceTrace(const Unit &U) : U(U) {
  std::vector<const Expr *> Targets;
  for (const auto &Operator : U.nodes().statements<BinaryOperator>())
    if (Operator->isAssignmentOp())
      Targets.push_back(Operator->getLHS());
  for (const auto &Operator : U.nodes().statements<UnaryOperator>())
    if (Operator->isIncrementDecrementOp())
      Targets.push_back(Operator->getSubExpr());
  for (const Expr *Target : Targets)
    if (const auto *Name = dyn_cast<DeclRefExpr>(Target->IgnoreParens()))
      Reassigned.insert(Name->getDecl());
  for (const Expr *Target : Targets)
    noteWrite(Target);

  llvm::DenseSet<const Stmt *> FillCalls;
  for (const NamedCall &Call : findCalls(U, fillsProperties))
    if (Call.Arguments.size() == 2)
      if (std::optional<Place> Struct = placeOf(Call.Arguments[0])) {
        Fills.push_back(
            {Call.Where, *Struct, Call.Arguments[1],
             U.sources().getFileLoc(Call.Where.Statement->getEndLoc())});
        FillCalls.insert(Call.Where.Statement);
      }
  for (const auto &Call : U.nodes().statements<CallExpr>())
    if (!FillCalls.contains(Call.get()) && !isAccessor(*Call))
      noteWritesOf(*Call);
  for (const auto &Statement : U.nodes().statements<Stmt>())
    if (isLoop(Statement.get()))
      Loops.push_back(spanOf(Statement.get()));
  findAliased();
}

void DeviceTrace::findAliased() {
  for (const auto &Use : U.nodes().statements<DeclRefExpr>()) {
    const auto *Variable = dyn_cast<VarDecl>(Use->getDecl());
    if (!Variable || Variable->getType().isConstQualified())
      continue;
    const Position *Outer = Use.Parent;
    bool IsAddress = false;
    for (; Outer; Outer = Outer->Parent) {
      const auto *Unary = dyn_cast<UnaryOperator>(Outer->Statement);
      if (Unary && Unary->getOpcode() == UO_AddrOf)
        IsAddress = true;
      else if (!isa<ParenExpr>(Outer->Statement))
        break;
    }
    if (!Outer || isa<ImplicitCastExpr, MemberExpr, RecoveryExpr, LambdaExpr,
                      UnaryExprOrTypeTraitExpr>(Outer->Statement))
      continue;
    const auto *Call = dyn_cast<CallExpr>(Outer->Statement);
    bool IsKept =
        isa<InitListExpr, CXXConstructExpr>(Outer->Statement) ||
        (IsAddress && isa<BinaryOperator>(Outer->Statement)) ||
        (Call && !isAccessor(*Call) && Call->getType()->isRecordType());
    if (IsKept || Use->refersToEnclosingVariableOrCapture())
      Aliased.insert(Variable->getCanonicalDecl());
  }
  // The elements may be reordered through an iterator.
  for (const auto &Call : U.nodes().statements<CXXMemberCallExpr>()) {
    const CXXMethodDecl *Method = Call->getMethodDecl();
    const Decl *Range =
        Call->getImplicitObjectArgument()->getReferencedDeclOfCallee();
    if (isAccessor(*Call) && Method->getName() == "begin" &&
        !Method->isConst() && !(Range && Range->isImplicit()))
      noteWrite(Call->getImplicitObjectArgument());
  }
}

void DeviceTrace::noteWrite(const Expr *Target) {
  if (std::optional<Place> Written = placeOf(Target))
    Writes.push_back({*Written, U.sources().getFileLoc(Target->getBeginLoc())});
}

void DeviceTrace::noteWritesOf(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
  if (Method && Method->isInstance()) {
    const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call);
    const Expr *Object = Member ? Member->getImplicitObjectArgument() : nullptr;
    if (!Member && !Arguments.empty()) {
      Object = Arguments.front();
      Arguments = Arguments.drop_front();
    }
    if (Object && !Method->isConst())
      noteWrite(Object);
  }
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    const auto *Unary = dyn_cast<UnaryOperator>(Argument->IgnoreParenCasts());
    bool MayWrite = Unary && Unary->getOpcode() == UO_AddrOf;
    if (Callee && Index < Callee->getNumParams()) {
      QualType Target =
          Callee->getParamDecl(Index)->getType()->getPointeeType();
      MayWrite = !Target.isNull() && !Target.isConstQualified();
    }
    if (MayWrite)
      noteWrite(Argument);
  }
}

DeviceTrace::Place DeviceTrace::placeOf(const VarDecl *Variable) const {
  QualType Type = Variable->getType();
  bool IsAlias = Type->isReferenceType() ||
                 (Type->isPointerType() && !Reassigned.contains(Variable));

  if (const Expr *Initial = Variable->getInit();
      IsAlias && Initial && Variable->isLocalVarDecl() &&
      !Variable->isCXXForRangeDecl() && Resolving.insert(Variable).second) {
    std::optional<Place> Target = placeOf(Initial);
    Resolving.erase(Variable);
    if (Target)
      return *Target;
  }
  return {{Variable->getCanonicalDecl()}};
}

std::optional<DeviceTrace::Place>
DeviceTrace::placeOf(const Expr *Object) const {
  auto Element = [&](const Expr *Array, const Expr *Index) {
    std::optional<Place> Found = placeOf(Array);
    return Found && !std::exchange(Found->Index, Index) ? Found : std::nullopt;
  };
  Object = Object->IgnoreParenCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Object))
    if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
      return placeOf(Variable);
  if (const auto *Member = dyn_cast<MemberExpr>(Object)) {
    std::optional<Place> Owner =
        isa<CXXThisExpr>(Member->getBase()->IgnoreParenCasts())
            ? Place()
            : placeOf(Member->getBase());
    if (Owner)
      Owner->Path.push_back(Member->getMemberDecl());
    return Owner;
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(Object);
      Unary && llvm::is_contained({UO_AddrOf, UO_Deref}, Unary->getOpcode()))
    return placeOf(Unary->getSubExpr());
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Object))
    return Element(Subscript->getBase(), Subscript->getIdx());
  if (const auto *Sum = dyn_cast<BinaryOperator>(Object);
      Sum && Sum->getOpcode() == BO_Add)
    return Element(Sum->getLHS(), Sum->getRHS());
  // A field that this toolkit lacks.
  if (const auto *Broken = dyn_cast<RecoveryExpr>(Object);
      Broken && Broken->subExpressions().size() == 1)
    return placeOf(Broken->subExpressions().front());
  const auto *Call = dyn_cast<CallExpr>(Object);
  if (!Call || !isAccessor(*Call))
    return std::nullopt;
  const auto *Method = dyn_cast<CXXMemberCallExpr>(Call);
  const Expr *Owner =
      Method ? Method->getImplicitObjectArgument() : Call->getArg(0);
  unsigned Subscript = Method ? 0 : 1;
  return Call->getNumArgs() > Subscript
             ? Element(Owner, Call->getArg(Subscript))
             : placeOf(Owner);
}

bool DeviceTrace::isBefore(SourceLocation Left, SourceLocation Right) const {
  return Left.isValid() && Right.isValid() &&
         U.sources().isBeforeInTranslationUnit(Left, Right);
}

bool DeviceTrace::holds(Span Bounds, SourceLocation Loc) const {
  return Bounds.isValid() && !isBefore(Loc, Bounds.getBegin()) &&
         !isBefore(Bounds.getEnd(), Loc);
}

DeviceTrace::Span DeviceTrace::spanOf(const Stmt *Statement) const {
  return U.sources()
      .getExpansionRange(Statement->getSourceRange())
      .getAsRange();
}

bool DeviceTrace::isSame(const Expr *Left, const Expr *Right) const {
  if (!Left || !Right)
    return Left == Right;
  llvm::FoldingSetNodeID LeftId, RightId;
  Left->IgnoreParenCasts()->Profile(LeftId, U.ast(), /*Canonical=*/true);
  Right->IgnoreParenCasts()->Profile(RightId, U.ast(), /*Canonical=*/true);
  return LeftId == RightId;
}

const VarDecl *DeviceTrace::localAt(StringRef Name, SourceLocation Loc,
                                    const FunctionDecl *Function) const {
  auto IsNamed = [&](const VarDecl *Variable) {
    return Variable && Variable->getIdentifier() && Variable->getName() == Name;
  };
  const VarDecl *Found = nullptr;
  for (const VarDecl *Parameter : Function->parameters())
    if (IsNamed(Parameter))
      Found = Parameter;
  for (const Site<DeclStmt> &Statement : U.nodes().statements<DeclStmt>())
    if (Statement.Function == Function && Statement.Parent)
      for (const Decl *Declared : Statement->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(Declared);
            IsNamed(Variable) &&
            holds({U.sources().getFileLoc(Variable->getLocation()),
                   spanOf(Statement.Parent->Statement).getEnd()},
                  Loc))
          Found = Variable;
  return Found;
}

/// Whether \p Parent may run without its part \p Child.
static bool maySkip(const Stmt *Parent, const Stmt *Child) {
  if (const auto *If = dyn_cast<IfStmt>(Parent))
    return Child == If->getThen() || Child == If->getElse();
  if (const auto *Logical = dyn_cast<BinaryOperator>(Parent))
    return Logical->isLogicalOp() && Child == Logical->getRHS();
  return isa<ForStmt, WhileStmt, CXXForRangeStmt, ConditionalOperator,
             CXXTryStmt>(Parent);
}

bool DeviceTrace::dominates(const Fill &Call, SourceLocation Read) const {
  Span Between(Call.Loc, Read);
  for (const auto &Label : U.nodes().statements<Stmt>())
    if (isa<LabelStmt, SwitchCase>(Label.get()) &&
        Label.Function == Call.Where.Function &&
        holds(Between, spanOf(Label.get()).getBegin()) &&
        (isa<LabelStmt>(Label.get()) ||
         holds(spanOf(Label.Parent->Statement), Call.Loc)))
      return false;
  for (const Position *At = &Call.Where; At->Parent; At = At->Parent)
    if (maySkip(At->Parent->Statement, At->Statement) &&
        !holds(spanOf(At->Statement), Read))
      return false;
  return isBefore(Call.Loc, Read);
}

/// The code that may run after \p From and before \p To.
DeviceTrace::Span DeviceTrace::between(SourceLocation From, SourceLocation To,
                                       bool AlwaysPassesFrom) const {
  Span Result(From, To);
  for (Span Loop : Loops) {
    bool HasFrom = holds(Loop, From), HasTo = holds(Loop, To);
    if (HasFrom == HasTo && (!HasFrom || AlwaysPassesFrom))
      continue;
    if (isBefore(Loop.getBegin(), Result.getBegin()))
      Result.setBegin(Loop.getBegin());
    if (isBefore(Result.getEnd(), Loop.getEnd()))
      Result.setEnd(Loop.getEnd());
  }
  return Result;
}

bool DeviceTrace::isWritten(const Place &Target, Span During) const {
  return llvm::any_of(Writes, [&](const Write &Change) {
    return llvm::all_of(llvm::zip(Change.Target.Path, Target.Path),
                        [](auto Pair) {
                          return std::get<0>(Pair) == std::get<1>(Pair);
                        }) &&
           holds(During, Change.Loc);
  });
}

/// Whether \p Value, written again at \p Read, gives what it gave before.
bool DeviceTrace::keepsValue(const Stmt *Value, Span During,
                             SourceLocation Read,
                             const FunctionDecl *Function) const {
  if (!Value)
    return true;
  const auto *Call = dyn_cast<CallExpr>(Value);
  const auto *Unary = dyn_cast<UnaryOperator>(Value);
  const auto *Binary = dyn_cast<BinaryOperator>(Value);
  if ((Call && !isAccessor(*Call)) ||
      (Unary && Unary->isIncrementDecrementOp()) ||
      (Binary && Binary->isAssignmentOp()) || isa<RecoveryExpr>(Value))
    return false;
  if (isa<DeclRefExpr, MemberExpr>(Value)) {
    const auto *Named =
        cast<NamedDecl>(cast<Expr>(Value)->getReferencedDeclOfCallee());
    const auto *Variable = dyn_cast<VarDecl>(Named);
    const auto *Member = dyn_cast<MemberExpr>(Value);
    if (Named->getIdentifier() && (!Member || Member->isImplicitAccess()) &&
        localAt(Named->getName(), Read, Function) !=
            (Variable && Variable->isLocalVarDeclOrParm() ? Variable : nullptr))
      return false;
    if (std::optional<Place> Used = placeOf(cast<Expr>(Value));
        Used && isWritten(*Used, During))
      return false;
  }
  return llvm::all_of(Value->children(), [&](const Stmt *Part) {
    return keepsValue(Part, During, Read, Function);
  });
}

/// Whether only the function's own code can change what \p Value gives.
bool DeviceTrace::isPrivate(const Stmt *Value) const {
  if (const auto *Name = dyn_cast<DeclRefExpr>(Value))
    if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
      return !Aliased.contains(Variable->getCanonicalDecl()) &&
             (Variable->hasLocalStorage() ||
              Variable->getType().isConstQualified());
  return !isa<CXXThisExpr>(Value) &&
         llvm::all_of(Value->children(),
                      [&](const Stmt *Part) { return isPrivate(Part); });
}

std::optional<DeviceTrace::Device> DeviceTrace::fromOtherFunctions(
    const Place &Struct, ArrayRef<const Fill *> Sources, SourceLocation Read,
    const FunctionDecl *Function) const {
  const SourceManager &SM = U.sources();
  const Fill &Only = *Sources.front();
  if (Sources.size() > 1 || Struct.Index || Only.Struct.Index ||
      !Only.Where.Function)
    return std::nullopt;
  // Only the part of the function that leads up to the call may set them.
  SourceLocation Start = SM.getFileLoc(Only.Where.Function->getBeginLoc());
  for (Span During : {Span(SM.getLocForStartOfFile(SM.getMainFileID()), Start),
                      Span(between(Only.Loc, Only.Loc, false).getBegin(),
                           SM.getLocForEndOfFile(SM.getMainFileID()))})
    if (isWritten(Struct, During) ||
        !keepsValue(Only.Ordinal, During, Read, Function))
      return std::nullopt;
  // A member or a global must have been declared by now, and be in reach.
  bool InSameScope = Only.Where.Function->getParent() == Function->getParent();
  if (!isa<IntegerLiteral>(Only.Ordinal->IgnoreParenImpCasts()) &&
      !(InSameScope &&
        (isa<CXXMethodDecl>(Function) || isBefore(Only.Loc, Read))))
    return std::nullopt;
  return Device{Only.Ordinal, /*IsCertain=*/false};
}

std::optional<DeviceTrace::Device>
DeviceTrace::deviceOf(const Place &Struct, SourceLocation Read,
                      const FunctionDecl *Function) const {
  SmallVector<const Fill *> Sources, Here;
  for (const Fill &Call : Fills)
    if (Call.Struct.Path == Struct.Path) {
      Sources.push_back(&Call);
      if (Call.Where.Function == Function)
        Here.push_back(&Call);
    }
  if (Sources.empty())
    return std::nullopt;
  auto Keeps = [&](const Expr *Value, Span During) {
    return keepsValue(Value, During, Read, Function);
  };
  bool IsAliased =
      !Struct.Path.empty() && Aliased.contains(Struct.Path.front());
  // A reference to an element took its subscript earlier.
  if (Struct.Index) {
    SourceLocation Taken = U.sources().getFileLoc(Struct.Index->getBeginLoc());
    if (!Keeps(Struct.Index, between(Taken, Read, true)))
      return std::nullopt;
    if (llvm::all_of(Sources, [&](const Fill *Call) {
          return isSame(Call->Struct.Index, Call->Ordinal) &&
                 !isWritten(Struct, between(Call->Loc, Read, false));
        }))
      return Device{Struct.Index, !Here.empty() && !IsAliased};
  }
  if (Here.empty())
    return fromOtherFunctions(Struct, Sources, Read, Function);

  const Fill *From = Here.front();
  for (const Fill *Call : Here)
    if (dominates(*Call, Read))
      From = Call;
  Span During = between(From->Loc, Read, dominates(*From, Read));
  if (!isBefore(From->Loc, Read) || isWritten(Struct, During) ||
      !Keeps(From->Ordinal, During) || !Keeps(Struct.Index, During))
    return std::nullopt;
  for (const Fill *Call : Here)
    if (holds(During, Call->Loc) && (!isSame(Call->Ordinal, From->Ordinal) ||
                                     !isSame(Call->Struct.Index, Struct.Index)))
      return std::nullopt;
  return Device{From->Ordinal, isPrivate(From->Ordinal) && !IsAliased &&
                                   Here.size() == Sources.size()};
}

} // namespace cuport

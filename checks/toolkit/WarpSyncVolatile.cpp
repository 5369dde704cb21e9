#include "Source/Check.h"
#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Cuda/Lanes.h"

#include <set>

using namespace clang;

namespace cuport {
namespace {

/// A read or a write of an element of a volatile array.
struct Access {
  Site<ArraySubscriptExpr> Element;
  const VarDecl *Array;
  /// The assignment, for a write.
  const BinaryOperator *Store;
};

/// The variable that \p Address points into.
const VarDecl *rootOf(const Expr *Address) {
  Address = Address->IgnoreParenCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Address))
    return dyn_cast<VarDecl>(Name->getDecl());
  if (isa<ArraySubscriptExpr, BinaryOperator, UnaryOperator, MemberExpr>(
          Address))
    return rootOf(cast<Expr>(*Address->child_begin()));
  return nullptr;
}

bool isVolatile(const ArraySubscriptExpr &Element, const VarDecl &Array,
                const Unit &U) {
  if (!Element.isTypeDependent())
    return Element.getType().isVolatileQualified() &&
           !Element.getType()->isArrayType();
  QualType Type = Array.getType();
  return U.ast()
      .getBaseElementType(Type->isPointerType() ? Type->getPointeeType() : Type)
      .isVolatileQualified();
}

/// A kernel's own parameters point to global memory.
bool mayBeShared(const VarDecl *Array, const FunctionDecl *Function) {
  llvm::SmallPtrSet<const VarDecl *, 4> Seen;
  while (Array->hasLocalStorage() && !isa<ParmVarDecl>(Array) &&
         Seen.insert(Array).second) {
    if (!Array->getType()->isPointerType())
      return false;
    Array = Array->getInit() ? rootOf(Array->getInit()) : nullptr;
    if (!Array)
      return true;
  }
  return Array->hasAttr<CUDASharedAttr>() ||
         (isa<ParmVarDecl>(Array) && spaceOf(Function) != Space::Kernel);
}

/// Whether \p Node, or a function of the user's that it calls, may be a
/// barrier.
bool maySynchronize(const Stmt *Node, const Unit &U, unsigned CallsLeft = 3) {
  const auto *Call = dyn_cast<CallExpr>(Node);
  if (!Call)
    return isa<AsmStmt>(Node);
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee)
    return true;
  std::string Name = StringRef(Callee->getNameAsString()).lower();
  if (llvm::any_of(std::array{"sync", "barrier", "wait"}, [&](StringRef Word) {
        return StringRef(Name).contains(Word);
      }))
    return true;
  if (!U.isUserCode(Callee->getLocation()))
    return false;
  if (!Callee->getBody() || !CallsLeft)
    return true;
  SmallVector<const Stmt *> Pending{Callee->getBody()};
  while (!Pending.empty())
    if (const Stmt *Next = Pending.pop_back_val()) {
      if (maySynchronize(Next, U, CallsLeft - 1))
        return true;
      llvm::append_range(Pending, Next->children());
    }
  return false;
}

/// Compares the slots that threads touch, and the order in which they do.
class Races {
public:
  explicit Races(const Unit &U) : U(U), Locals(U) {}

  bool readsFromOtherLane(const Access &Write, const Access &Read) const {
    return Write.Array == Read.Array &&
           (readsNeighbour(Write, Read) || readsBroadcast(Write, Read)) &&
           followsWithoutBarrier(Write, Read);
  }

private:
  /// The terms of a subscript that tell the lanes of one warp apart.
  struct Slot {
    std::multiset<llvm::FoldingSetNodeID> Terms;
    bool FollowsLane = false, IsStrided = false;
  };

  bool mentions(const Expr *Value, StringRef Builtin,
                unsigned Depth = 8) const {
    Value = Locals.resolve(Value);
    if (StringRef(builtinVariable(Value)).starts_with(Builtin))
      return true;
    const auto *Binary = dyn_cast<BinaryOperator>(Value);
    return Binary && Depth &&
           (mentions(Binary->getLHS(), Builtin, Depth - 1) ||
            mentions(Binary->getRHS(), Builtin, Depth - 1));
  }

  bool isLane(const Expr *Value, const FunctionDecl *Function) const {
    Value = Locals.resolve(Value);
    if (const auto *Wrap = dyn_cast<BinaryOperator>(Value))
      return llvm::is_contained({BO_Rem, BO_And}, Wrap->getOpcode()) &&
             mentions(Wrap->getLHS(), "threadIdx.x");
    if (const auto *Name = dyn_cast<DeclRefExpr>(Value))
      return isa<ParmVarDecl>(Name->getDecl()) &&
             spaceOf(Function) != Space::Kernel;
    return builtinVariable(Value) == "threadIdx.x";
  }

  void addTerms(Slot &Sum, const Expr *Value, const FunctionDecl *Function,
                unsigned Depth = 8) const {
    Value = Locals.resolve(Value);
    const auto *Binary = dyn_cast<BinaryOperator>(Value);
    if (Binary && Binary->isAdditiveOp() && Depth) {
      addTerms(Sum, Binary->getLHS(), Function, Depth - 1);
      return addTerms(Sum, Binary->getRHS(), Function, Depth - 1);
    }
    // Whole rows lead to a slot of the same lane, or of another warp.
    std::optional<int64_t> Constant = constantValue(Value, U);
    if (Constant ? *Constant % WarpSize == 0 : mentions(Value, "blockDim"))
      return;
    if (Binary && !Constant && Binary->getOpcode() == BO_Mul) {
      Sum.IsStrided |= isLane(Binary->getLHS(), Function) ||
                       isLane(Binary->getRHS(), Function);
      return;
    }
    Sum.FollowsLane |= isLane(Value, Function);
    llvm::FoldingSetNodeID Term;
    Value->Profile(Term, U.ast(), /*Canonical=*/true);
    Sum.Terms.insert(Term);
  }

  Slot slotOf(const Access &Use) const {
    Slot Sum;
    addTerms(Sum, Use.Element->getIdx(), Use.Element.Function);
    // The pointer may already stand at the thread's own slot.
    const Expr *Base = Locals.resolve(Use.Element->getBase());
    if (const auto *Address = dyn_cast<UnaryOperator>(Base))
      Base = Address->getSubExpr()->IgnoreParens();
    if (const auto *Offset = dyn_cast<BinaryOperator>(Base))
      addTerms(Sum, Offset->getRHS(), Use.Element.Function);
    else if (const auto *Row = dyn_cast<ArraySubscriptExpr>(Base);
             Row && !Row->getType()->isArrayType() && !Row->isTypeDependent())
      addTerms(Sum, Row->getIdx(), Use.Element.Function);
    return Sum;
  }

  bool readsNeighbour(const Access &Write, const Access &Read) const {
    Slot Written = slotOf(Write);
    return Written.FollowsLane && !Written.IsStrided &&
           Written.Terms != slotOf(Read).Terms;
  }

  /// One lane writes, as under `if (lane == 0)`, and the others read.
  bool readsBroadcast(const Access &Write, const Access &Read) const {
    for (const Position *At = Read.Element.Parent; At; At = At->Parent)
      if (isa<IfStmt, WhileStmt, DoStmt>(At->Statement) &&
          !holds(At->Statement, Write.Store))
        return false;
    for (const Position *At = Write.Element.Parent; At; At = At->Parent)
      if (const auto *If = dyn_cast<IfStmt>(At->Statement); If && If->getCond())
        if (const auto *Test =
                dyn_cast<BinaryOperator>(If->getCond()->IgnoreParenCasts()))
          return Test->getOpcode() == BO_EQ &&
                 mentions(Test->getLHS(), "threadIdx.x") &&
                 !holds(If, Read.Element.get()) && !slotOf(Read).FollowsLane &&
                 slotOf(Write).Terms == slotOf(Read).Terms;
    return false;
  }

  bool isBefore(SourceLocation Left, SourceLocation Right) const {
    return Left.isValid() && U.sources().isBeforeInTranslationUnit(Left, Right);
  }

  bool holds(const Stmt *Outer, const Stmt *Inner) const {
    return !isBefore(Inner->getBeginLoc(), Outer->getBeginLoc()) &&
           !isBefore(Outer->getEndLoc(), Inner->getBeginLoc());
  }

  bool hasBarrier(const Stmt *Node, SourceLocation From,
                  SourceLocation To) const {
    return Node &&
           ((isa<CallExpr, AsmStmt>(Node) &&
             isBefore(From, Node->getEndLoc()) &&
             isBefore(Node->getEndLoc(), To) && maySynchronize(Node, U)) ||
            llvm::any_of(Node->children(), [&](const Stmt *Part) {
              return hasBarrier(Part, From, To);
            }));
  }

  bool followsWithoutBarrier(const Access &Write, const Access &Read) const {
    SourceLocation Stored = Write.Store->getEndLoc(),
                   Loaded = Read.Element->getBeginLoc();
    if (isBefore(Stored, Loaded))
      return !hasBarrier(Read.Element.Function->getBody(), Stored, Loaded);
    for (const Position *At = Read.Element.Parent; At; At = At->Parent) {
      const Stmt *Loop = At->Statement;
      const auto *Once = dyn_cast<DoStmt>(Loop);
      if (isa<ForStmt, WhileStmt, DoStmt>(Loop) && holds(Loop, Write.Store) &&
          !(Once && constantValue(Once->getCond(), U) == 0))
        return !hasBarrier(Loop, Stored, Loop->getEndLoc()) &&
               !hasBarrier(Loop, Loop->getBeginLoc(), Loaded);
    }
    return false;
  }

  const Unit &U;
  LocalVariables Locals;
};

class WarpSyncVolatile : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    llvm::MapVector<const FunctionDecl *, std::vector<Access>> Accesses;
    for (const auto &Element : U.nodes().statements<ArraySubscriptExpr>()) {
      const VarDecl *Array = rootOf(Element->getBase());
      if (!Array || !Element.Parent || !isVolatile(*Element, *Array, U) ||
          spaceOf(Element.Function) == Space::Host ||
          !mayBeShared(Array, Element.Function))
        continue;
      const auto *Store = dyn_cast<BinaryOperator>(Element.Parent->Statement);
      bool Writes =
          Store && Store->isAssignmentOp() && Store->getLHS() == Element.get();
      Accesses[Element.Function].push_back(
          {Element, Array, Writes ? Store : nullptr});
    }
    if (Accesses.empty())
      return;
    Races Analysis(U);

    for (auto &[Function, Uses] : Accesses) {
      llvm::erase_if(Uses, [&](const Access &Use) {
        return !U.reach().isCompiledBy(Feature::LockstepWarps,
                                       Use.Element->getBeginLoc());
      });
      reportFirstRace(Uses, Analysis);
    }
  }

private:
  void reportFirstRace(ArrayRef<Access> Uses, const Races &Analysis) {
    for (const Access &Read : Uses)
      for (const Access &Write : Uses)
        if (Write.Store && !Read.Store &&
            Analysis.readsFromOtherLane(Write, Read)) {
          report(
              Read.Element->getBeginLoc(),
              "'" + Read.Array->getNameAsString() +
                  "' is read after another thread of the warp writes it, with "
                  "no "
                  "__syncwarp() between; volatile does not keep a warp in step",
              Feature::LockstepWarps)
              .note(Write.Element->getBeginLoc(), "written here");
          return;
        }
  }
};

} // namespace

CUPORT_DEFINE_CHECK(WarpSyncVolatile)

} // namespace cuport

#include "Source/Check.h"
#include "device/BuiltinUses.h"
#include "device/Emission.h"
#include "device/StandIns.h"

#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace cuport {
namespace {

constexpr const char *ChangesResults =
    "clang's builds then compute other results";

struct Fault {
  Treatment Kind;
  /// Follows the function's name.
  const char *Description;
};

constexpr Fault Faults[] = {
    {Treatment::OperandsSwapped,
     "takes the value for the mask, and the mask for the value"},
    {Treatment::Signed, "compares unsigned numbers as signed ones"},
    {Treatment::EffectLost,
     "is left out when its result is unused, and merged with an equal call"},
    {Treatment::RoundsToNearest, "rounds to the nearest, and not toward zero"},
    {Treatment::OtherResultType,
     "returns the sum of signed numbers as unsigned"}};

bool isInLoop(const Position &Where) {
  for (const Position *At = Where.Parent; At; At = At->Parent)
    if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(At->Statement))
      return true;
  return false;
}

bool anyWithin(const Stmt *Code, llvm::function_ref<bool(const Stmt *)> Test) {
  return Code && (Test(Code) || llvm::any_of(Code->children(), [&](auto *Part) {
                    return anyWithin(Part, Test);
                  }));
}

/// The statement that takes the value of \p Call, through copies of it.
const Position *receiverOf(const Position &Call) {
  const Position *At = Call.Parent;
  while (At &&
         isa<ImplicitCastExpr, ParenExpr, MaterializeTemporaryExpr,
             ExprWithCleanups, CXXConstructExpr, MemberExpr>(At->Statement))
    At = At->Parent;
  return At;
}

/// What the value of \p Call is assigned to, or null.
const Expr *targetOf(const Position &Call) {
  const Position *Receiver = receiverOf(Call);
  const Stmt *Node = Receiver ? Receiver->Statement : nullptr;
  if (const auto *Assignment = dyn_cast_or_null<BinaryOperator>(Node))
    return Assignment->isAssignmentOp() ? Assignment->getLHS() : nullptr;
  const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Node);
  return Operator && Operator->isAssignmentOp() ? Operator->getArg(0) : nullptr;
}

/// Whether a kernel makes \p Call once, and uses its result.
bool isMadeOnceForResult(const Site<CallExpr> &Call) {
  if (spaceOf(Call.Function) != Space::Kernel || isInLoop(Call) ||
      anyWithin(Call.Function->getBody(), [&](const Stmt *Node) {
        const auto *Other = dyn_cast<CallExpr>(Node);
        return Other && Other != Call.get() &&
               Other->getDirectCallee() == Call->getDirectCallee();
      }))
    return false;
  if (const Expr *Target = targetOf(Call))
    return isa<ArraySubscriptExpr, UnaryOperator>(
        Target->IgnoreParenImpCasts());
  const auto *Variable = dyn_cast_or_null<VarDecl>(Call.Declaration);
  return Variable &&
         anyWithin(Call.Function->getBody(),
                   [&](const Stmt *Node) {
                     const auto *Use = dyn_cast<DeclRefExpr>(Node);
                     return Use && Use->getDecl() == Variable;
                   }) &&
         !anyWithin(Call.Function->getBody(), [](const Stmt *Node) {
           const auto *Cast = dyn_cast<CastExpr>(Node);
           return Cast && Cast->getCastKind() == CK_ToVoid;
         });
}

/// Whether \p Call sums signed numbers, and its result is used as other than
/// the same 32 bits.
bool showsSign(const Site<CallExpr> &Call, const Unit &U) {
  if (Call->getNumArgs() == 0 || !Call->getArg(Call->getNumArgs() - 1)
                                      ->IgnoreParenImpCasts()
                                      ->getType()
                                      ->isSignedIntegerType())
    return false;
  for (const Position *At = Call.Parent; At; At = At->Parent) {
    const auto *Operator = dyn_cast<BinaryOperator>(At->Statement);
    if (const auto *Cast = dyn_cast<CastExpr>(At->Statement))
      return Cast->getType()->isRealFloatingType() ||
             (Cast->getType()->isIntegerType() &&
              U.ast().getTypeSize(Cast->getType()) > 32);
    if (Operator &&
        (Operator->isRelationalOp() ||
         llvm::is_contained({BO_Div, BO_Rem, BO_Shr}, Operator->getOpcode())))
      return true;
    if (!isa<ParenExpr>(At->Statement) &&
        !(Operator &&
          (Operator->isAdditiveOp() || Operator->getOpcode() == BO_Mul)))
      break;
  }
  return false;
}

bool shows(Treatment Kind, const Site<CallExpr> &Call, const Unit &U) {
  switch (Kind) {
  case Treatment::EffectLost:
    return !Call.Function || !isMadeOnceForResult(Call);
  case Treatment::RoundsToNearest:
    // The others take the mode as an argument.
    return Call->getDirectCallee()->getName().ends_with("_rz");
  case Treatment::OtherResultType:
    return showsSign(Call, U);
  default:
    return true;
  }
}

class MiscompiledBuiltin : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    if (!U.language().CUDAIsDevice || !U.targets(Feature::NvccBuiltins))
      return;
    Emission Code(U);
    std::vector<BuiltinUse> Uses = findBuiltinUses(U);
    for (const BuiltinUse &Use : Uses)
      if (Use.Call)
        for (const Fault &Known : Faults)
          checkCall(Use, Known, Uses, Code, U);
    checkLibraries(Code, U);
  }

private:
  /// The call of a function with swapped operands that \p Function, which is a
  /// library's, leads to; or null.
  const DeclRefExpr *swappedWithin(const FunctionDecl *Function,
                                   const Unit &U) {
    const FunctionDecl *Definition = nullptr;
    if (!Function->hasBody(Definition) || Definition->isDependentContext() ||
        U.isExpandedInUserCode(Definition->getLocation()))
      return nullptr;
    if (auto [Known, IsNew] = Swapped.try_emplace(Definition); !IsNew)
      return Known->second;
    const DeclRefExpr *Found = nullptr;
    anyWithin(Definition->getBody(), [&](const Stmt *Node) {
      const auto *Name = dyn_cast<DeclRefExpr>(Node);
      forEachCallee(Node, [&](const FunctionDecl *Callee) {
        if (!llvm::is_contained(Reductions, Callee))
          Found = swappedWithin(Callee, U);
        else if (Name && Device->runs(Name))
          Found = Name;
      });
      return Found != nullptr;
    });
    return Swapped[Definition] = Found;
  }

  /// CUB and cooperative groups reduce integers with these functions.
  void checkLibraries(Emission &Code, const Unit &U) {
    for (StringRef Operation : {"add", "min", "max", "and", "or", "xor"})
      for (const NamedDecl *Each : U.ast().getTranslationUnitDecl()->lookup(
               &U.ast().Idents.get(("__reduce_" + Operation + "_sync").str())))
        if (const auto *Function = dyn_cast<FunctionDecl>(Each);
            Function && Function->isUsed())
          if (const DeviceFunction *Row = rowOf(Function, U);
              Row && clangsWith(Treatment::OperandsSwapped, *Row, U).any())
            Reductions.push_back(Function);
    if (Reductions.empty())
      return;
    Device.emplace(U);
    for (const Site<CallExpr> &Call : U.nodes().statements<CallExpr>())
      if (const FunctionDecl *Callee = Call->getDirectCallee();
          Callee && Call.Function && !Call.Function->isDependentContext())
        if (const DeclRefExpr *Use = swappedWithin(Callee, U))
          reportInLibrary(Call, *Use, Code, U);
  }

  void reportInLibrary(const Site<CallExpr> &Call, const DeclRefExpr &Use,
                       Emission &Code, const Unit &U) {
    const DeviceFunction &Row = *rowOf(cast<FunctionDecl>(Use.getDecl()), U);
    VariantMask Some = clangsWith(Treatment::OperandsSwapped, Row, U);
    // Host code may start a kernel of the library's.
    if (Device->contains(Call.Function))
      Some &= Code.emitting(Call);
    Hazard &Found = report(Call->getExprLoc(),
                           "this leads to '" + Row.Name + "', and clang's " +
                               Faults[0].Description,
                           Feature::None)
                        .onlyIn(Some)
                        .note(Use.getLocation(), "it is called here");
    if (std::optional<Shim> Definition = standInFor(Row))
      Found.fix(insertAheadOfHeader(Use.getLocation(), Definition->Lines, U)
                    .risks(ChangesResults));
  }

  void checkCall(const BuiltinUse &Use, const Fault &Known,
                 ArrayRef<BuiltinUse> Uses, Emission &Code, const Unit &U) {
    const DeviceFunction &Row = *Use.Row;
    VariantMask Some = clangsWith(Known.Kind, Row, U);
    if (Some.none() || !shows(Known.Kind, *Use.Call, U))
      return;
    Some &= usingToolkits(Use, Code, U) & Code.emitting(*Use.Call);
    if (Some.none())
      return;
    Hazard &Found =
        report(Use.Loc, "clang's '" + Row.Name + "' " + Known.Description,
               Feature::None)
            .onlyIn(Some);
    if (std::optional<Shim> Definition = standInFor(Row))
      Found.fix(Fix(U)
                    .addShim(*Definition, Use.Loc, placesOf(Row.Name, Uses))
                    .risks(ChangesResults));
  }

  std::optional<DeviceCode> Device;
  std::vector<const FunctionDecl *> Reductions;
  llvm::DenseMap<const FunctionDecl *, const DeclRefExpr *> Swapped;
};

} // namespace
CUPORT_DEFINE_CHECK(MiscompiledBuiltin)
} // namespace cuport

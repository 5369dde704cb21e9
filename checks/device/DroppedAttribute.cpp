#include "Source/Check.h"
#include "Source/Syntax/Tokens.h"
#include "device/BuiltinUses.h"

using namespace clang;

namespace cuport {
namespace {

struct Attribute {
  StringRef Macro, Description, Harm;
};

constexpr Attribute Attributes[] = {
    {"__cluster_dims__", "'__cluster_dims__'",
     "the kernel runs without its clusters; give their size at the launch, "
     "with cudaLaunchKernelEx"},
    {"__block_size__", "'__block_size__'",
     "the kernel runs with the blocks and clusters that its launch names"},
    {"__launch_bounds__", "the third launch bound",
     "nothing limits the size of the kernel's clusters"},
    {"__maxnreg__", "'__maxnreg__'",
     "the kernel may need too many registers for its launch; use "
     "__launch_bounds__"},
    {"__grid_constant__", "'__grid_constant__'",
     "the parameter's address is that of a copy in each thread"}};

bool holdsTensorMap(QualType Type) {
  const RecordDecl *Record =
      Type->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return Record &&
         ((Record->getIdentifier() && Record->getName() == "CUtensorMap_st") ||
          llvm::any_of(Record->fields(), [](const FieldDecl *Field) {
            return holdsTensorMap(Field->getType());
          }));
}

/// Whether `&` is applied to \p Use, or to a part of it.
bool isAddressTaken(const Position &Use) {
  for (const Position *At = Use.Parent; At; At = At->Parent) {
    if (const auto *Operator = dyn_cast<UnaryOperator>(At->Statement))
      return Operator->getOpcode() == UO_AddrOf;
    const auto *Cast = dyn_cast<ImplicitCastExpr>(At->Statement);
    if (Cast ? Cast->getCastKind() == CK_LValueToRValue
             : !isa<ParenExpr, MemberExpr, ArraySubscriptExpr>(At->Statement))
      break;
  }
  return false;
}

/// Whether it matters where the parameter lies that is marked at \p Mark. A
/// copy that is only read gives the same results.
bool addressMatters(SourceLocation Mark, const Unit &U) {
  const SourceManager &SM = U.sources();
  return llvm::any_of(
      U.nodes().statements<DeclRefExpr>(), [&](const Site<DeclRefExpr> &Use) {
        const auto *Parameter = dyn_cast<ParmVarDecl>(Use->getDecl());
        const auto *Kernel =
            Parameter ? dyn_cast<FunctionDecl>(Parameter->getDeclContext())
                      : nullptr;
        if (!Kernel || !Kernel->hasAttr<CUDAGlobalAttr>())
          return false;
        unsigned Index = Parameter->getFunctionScopeIndex();
        SourceLocation Before =
            Index ? Kernel->getParamDecl(Index - 1)->getLocation()
                  : Kernel->getLocation();
        return SM.isPointWithin(SM.getExpansionLoc(Mark),
                                SM.getExpansionLoc(Before),
                                SM.getExpansionLoc(Parameter->getLocation())) &&
               (isAddressTaken(Use) || holdsTensorMap(Parameter->getType()));
      });
}

bool matters(const Attribute &Kind, SourceLocation Use, const Unit &U) {
  if (Kind.Macro == "__grid_constant__")
    return addressMatters(Use, U);
  return Kind.Macro != "__cluster_dims__" ||
         userTokens(U, "cudaLaunchAttributeClusterDimension").empty();
}

class DroppedAttribute : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    if (!U.language().CUDAIsDevice)
      return;
    for (const Attribute &Kind : Attributes)
      for (const DeviceFunction &Row : deviceFunctions(Kind.Macro))
        for (SourceRange Use : attributeUses(Kind.Macro, U))
          checkUse(Kind, Row, Use.getBegin(), U);
  }

private:
  void checkUse(const Attribute &Kind, const DeviceFunction &Row,
                SourceLocation Use, const Unit &U) {
    report(Use, "an older clang does not take " + Kind.Description,
           Feature::None)
        .onlyIn(clangsWith(Treatment::Refused, Row, U));
    VariantMask Dropping = clangsWith(Treatment::Dropped, Row, U) &
                           U.reach().maskOf([&](const Variant &Each) {
                             return Each.Which == Side::Device;
                           });
    if (Dropping.any() && matters(Kind, Use, U))
      report(Use, "clang ignores " + Kind.Description + ", so " + Kind.Harm,
             Feature::None)
          .onlyIn(Dropping);
  }
};

} // namespace
CUPORT_DEFINE_CHECK(DroppedAttribute)
} // namespace cuport

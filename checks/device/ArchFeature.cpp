#include "Source/Check.h"
#include "device/BuiltinUses.h"
#include "device/Emission.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {
namespace {

constexpr VersionTuple LastOfTwelve(12, 9);

/// Such as "sm_80 or later", or "sm_90a, sm_100a or sm_100f".
std::string architecturesWith(const Instruction &Row) {
  SmallVector<std::string> Names;
  for (StringRef Each : llvm::split(Row.OtherArchitectures, ' '))
    if (!Each.empty())
      Names.push_back("sm_" + Each.str());
  if (Row.FirstArchitecture)
    Names.append({Architecture{Row.FirstArchitecture}.name(), "later"});
  if (Names.size() > 4)
    return "one of the 'a' or 'f' architectures, such as " + Names.front();
  std::string Last = Names.pop_back_val();
  return Names.empty() ? Last : llvm::join(Names, ", ") + " or " + Last;
}

std::string architecturesWith(const DeviceFunction &Row) {
  Architecture Early{*llvm::max_element(Row.FirstArchitectures)};
  Architecture Late{Row.firstArchitecture(LastOfTwelve)};
  if (Late == Early)
    return Late.name() + " or later";
  return (Late.Number ? Late.name() + " or later, and " : "") + Early.name() +
         " or later in older releases of CUDA 12";
}

/// The architecture that a function of cuda::ptx says it needs, or 0. It calls
/// an undefined function with that in its name.
unsigned statedArchitecture(const FunctionDecl *Callee, const Unit &U) {
  if (!Callee || U.isExpandedInUserCode(Callee->getLocation()) ||
      !StringRef(Callee->getQualifiedNameAsString()).contains("::ptx::"))
    return 0;
  const Stmt *Body = patternOf(Callee)->getBody();
  unsigned Number = 0;
  StringRef Rest = (Body ? U.text(Body->getSourceRange()) : "")
                       .split("_is_not_supported_before_SM_")
                       .second;
  return Rest.consumeInteger(10, Number) ? 0 : Number;
}

class ArchFeature : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    if (!U.language().CUDAIsDevice)
      return;
    Emission Code(U);
    for (const BuiltinUse &Use : findBuiltinUses(U))
      checkFunction(Use, Code, U);
    for (const Site<GCCAsmStmt> &Asm : U.nodes().statements<GCCAsmStmt>())
      if (Asm.Function && !Asm.Function->isDependentContext())
        checkInstructions(Asm, Code, U);
    checkPtxLibrary(Code, U);
    checkAttributes(U);
    checkHeaders(U);
  }

private:
  /// Whether the command asks for this variant's architecture. One that stands
  /// in for another, which its toolchain lacks, is a fault of the command.
  static bool isAskedFor(const Variant &Each, const Unit &U) {
    return Each.Which == Side::Device &&
           (U.Plan.Architectures.empty() ||
            llvm::is_contained(U.Plan.Architectures, Each.Arch));
  }

  /// Whether a target or the command names the toolkit \p Cuda in full, or a
  /// guard around \p Loc tells the releases of CUDA 12 apart.
  static bool isOfConcern(VersionTuple Cuda, SourceLocation Loc,
                          const Unit &U) {
    if (Cuda >= LastOfTwelve ||
        Cuda == (U.Plan.Toolkits.empty() ? U.View->Chain.Cuda
                                         : U.Plan.Toolkits.front()) ||
        llvm::any_of(U.Plan.Wanted.list(), [&](const Target &Named) {
          return Named.Cuda.Bound == Cuda && Named.Cuda.Bound.getMinor();
        }))
      return true;
    VariantMask Compiling = U.reach().compiling(Loc);
    return llvm::any_of(U.Plan.Wanted.members(), [&](const Toolchain &Chain) {
      return Chain.Compiler == Driver::Nvcc && Chain.Cuda < Cuda &&
             !Compiling.anyCommon(U.reach().maskOf([&](const Variant &Each) {
               return Each.Chain.Cuda == Chain.Cuda;
             }));
    });
  }

  /// The wanted variants that compile \p Loc, and that \p Lacks accepts. An
  /// early CUDA 12 that is of no concern is judged as the last.
  static VariantMask
  lackingAt(SourceLocation Loc, const Unit &U,
            llvm::function_ref<bool(const Variant &)> Lacks) {
    std::map<VersionTuple, bool> Concerns;
    auto IsAffected = [&](Variant Each) {
      if (!isAskedFor(Each, U) || !Lacks(Each))
        return false;
      VersionTuple Cuda = Each.Chain.Cuda;
      Each.Chain.Cuda = std::max(Cuda, LastOfTwelve);
      if (Lacks(Each))
        return true;
      auto [Known, IsNew] = Concerns.try_emplace(Cuda);
      return IsNew ? Known->second = isOfConcern(Cuda, Loc, U) : Known->second;
    };
    VariantMask Some = U.reach().wanted() & U.reach().maskOf(IsAffected);
    return Some.none() ? Some : Some & U.reach().compiling(Loc);
  }

  static VariantMask lackingAt(SourceLocation Loc, const Unit &U,
                               const DeviceFunction &Row) {
    return lackingAt(Loc, U, [&](const Variant &Each) {
      return Each.Arch.Number < Row.firstArchitecture(Each.Chain.Cuda);
    });
  }

  static bool isLackingHere(const DeviceFunction &Row, const Unit &U) {
    return U.View->Arch.Number <
           Row.firstArchitecture(U.Plan.headersFor(U.View->Chain.Cuda));
  }

  void reportLack(SourceLocation Loc, const Twine &Message,
                  const VariantMask &Some, const Unit &U) {
    if (Some.none())
      return;
    std::string Arch = U.reach().variants()[Some.find_first()].Arch.name();
    report(Loc, Message, Feature::None)
        .onlyIn(Some)
        .note(Loc, U.Plan.Architectures.empty()
                       ? "no architecture is named, so it is built for " + Arch
                       : "it is also compiled for " + Arch);
  }

  void reportLack(SourceLocation Loc, const Twine &What,
                  const DeviceFunction &Row, const VariantMask &Some,
                  const Unit &U) {
    reportLack(Loc, What + " needs " + architecturesWith(Row), Some, U);
  }

  void checkFunction(const BuiltinUse &Use, Emission &Code, Unit &U) {
    const DeviceFunction &Row = *Use.Row;
    if (Use.Error && !isLackingHere(Row, U))
      return;
    // A function names the namespace in nearly every line.
    if (Use.Error && Row.Name == "wmma" &&
        !llvm::is_contained(U.errors().unclaimed(), Use.Error))
      return;
    claimErrorsOf(Use, U);
    VariantMask Some = lackingAt(Use.Loc, U, Row);
    if (Some.none())
      return;
    Some &= usingToolkits(Use, Code, U);
    if (Use.Call) {
      // clang declares more than an architecture has, and fails only on use.
      VariantMask Failing = Code.emitting(*Use.Call);
      Failing |= U.reach().maskOf([](const Variant &Each) {
        return Each.Chain.Compiler == Driver::Nvcc;
      });
      Some &= Failing & Code.analysing(*Use.Call);
    }
    std::string Type = Row.Type == "*" ? "16 bytes" : "'" + Row.Type + "'";
    reportLack(Use.Loc,
               "'" + Row.Name + "'" + (Row.Type.empty() ? "" : " on " + Type),
               Row, Some, U);
  }

  void checkInstructions(const Site<GCCAsmStmt> &Asm, Emission &Code,
                         const Unit &U) {
    SourceLocation Loc = Asm->getAsmLoc();
    auto Rows = instructionsIn(Asm->generateAsmString(U.ast()));
    // The most demanding row speaks for the statement.
    llvm::sort(Rows, [](const auto *Left, const auto *Right) {
      auto Demand = [](const Instruction *Row) {
        return std::tuple(!Row->FirstArchitecture, Row->FirstArchitecture, Row);
      };
      return Demand(Left) > Demand(Right);
    });
    VariantMask Told(U.reach().variants().size());
    auto Tell = [&](const Twine &Message,
                    llvm::function_ref<bool(const Variant &)> Lacks) {
      VariantMask Some = without(lackingAt(Loc, U, Lacks), Told);
      if (Some.any())
        reportLack(Loc, Message, Some & Code.emitting(Asm), U);
      Told |= Some;
    };
    for (const Instruction *Row : Rows)
      Tell("PTX's '" + Row->Key + "' needs " + architecturesWith(*Row),
           [&](const Variant &Each) { return !Row->existsOn(Each.Arch); });
    for (const Instruction *Row : Rows)
      Tell("PTX's '" + Row->Key + "' needs version " +
               Twine(Row->PtxVersion / 10) + "." + Twine(Row->PtxVersion % 10) +
               " of PTX, which an older toolkit or clang does not write",
           [&](const Variant &Each) {
             return ptxVersionOf(Each.Chain) < Row->PtxVersion;
           });
  }

  void checkPtxLibrary(Emission &Code, const Unit &U) {
    for (const Site<CallExpr> &Call : U.nodes().statements<CallExpr>()) {
      const FunctionDecl *Callee = Call->getDirectCallee();
      Architecture First{statedArchitecture(Callee, U)};
      if (!First.Number)
        continue;
      VariantMask Some =
          lackingAt(Call->getExprLoc(), U, [&](const Variant &Each) {
            return Each.Arch.Number < First.Number;
          });
      if (Some.any())
        reportLack(Call->getExprLoc(),
                   "'cuda::ptx::" + Callee->getNameAsString() + "' needs " +
                       First.name() + " or later",
                   Some & Code.emitting(Call), U);
    }
  }

  void checkAttributes(Unit &U) {
    for (StringRef Name : {"__cluster_dims__", "__block_size__",
                           "__grid_constant__", "__launch_bounds__"})
      for (const DeviceFunction &Row : deviceFunctions(Name))
        for (SourceRange Use : attributeUses(Name, U)) {
          if (isLackingHere(Row, U))
            U.errors().claimWithin(
                U.sources().getExpansionRange(Use).getAsRange());
          reportLack(Use.getBegin(),
                     Name == "__launch_bounds__" ? "a third launch bound"
                                                 : "'" + Name.str() + "'",
                     Row,
                     without(lackingAt(Use.getBegin(), U, Row),
                             clangsWith(Treatment::Dropped, Row, U)),
                     U);
        }
  }

  void checkHeaders(Unit &U) {
    for (const Inclusion &Line : U.log().Inclusions) {
      if (!U.isUserCode(Line.Hash))
        continue;
      for (const DeviceFunction &Row : deviceFunctions("<" + Line.Name + ">")) {
        reportLack(Line.Hash, Row.Name, Row, lackingAt(Line.Hash, U, Row), U);
        // Its #error is followed by what the header could not define.
        for (const CompilerError *Error : U.errors().unclaimed())
          if (isLackingHere(Row, U) &&
              U.nearestUserCode(Error->location()) == Line.NameRange.getBegin())
            U.errors().claim(*Error);
      }
    }
  }
};

} // namespace
CUPORT_DEFINE_CHECK(ArchFeature)
} // namespace cuport

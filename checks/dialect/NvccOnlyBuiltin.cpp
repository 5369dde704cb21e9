#include "Source/Check.h"
#include "Source/Syntax/Statements.h"
#include "device/BuiltinUses.h"
#include "device/Emission.h"
#include "device/StandIns.h"
#include "dialect/CacheHints.h"
#include "dialect/IndexCopies.h"

#include "llvm/Config/llvm-config.h"

using namespace clang;

namespace cuport {
namespace {

/// Built into nvcc's front end, so that no header shows them.
bool isOtherBuiltin(StringRef Name) {
  for (StringRef Prefix : {"__nv_atomic_", "__NV_ATOMIC_", "__NV_THREAD_SCOPE_",
                           "__nv_is_extended_", "__nv_fp128_"})
    if (Name.starts_with(Prefix))
      return true;
  return false;
}

/// The name that \p Error finds no fitting declaration of.
StringRef unresolvedName(const CompilerError &Error) {
  return llvm::is_contained<unsigned>(
             {diag::err_undeclared_var_use, diag::err_no_member,
              diag::err_ovl_no_viable_function_in_call},
             Error.id())
             ? Error.text(0)
             : "";
}

bool isClusterApi(StringRef Name) {
  return Name == "this_cluster" || Name == "cluster_group";
}

/// cooperative_groups.h has a switch for compilers that have the intrinsics.
Fix revealClusters(const Unit &U) {
  for (const Inclusion &Line : U.log().Inclusions)
    if (Line.File &&
        Line.File->getName().ends_with("cooperative_groups/details/info.h"))
      return insertAheadOfHeader(
          Line.Hash,
          "#if defined(__clang__) && defined(__CUDA__) && __clang_major__ >= "
          "17\n#define _CG_CLUSTER_INTRINSICS_AVAILABLE 1\n#endif",
          U);
  return Fix(U);
}

/// Every compiler has the built-in, and gives the same NaN for an empty tag.
Fix useBuiltinNan(const BuiltinUse &Use, const Unit &U) {
  const CallExpr &Call = **Use.Call;
  const auto *Tag = dyn_cast<StringLiteral>(Call.getArg(0)->IgnoreImpCasts());
  Fix Repair(U);
  if (Tag && Tag->getLength() == 0)
    Repair.replace(Call.getCallee()->getSourceRange(),
                   "__builtin_" + Use.Row->Name);
  return Repair;
}

Fix supply(const BuiltinUse &Use, ArrayRef<BuiltinUse> Uses, const Unit &U) {
  StringRef Name = Use.Row->Name;
  if (isClusterApi(Name))
    return revealClusters(U);
  if (Use.Call && (Name == "nan" || Name == "nanf"))
    return useBuiltinNan(Use, U);
  std::optional<Shim> Definition =
      cacheHintFeature(Name) ? cacheHintDefinition(Name) : standInFor(*Use.Row);
  Fix Repair(U);
  // A clang that lacks atomics on vectors cannot write their PTX either.
  if (!Definition ||
      (Name.starts_with("atomic") && Use.Row->Type != "unsigned short"))
    return Repair;
  return Repair.addShim(*Definition, Use.Loc, placesOf(Name, Uses))
      .reliesOn(!Use.Row->isMiscompiled(),
                "the builds of other clangs then compute other results");
}

bool isWide(QualType Type, const Unit &U) {
  return Type->isIntegerType() && U.ast().getIntWidth(Type) == 128;
}

/// The row for \p Node if it computes with 128-bit integers in a way that may
/// take a library; else empty.
StringRef wideOperation(const Expr &Node, const Unit &U) {
  if (const auto *Cast = dyn_cast<CastExpr>(&Node)) {
    // The optimizer sees through a widening.
    if (Cast->getCastKind() == CK_IntegralToFloating &&
        isWide(Cast->getSubExpr()->IgnoreParenCasts()->getType(), U) &&
        isWide(Cast->getSubExpr()->getType(), U))
      return "INT128_TO_FLOATING";
    if (Cast->getCastKind() == CK_FloatingToIntegral &&
        isWide(Cast->getType(), U))
      return "FLOATING_TO_INT128";
  }
  if (const auto *Update = dyn_cast<CompoundAssignOperator>(&Node);
      Update && isWide(Update->getType(), U) &&
      Update->getComputationResultType()->isRealFloatingType())
    return "INT128_TO_FLOATING";
  const auto *Operator = dyn_cast<BinaryOperator>(&Node);
  return Operator && isWide(Operator->getType(), U) &&
                 llvm::is_contained(
                     {BO_Div, BO_Rem, BO_DivAssign, BO_RemAssign},
                     Operator->getOpcode()) &&
                 !Operator->getRHS()->isEvaluatable(U.ast())
             ? "INT128_DIVISION"
             : "";
}

class NvccOnlyBuiltin : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    Emission Code(U);
    std::vector<BuiltinUse> Uses = findBuiltinUses(U);
    for (const BuiltinUse &Use : Uses)
      if (!isOtherBuiltin(Use.Row->Name))
        checkUse(Use, Uses, Code, U);
    if (U.language().CUDAIsDevice && U.targets(Feature::NvccBuiltins)) {
      findLaunches(Code, U);
      findWideIntegers(Code, U);
    }
    findManagedVariables(U);
    for (const CompilerError *Error : U.errors().unclaimed()) {
      if (StringRef Name = unresolvedName(*Error); isOtherBuiltin(Name))
        report(*Error, "clang has no '" + Name + "'; only nvcc provides it",
               Feature::NvccBuiltins);
      for (const RawToken *Index : copiedIndices(*Error, U)) {
        report(Index->Loc,
               "'" + Index->Text + "' is used as a " + indexType(*Index) +
                   ", but in clang it is a stand-in that cannot be copied",
               Feature::NvccBuiltins)
            .fix(convertIndex(*Index, U));
        U.errors().claim(*Error);
      }
    }
  }

private:
  void checkUse(const BuiltinUse &Use, ArrayRef<BuiltinUse> Uses,
                Emission &Code, Unit &U) {
    const DeviceFunction &Row = *Use.Row;
    // If this parse is at odds with the table, the project has seen to it.
    if ((Row.inClang(LLVM_VERSION_MAJOR) == Treatment::Refused) !=
        (Use.Error != nullptr))
      return;
    claimErrorsOf(Use, U);
    if (Row.Name == "alloca" && Use.Call &&
        (Use.Call->get()->isValueDependent() ||
         Use.Call->get()->getArg(0)->isEvaluatable(U.ast())))
      return;
    auto Tell = [&](Treatment Kind, const Twine &Message) {
      VariantMask Some = clangsWith(Kind, Row, U);
      // Older architectures get other instructions than the one measured.
      if (Kind == Treatment::BackEndFails && Row.Name != "alloca")
        Some &= U.reach().maskOf([](const Variant &Each) {
          return Each.Arch.Number >= MeasuredArchitecture;
        });
      if (Some.any() && Use.Call)
        Some &= usingToolkits(Use, Code, U) &
                (Kind == Treatment::Refused ? Code.analysing(*Use.Call)
                                            : Code.emitting(*Use.Call));
      if (Some.any())
        report(Use.Loc, Message, Feature::None)
            .onlyIn(Some)
            .fix(supply(Use, Uses, U));
    };
    Tell(Treatment::Refused,
         isClusterApi(Row.Name)
             ? "cooperative_groups.h hides '" + Row.Name.str() + "' from clang"
             : "clang's CUDA headers lack '" + Row.Name.str() + "'");
    Tell(Treatment::Undefined,
         "clang declares '" + Row.Name + "' and never defines it");
    Tell(Treatment::BackEndFails,
         "clang's back end fails on '" + Row.Name + "'");
  }

  void findLaunches(Emission &Code, const Unit &U) {
    for (const DeviceFunction &Row : deviceFunctions("LAUNCH"))
      for (const auto &Launch : U.nodes().statements<CUDAKernelCallExpr>())
        if (Launch.Function && isWrittenForDevice(Launch.Function))
          report(Launch->getBeginLoc(),
                 "an older clang cannot launch a kernel from device code",
                 Feature::None)
              .onlyIn(clangsWith(Treatment::Refused, Row, U) &
                      (isDeviceOnly(spaceOf(Launch.Function))
                           ? Code.analysing(Launch)
                           : Code.emitting(Launch)));
  }

  void findWideIntegers(Emission &Code, const Unit &U) {
    auto Judge = [&](const auto &Node) {
      if (Node->isInstantiationDependent())
        return;
      StringRef Operation = wideOperation(*Node, U);
      if (Operation.empty())
        return;
      for (const DeviceFunction &Row : deviceFunctions(Operation))
        if (!Node->isEvaluatable(U.ast())) {
          VariantMask Some = clangsWith(Treatment::BackEndFails, Row, U);
          Some |= clangsWith(Treatment::Undefined, Row, U);
          report(Node->getExprLoc(),
                 Row.Name == "INT128_DIVISION"
                     ? "clang's back end cannot divide 128-bit integers"
                     : "clang's back end cannot convert between a 128-bit "
                       "integer and floating point",
                 Feature::None)
              .onlyIn(Some & Code.emitting(Node));
        }
    };
    llvm::for_each(U.nodes().statements<CastExpr>(), Judge);
    llvm::for_each(U.nodes().statements<BinaryOperator>(), Judge);
  }

  void findManagedVariables(Unit &U) {
    const SourceManager &SM = U.sources();
    for (const Expansion &Use : U.log().Expansions) {
      if (Use.Name != "__managed__" || !Use.Macro ||
          U.isUserCode(Use.Macro->getDefinitionLoc()))
        continue;
      SourceLocation Begin = SM.getExpansionLoc(Use.Range.getBegin());
      report(Begin,
             "clang ignores '__managed__', so host and device do not share "
             "this variable; allocate it with cudaMallocManaged",
             Feature::ManagedVariables);
      const RawToken &End = endOfStatement(U.tokenAt(Begin));
      for (const CompilerError *Error :
           U.errors().unclaimed({diag::err_ref_bad_target}))
        if (const auto *Variable = dyn_cast_or_null<VarDecl>(Error->decl(2)))
          if (SM.isPointWithin(SM.getExpansionLoc(Variable->getLocation()),
                               Begin, End.Loc))
            U.errors().claim(*Error);
    }
  }
};

} // namespace
CUPORT_DEFINE_CHECK(NvccOnlyBuiltin)
} // namespace cuport

#include "Source/Check.h"
#include "Source/Cuda/Calls.h"
#include "Source/Cuda/Convergence.h"
#include "Source/Edit/Premises.h"

#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuport {
namespace {

bool isLegacy(StringRef Name) {
  static constexpr llvm::StringLiteral Names[] = {
      "__shfl", "__shfl_up", "__shfl_down", "__shfl_xor",
      "__any",  "__all",     "__ballot"};
  return llvm::is_contained(Names, Name);
}

bool isInTemplate(const NamedCall &Call) {
  return Call.Where.Function && Call.Where.Function->isDependentContext();
}

class LegacyWarpIntrinsic : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    checkAssembly(U);
    std::vector<NamedCall> Calls = findCalls(U, isLegacy);
    if (Calls.empty())
      return;
    LocalVariables Locals(U);
    const Reach &Who = U.reach();
    for (const NamedCall &Call : Calls) {
      // A template's instantiations say more than the template does.
      bool IsInstantiated =
          isInTemplate(Call) &&
          llvm::any_of(Calls, [&](const NamedCall &Other) {
            return Other.NameLoc == Call.NameLoc && !isInTemplate(Other);
          });
      if (IsInstantiated || !U.isUserCode(Call.NameLoc) ||
          (Call.Callee && U.isUserCode(Call.Callee->getLocation())) ||
          !without(Who.compiling(Call.NameLoc), Who.defining(Call.Name))
               .anyCommon(Who.maskOf(Feature::LockstepWarps)))
        continue;
      U.errors().claimWithin(U.sources().getSpellingLoc(Call.NameLoc));
      Hazard &Found = report(
          Call.NameLoc,
          "'" + Call.Name + "' does not exist for sm_70 and later; use '" +
              Call.Name + "_sync' with the mask of the threads that arrive",
          Feature::LockstepWarps);
      addFullMask(Found, Call, convergenceAt(Call.Where, U, Locals), U);
    }
  }

private:
  static void addFullMask(Hazard &Found, const NamedCall &Call,
                          Convergence Level, Unit &U) {
    const RawToken &Name = U.tokenAt(Call.NameLoc), &Open = Name.next();
    if (Level == Convergence::Unknown || !Open.is("(") ||
        Open.Within != Name.Within)
      return;
    Fix Repair(U);
    Repair.insertAfter(Name.Loc, "_sync")
        .insertBefore(Open.next().Loc, "0xffffffffu, ")
        .reliesOn(Level == Convergence::Proven,
                  "some threads of the warp may not arrive here");
    if (Name.Within)
      Repair.reliesOn(privateToFile(U, Name.Loc, "the macro"));
    if (Call.Where.Function)
      Repair.reliesOn(
          sameStatements(U, {patternOf(Call.Where.Function)->getLocation(),
                             U.sources().getExpansionLoc(Call.NameLoc)}));
    Found.fix(Repair);
  }

  void checkAssembly(Unit &U) {
    static const llvm::Regex Legacy("(shfl|vote)\\.(up|down|bfly|idx|all|any|"
                                    "uni|ballot)\\.(b32|pred)[[:space:]]");
    for (const Site<GCCAsmStmt> &Assembly :
         U.nodes().statements<GCCAsmStmt>()) {
      SmallVector<StringRef> Match;
      std::string Text = Assembly->generateAsmString(U.ast());
      SourceLocation Loc = Assembly->getAsmLoc();
      if (Legacy.match(Text, &Match))
        report(Loc,
               "PTX's '" + Match[1] +
                   "' needs '.sync' and a mask for sm_70 and later",
               Feature::LockstepWarps);
    }
  }
};

} // namespace

CUPORT_DEFINE_CHECK(LegacyWarpIntrinsic)

} // namespace cuport

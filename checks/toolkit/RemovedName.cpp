#include "Source/Syntax/Tokens.h"
#include "Toolchain/PredefinedMacros.h"
#include "toolkit/ApiCheck.h"

using namespace clang;

namespace cuport {
namespace {

/// Adds the calls of make_double4 and its kin. They do not warn, but give the
/// old type, which does not convert to its successor.
void addMakers(std::vector<ApiUse> &Uses, const Unit &U) {
  llvm::DenseSet<const ApiChange *> Seen;
  for (const ApiUse &Type : std::vector(Uses)) {
    const ApiChange *Maker = apiChangeOf(("make_" + Type.Change->Name).str());
    if (!Maker || !Seen.insert(Maker).second)
      continue;
    for (const RawToken *Name : userTokens(U, Maker->Name)) {
      NameUse Call{{Maker->Name, ""}, Name, Name};
      VariantMask Some = variantsMissing(U, Call, Type.Row.where("deprecated"));
      if (Some.any() && Name->next().is("(") && !Name->previous().is("::"))
        Uses.push_back({Call, Maker, Some});
    }
  }
}

class RemovedName : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    std::vector<ApiUse> Removed = findApiUses(U, ApiGroup::Other);
    for (const ApiUse &Use : Removed)
      reportUse(U, Use).fix(repairFromTable(U, Use, Removed));

    std::vector<ApiUse> Replaced = findApiUses(U, ApiGroup::Deprecated);
    addMakers(Replaced, U);
    for (const ApiUse &Use : Replaced)
      reportUse(U, Use).fix(
          repairFromTable(U, Use, Replaced)
              .risks("the successor is another type, which code out of sight "
                     "may not take"));

    // A name that went later has its finding already.
    for (const NameUse &Use : ToolkitNames::of(U).uses())
      if (Releases Warning = failingByDeprecation(U, Use);
          Warning.any() && !apiChangeOf(Use.Row.Name)) {
        claimErrorsOf(U, Use);
        ApiChange Change{ApiGroup::Deprecated, Use.Row.Name};
        Change.Version = releaseNumber(Warning.first());
        reportIn(variantsMissing(U, Use, Warning), Use.First->Loc,
                 Change.describe());
      }
  }
};

} // namespace

CUPORT_DEFINE_CHECK(RemovedName)

} // namespace cuport

#include "Source/Syntax/Statements.h"
#include "toolkit/ApiCheck.h"

using namespace clang;

namespace cuport {
namespace {

/// A value that no longer exists needs no case.
Fix guardCase(const Unit &U, const ApiUse &Use) {
  const RawToken &Case = Use.Name->previous(), &Colon = Use.Name->next();
  VersionMacro Version = versionMacroOf(*Use.Change);
  Fix Repair(U);
  if (!Case.is("case") || !Colon.is(":") || Case.Within || !Case.Opener ||
      !U.preprocessor().isMacroDefined(Version.Name))
    return Repair;
  return Repair
      .insertLinesBefore(Case.Loc,
                         "#if " + Version.Name + " < " + Twine(Version.Value))
      .insertLinesAfter(endOfOwnStatements(Case, Colon).Loc, "#endif");
}

class RemovedEnumerator : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    std::vector<ApiUse> Uses = findApiUses(U, ApiGroup::Enumerator);
    for (const ApiUse &Use : Uses)
      reportUse(U, Use).fix(Use.Change->How == Remedy::ByHand
                                ? guardCase(U, Use)
                                : repairFromTable(U, Use, Uses));
  }
};

} // namespace

CUPORT_DEFINE_CHECK(RemovedEnumerator)

} // namespace cuport

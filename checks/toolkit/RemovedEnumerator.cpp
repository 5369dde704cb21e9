#include "toolkit/ApiCheck.h"

using namespace clang;

namespace cuport {
namespace {

/// Whether control never runs on from the statement that \p End closes.
bool endsInJump(const RawToken &End) {
  if (!End.is(";"))
    return false;
  const RawToken *First = &End;
  while (!llvm::is_contained(
             {tok::eof, tok::semi, tok::colon, tok::l_brace, tok::r_brace},
             First->previous().Kind) &&
         !First->previous().Within)
    First = &First->previous();
  return First->is("return") || First->is("break");
}

/// The last token of the statements under the label that ends in \p Colon, if
/// nothing else leads to them; else the colon.
const RawToken &endOfOwnStatements(const RawToken &Name) {
  const RawToken &Case = Name.previous(), &Colon = Name.next();
  const RawToken *Before = &Case.previous();
  while (Before->Within)
    Before = &Before->previous();
  if (Before != Case.Opener && !endsInJump(*Before))
    return Colon;
  const RawToken *Last = &Colon;
  for (const RawToken *Next = &Last->next(); !Next->Within && !Next->IsLast;
       Last = Next, Next = &Next->next())
    if (Next == Case.Opener->Partner ||
        (Next->Opener == Case.Opener &&
         (Next->is("case") || Next->is("default"))))
      return *Last;
  return endsInJump(*Last) && Last->Opener == Case.Opener ? *Last : Colon;
}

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
      .insertLinesAfter(endOfOwnStatements(*Use.Name).Loc, "#endif");
}

class RemovedEnumerator : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    std::vector<ApiUse> Uses = findApiUses(U, ApiGroup::Enumerator);
    for (const ApiUse &Use : Uses)
      reportUse(U, Use).safeFix(Use.Change->How == Remedy::ByHand
                                    ? guardCase(U, Use)
                                    : repairFromTable(U, Use, Uses));
  }
};

} // namespace

CUPORT_DEFINE_CHECK(RemovedEnumerator)

} // namespace cuport

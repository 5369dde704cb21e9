#include "versions/Majors.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

using Part = Comparison::Part;
using Kind = Logic::Kind;

std::optional<Majors> majorsIn(const Logic &Test, bool Holds,
                               const Comparison &Minor) {
  if (auto Major = Comparison::of(Test); Major && Major->isMajorOf(Minor))
    return Majors(*Major, Holds);
  if (Test.Is == Kind::Not)
    return majorsIn(Test.Parts.front(), !Holds, Minor);
  if (Test.Is == (Holds ? Kind::And : Kind::Or))
    for (const Logic &Each : Test.Parts)
      if (std::optional<Majors> Found = majorsIn(Each, Holds, Minor))
        return Found;
  return std::nullopt;
}

Fix confine(const Comparison &Minor, const Majors &Range, const Logic *Chain,
            const Unit &U) {
  Fix Repair(U);
  Repair.risks(OtherBranch);
  const Comparison &Major = Range.Major;
  std::optional<unsigned> Number = Range.meant();
  if (!Number && Range.Offset)
    return Repair.abandon();
  std::string Meant = Number ? llvm::utostr(*Number)
                      : Major.Bound->HasParentheses
                          ? "(" + textOf(Major.Bound->Tokens) + ")"
                          : textOf(Major.Bound->Tokens);
  std::string Subject =
      Major.subject() + (Major.Compares == Part::Whole ? " / 1000" : "");
  bool HoldsBeyond = Range.AreLater ? Minor.holdsAbove() : Minor.holdsBelow();
  std::string Beyond = Subject + (Range.AreLater ? " > " : " < ") + Meant;
  std::string Within = Subject + " == " + Meant;

  bool IsPair = Chain && Chain->Parts.size() == 2 &&
                (Major.Test == &Chain->Parts.front() ||
                 Major.Test == &Chain->Parts.back());
  bool IsConjunction = IsPair && Chain->Is == Kind::And;
  if (IsPair && IsConjunction == HoldsBeyond && !Minor.isEquality() && Number &&
      Minor.number() && predefinedMacro(Major.Family) &&
      StringRef(Major.Family).starts_with("CUDA"))
    return Repair.replace(Chain->range(),
                          Major.Family + " " + Minor.Relation + " " +
                              Twine(*Number * 1000 + *Minor.number() * 10));
  // Those who use a macro may count on its body being a conjunction.
  if (IsConjunction && HoldsBeyond &&
      (Chain->HasParentheses || !U.isInMacroBody(Chain->Tokens.front().Loc)))
    return Repair.replace(Chain->range(), Beyond + " || (" + Within + " && " +
                                              textOf(Minor.Test->Tokens) + ")");
  if (IsConjunction && !HoldsBeyond)
    return Repair.replace(Major.Test->range(), Within);
  // Written anew, so that a fix of nvcc's macros does not mix with this one.
  std::string Test = (HoldsBeyond ? Beyond + " || " : Within + " && ") +
                     textOf(Minor.Test->Tokens);
  bool IsBare = Chain && !Minor.Test->HasParentheses;
  return Repair.replace(Minor.Test->range(), IsBare ? "(" + Test + ")" : Test);
}

} // namespace cuport

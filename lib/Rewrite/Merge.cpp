#include "Rewrite/Merge.h"

#include "Toolchain/Targets.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cuport {

static constexpr size_t MostNotes = 6;

static bool insertAtOnePlace(const Edit &Left, const Edit &Right) {
  return Left.Offset == Right.Offset && !Left.Length && !Right.Length;
}

/// Whether two edits of one file differ, and concern the same text.
static bool compete(const Edit &Left, const Edit &Right) {
  return !(Left == Right) &&
         ((Left.Offset < Right.end() && Right.Offset < Left.end()) ||
          insertAtOnePlace(Left, Right));
}

/// Whole lines from two fixes can both go in, in either order.
static bool collide(const Edit &Left, const Edit &Right) {
  return compete(Left, Right) && !(insertAtOnePlace(Left, Right) &&
                                   StringRef(Left.Text).ends_with("\n") &&
                                   StringRef(Right.Text).ends_with("\n"));
}

/// Calls \p Visit with the indices of each two edits that touch.
static void forEachTouching(ArrayRef<const Edit *> Sorted,
                            function_ref<void(size_t, size_t)> Visit) {
  for (size_t I = 0; I < Sorted.size(); ++I)
    for (size_t J = I + 1;
         J < Sorted.size() && Sorted[J]->File == Sorted[I]->File &&
         Sorted[J]->Offset <= Sorted[I]->end();
         ++J)
      Visit(I, J);
}

/// Each two fixes, by index, that have edits which \p Clash accepts.
static std::set<std::pair<size_t, size_t>>
clashingFixes(ArrayRef<const Finding *> Fixes,
              function_ref<bool(const Edit &, const Edit &)> Clash) {
  std::map<Edit, std::vector<size_t>> Owners;
  for (auto [Index, Found] : enumerate(Fixes))
    for (const Edit &Change : Found->Edits)
      Owners[Change].push_back(Index);
  auto Sorted = to_vector(make_pointer_range(make_first_range(Owners)));
  std::set<std::pair<size_t, size_t>> Pairs;
  forEachTouching(Sorted, [&](size_t I, size_t J) {
    if (Clash(*Sorted[I], *Sorted[J]))
      for (size_t Left : Owners[*Sorted[I]])
        for (size_t Right : Owners[*Sorted[J]])
          Pairs.insert(std::minmax(Left, Right));
  });
  return Pairs;
}

void withdrawFix(Finding &Found, StringRef Reason) {
  if (!Found.Edits.empty())
    Found.Notes.push_back({Found.Where, "not fixed: " + Reason.str()});
  Found.Fix = FixSafety::None;
  Found.Edits.clear();
}

static bool rewritesItsPlace(const Finding &Found) {
  return any_of(Found.Edits, [&](const Edit &Change) {
    return Change.File == Found.Where.File &&
           Change.Offset <= Found.Where.Offset &&
           Found.Where.Offset < Change.end();
  });
}

void FindingMerger::add(const Finding &Report, size_t Command, bool IsWitness) {
  auto [Slot, IsNew] = Known.try_emplace(Report.key(), Merged{Report, {}});
  Slot->second.Commands.insert(Command);
  Slot->second.IsWanted |= !IsWitness;
  if (IsNew)
    return;
  Finding &All = Slot->second.All;
  bool IsRiskier = Report.Fix > All.Fix;
  All.Fix = std::max(All.Fix, Report.Fix);
  for (const std::string &Target : Report.Affects)
    addTargetName(All.Affects, Target);
  // A command that leaves the code as it is could not prove the rewrite.
  if (rewritesItsPlace(All) && !Report.Edits.empty() &&
      !rewritesItsPlace(Report))
    All.Edits.clear();
  bool IsOverruled =
      rewritesItsPlace(Report) && !All.Edits.empty() && !rewritesItsPlace(All);
  for (const Edit &Change : Report.Edits)
    if (!IsOverruled && !is_contained(All.Edits, Change))
      All.Edits.push_back(Change);
  for (const Note &New : Report.Notes)
    if ((All.Notes.size() < MostNotes || IsRiskier) &&
        none_of(All.Notes, [&](const Note &Old) {
          return Old.Message == New.Message &&
                 Old.Where.File == New.Where.File &&
                 Old.Where.Offset == New.Where.Offset;
        }))
      All.Notes.push_back(New);
}

void FindingMerger::addSecondary(const Finding &Report, size_t Command,
                                 bool IsWitness) {
  auto Slot = Known.find(Report.key());
  if (Slot == Known.end() || !Slot->second.Commands.count(Command))
    return add(Report, Command, IsWitness);
  for (const std::string &Target : Report.Affects)
    addTargetName(Slot->second.All.Affects, Target);
}

std::vector<Finding> FindingMerger::take() {
  static constexpr StringLiteral Disagreement =
      "the commands that compile this code call for different edits to it";
  std::vector<Merged *> Order;
  std::vector<const Finding *> Fixes;
  for (auto &[Key, Each] : Known) {
    if (Each.All.Fix == FixSafety::None ||
        !clashingFixes({&Each.All}, compete).empty())
      withdrawFix(Each.All, Disagreement);
    Order.push_back(&Each);
    Fixes.push_back(&Each.All);
  }
  // Within one command, the fix that loses is found anew in the next round.
  // Between commands, no later round would tell who is right.
  for (auto [Left, Right] : clashingFixes(Fixes, collide))
    if (none_of(Order[Left]->Commands, [&, Right = Right](size_t Command) {
          return Order[Right]->Commands.count(Command);
        })) {
      withdrawFix(Order[Left]->All, Disagreement);
      withdrawFix(Order[Right]->All, Disagreement);
    }

  std::vector<Finding> Result;
  for (Merged *Each : Order)
    if (Each->IsWanted)
      Result.push_back(std::move(Each->All));
  Known.clear();
  return Result;
}

std::vector<const Finding *>
chooseCompatible(ArrayRef<const Finding *> Candidates) {
  std::vector<const Finding *> Chosen = Candidates;
  for (auto [Earlier, Later] : clashingFixes(Candidates, collide))
    if (Chosen[Earlier])
      Chosen[Later] = nullptr;
  erase(Chosen, nullptr);
  return Chosen;
}

} // namespace cuport

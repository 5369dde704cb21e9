#include "Analysis/Task.h"

#include "Analysis/VariantFields.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

static auto fieldsOf(Edit &E) {
  return std::tie(E.File, E.Offset, E.Length, E.Text);
}
static auto fieldsOf(Place &P) {
  return std::tie(P.File, P.Offset, P.Line, P.Column);
}
static auto fieldsOf(Note &N) { return std::tie(N.Where, N.Message); }
static auto fieldsOf(Input &I) { return std::tie(I.Path, I.Hash); }
static auto fieldsOf(Finding &F) {
  return std::tie(F.Check, F.Where, F.Message, F.Affects, F.Fix, F.Edits,
                  F.Notes);
}
static auto fieldsOf(ParseError &E) {
  return std::tie(E.Where, E.Message, E.Stands, E.Affects, E.IsSilenced,
                  E.IsMissingHeader);
}
static auto fieldsOf(BranchCoverage::Unmet &U) {
  return std::tie(U.Need, U.Where);
}
static auto fieldsOf(BranchCoverage::Offer &O) {
  return std::tie(O.View, O.Needs);
}
static auto fieldsOf(BranchCoverage &B) {
  return std::tie(B.Met, B.Skipped, B.Offers, B.SwitchedOn, B.SwitchedOff);
}
static auto fieldsOf(TaskResult &R) {
  return std::tie(R.Findings, R.Errors, R.ErrorPlaces, R.Branches, R.Inputs,
                  R.Surroundings, R.SharedProbes, R.OwnProbes);
}

std::string Task::setting() const {
  StringRef Separator("\0", 1);
  return join_items(Separator, Directory, Plan.key(), View.name(),
                    ListsInputsOnly ? "inputs" : "checks",
                    join(Arguments, Separator));
}

std::string encode(TaskResult &Result) { return wire::encode(Result); }

std::optional<TaskResult> decode(StringRef Bytes) {
  return wire::decode<TaskResult>(Bytes);
}

} // namespace cuport

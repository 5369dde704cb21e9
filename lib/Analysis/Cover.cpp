#include "Analysis/Cover.h"

#include "Toolchain/ReleaseFacts.h"

#include "llvm/ADT/STLExtras.h"

#include <map>
#include <queue>

using namespace llvm;

namespace cuport {

static auto reported(ArrayRef<Parse> Done) {
  return make_filter_range(Done,
                           [](const Parse &Each) { return !Each.IsWitness; });
}

static DenseSet<uint64_t> metBy(ArrayRef<Parse> Done) {
  DenseSet<uint64_t> Met;
  for (const Parse &Each : reported(Done))
    Met.insert(Each.Result.Branches.Met.begin(),
               Each.Result.Branches.Met.end());
  return Met;
}

std::vector<std::pair<const Task *, Variant>>
BranchCover::chooseMore(ArrayRef<Parse> Done) {
  DenseSet<uint64_t> Met = metBy(Done);
  std::vector<std::pair<const Parse *, const BranchCoverage::Offer *>> Offers;
  for (const Parse &Each : reported(Done))
    for (const BranchCoverage::Offer &Offer : Each.Result.Branches.Offers)
      Offers.emplace_back(&Each, &Offer);

  // First a view whose errors count, then the most branches, then the file with
  // the fewest headers, then the first.
  using Worth = std::tuple<bool, int64_t, int64_t, int64_t>;
  auto WorthOf = [&](int64_t Index) {
    auto [Owner, Offer] = Offers[Index];
    return Worth(Owner->Job.Plan.isExact(Offer->View),
                 count_if(Offer->Needs,
                          [&](uint64_t Need) {
                            return !Met.contains(Need) && !Tried.contains(Need);
                          }),
                 -int64_t(Owner->Result.Inputs.size()), -Index);
  };
  std::priority_queue<Worth> Queue;
  for (size_t Index = 0; Index < Offers.size(); ++Index)
    Queue.push(WorthOf(Index));

  std::vector<std::pair<const Task *, Variant>> Chosen;
  while (!Queue.empty()) {
    Worth Was = Queue.top();
    Queue.pop();
    int64_t Index = -std::get<3>(Was);
    Worth Now = WorthOf(Index);
    if (std::get<1>(Now) == 0)
      continue;
    // An offer only ever loses worth, so one that has kept its own is the best.
    if (Now != Was) {
      Queue.push(Now);
      continue;
    }
    auto [Owner, Offer] = Offers[Index];
    Tried.insert(Offer->Needs.begin(), Offer->Needs.end());
    Chosen.emplace_back(&Owner->Job, Offer->View);
  }
  return Chosen;
}

static void addPlan(const VariantPlan &Plan, size_t Commands, Coverage &Sum) {
  Sum.Variants += Commands * Plan.wantedVariants().size();
  for (VersionTuple Installed : Plan.Toolkits)
    Sum.Toolkits.insert(Installed.getAsString());
  for (const std::string &Name :
       Plan.Wanted.affectedBy([&](const Toolchain &Chain) {
         return Plan.headersFor(Chain.Cuda).getMajor() != Chain.Cuda.getMajor();
       }))
    addTargetName(Sum.FromTables, Name);
  for (const std::string &Name : Plan.Wanted.affectedBy(isNewerThanTables))
    addTargetName(Sum.NewerThanTables, Name);
}

Coverage coverageOf(ArrayRef<Parse> Done) {
  Coverage Sum;
  DenseSet<uint64_t> Met = metBy(Done), On, Off;
  DenseSet<const Entry *> Commands;
  std::map<std::string, std::pair<const VariantPlan *, size_t>> Plans;
  for (const Parse &Each : reported(Done)) {
    const BranchCoverage &Branches = Each.Result.Branches;
    ++Sum.Parses;
    On.insert(Branches.SwitchedOn.begin(), Branches.SwitchedOn.end());
    Off.insert(Branches.SwitchedOff.begin(), Branches.SwitchedOff.end());
    for (const auto &[Need, Where] : Branches.Skipped)
      if (!Met.contains(Need))
        Sum.addUnparsed({Where.File, Where.Line,
                         "no parse with the headers at hand could take it"});
    if (Commands.insert(Each.Job.Source).second)
      ++Plans.try_emplace(Each.Job.Plan.key(), &Each.Job.Plan, 0)
            .first->second.second;
  }
  for (auto [Plan, Count] : make_second_range(Plans))
    addPlan(*Plan, Count, Sum);
  Sum.SwitchedOff =
      count_if(Off, [&](uint64_t Branch) { return !On.contains(Branch); });
  return Sum;
}

} // namespace cuport

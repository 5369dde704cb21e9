// The part of Repair that tells what is left.

#include "Rewrite/Damage.h"
#include "Rewrite/Repair.h"

using namespace llvm;

namespace cuport {

using Standing = ParseError::Standing;

namespace {
/// Tells the errors that come with one toolkit's headers and not with
/// another's.
class ToolkitComparison {
public:
  /// \p Left are those of \p All that had errors, as the trial fixes left them.
  ToolkitComparison(ArrayRef<Parse> All, ArrayRef<Parse> Left) {
    for (const Parse &Each : All)
      Toolkits[{Each.Job.Source, compilationOf(Each.Job)}].insert(
          Each.Job.View.Chain.Cuda);
    for (const Parse &Each : Left)
      for (const ParseError &Error : Each.Result.Errors)
        if (Error.Stands == Standing::Unparsed)
          Toolkits[{Each.Job.Source, compilationOf(Each.Job)}].erase(
              Each.Job.View.Chain.Cuda);
        else
          Refusing[{Each.Job.Source, Error.Where.File, Error.Where.Line}]
              .insert(Each.Job.View.Chain.Cuda);
  }

  bool blamesToolkit(const Task &Job, const ParseError &Error) {
    if (Error.Affects.empty() || Error.Stands == Standing::Explained ||
        (Error.IsMissingHeader && !Job.hasOtherToolkit()))
      return false;
    std::set<VersionTuple> &Tried = Toolkits[{Job.Source, compilationOf(Job)}];
    if (Job.hasOtherToolkit())
      Tried.insert(Job.Plan.Toolkits.front());
    const std::set<VersionTuple> &Refused =
        Refusing[{Job.Source, Error.Where.File, Error.Where.Line}];
    return any_of(Tried, [&](VersionTuple Cuda) {
      return is_contained(Job.Plan.Toolkits, Cuda) && !Refused.count(Cuda);
    });
  }

private:
  using Compilation = std::tuple<Driver, Side, unsigned>;
  static Compilation compilationOf(const Task &Job) {
    return {Job.View.Chain.Compiler, Job.View.Which, Job.View.Arch.Number};
  }

  std::map<std::pair<const Entry *, Compilation>, std::set<VersionTuple>>
      Toolkits;
  std::map<std::tuple<const Entry *, std::string, unsigned>,
           std::set<VersionTuple>>
      Refusing;
};
} // namespace

/// Sorts the errors that are left once every fix has been tried in \p Fixed.
static void addErrors(ArrayRef<Parse> All, ArrayRef<Parse> Left,
                      const Workspace &Fixed, Survey &Result) {
  ToolkitComparison Toolkits(All, Left);
  for (const auto &[Job, Outcome, IsWitness] : Left)
    for (ParseError Error : Outcome.Errors) {
      bool IsToolkits = Toolkits.blamesToolkit(Job, Error);
      Error.Where = Fixed.originOf(Error.Where);
      Problem Plain{Error.Where.File, Error.Where.Line, Error.Message};
      if (Error.Stands == Standing::Unparsed)
        Result.Covered.addUnparsed(Plain);
      else if (IsToolkits)
        Result.Refusals.push_back({Job.Source, Error, Job.View.Chain.Cuda});
      else if (Error.Stands == Standing::Clangs ||
               Error.Stands == Standing::Explained)
        Result.Refusals.push_back({Job.Source, Error, std::nullopt});
      else if (Error.Stands == Standing::Certain)
        Result.Problems.insert(Plain);
    }
}

Survey Repair::survey() const {
  Survey Result{findings(), Problems, {}, coverageOf(Parses)};

  // Only a task with errors, or with code switched off, can be hiding more.
  Repair Copy({}, Settings, Shows, MakeTask);
  Copy.Files = Workspace(Files.overlay());
  for (const Parse &Each : Parses) {
    const TaskResult &Known = Each.Result;
    if (!Each.IsWitness &&
        (!Known.ErrorPlaces.empty() || !Known.Errors.empty() ||
         any_of(Known.Findings, [&](const Finding &Found) {
           return editsConditional(Found, Files);
         })))
      Copy.Parses.push_back(Each);
  }

  std::set<std::tuple<std::string, unsigned, std::string>> Seen;
  for (const Finding &Found : Result.Findings)
    Seen.emplace(Found.Where.File, Found.Where.Offset, Found.Check);
  for (unsigned Round = 0; Round < MostRounds;) {
    std::vector<Finding> All =
        Copy.gather([](const Task &, const Finding &) { return true; });
    Fixes Chosen = Copy.choose(All, FixSafety::Unsafe);
    if (Chosen.empty())
      break;
    Round += Copy.tryRound(Chosen);

    for (Finding &Hidden : Copy.findings()) {
      if (Copy.Files.wasInserted(Hidden.Where))
        continue;
      // Its edits are for a text that does not exist yet.
      Hidden.Edits.clear();
      moveFinding(Hidden,
                  [&](const Place &Now) { return Copy.Files.originOf(Now); });
      if (Seen.emplace(Hidden.Where.File, Hidden.Where.Offset, Hidden.Check)
              .second)
        Result.Findings.push_back(std::move(Hidden));
    }
  }
  addErrors(Parses, Copy.Parses, Copy.Files, Result);
  return Result;
}

} // namespace cuport

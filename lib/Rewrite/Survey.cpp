// The part of Repair that tells what is left.

#include "Rewrite/Damage.h"
#include "Rewrite/Repair.h"

using namespace llvm;

namespace cuport {

using Standing = ParseError::Standing;

/// Sorts the errors that are left once every fix has been tried in \p Fixed.
static void addErrors(ArrayRef<Parse> Left, const Workspace &Fixed,
                      Survey &Result) {
  std::set<std::tuple<const Entry *, std::string, unsigned>> WithOwnToolkit;
  for (const Parse &Each : Left)
    if (!Each.Job.hasOtherToolkit())
      for (const ParseError &Error : Each.Result.Errors)
        WithOwnToolkit.emplace(Each.Job.Source, Error.Where.File,
                               Error.Where.Line);

  for (const auto &[Job, Outcome, IsWitness] : Left)
    for (ParseError Error : Outcome.Errors) {
      bool IsToolkits =
          Job.hasOtherToolkit() && !Error.Affects.empty() &&
          !WithOwnToolkit.count({Job.Source, Error.Where.File, Error.Where.Line});
      Error.Where = Fixed.originOf(Error.Where);
      Problem Plain{Error.Where.File, Error.Where.Line, Error.Message};
      if (Error.Stands == Standing::Unparsed)
        Result.Covered.addUnparsed(Plain);
      else if (IsToolkits)
        Result.Refusals.push_back({Job.Source, Error, Job.View.Chain.Cuda});
      else if (Error.Stands == Standing::Clangs)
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
  addErrors(Copy.Parses, Copy.Files, Result);
  return Result;
}

} // namespace cuport

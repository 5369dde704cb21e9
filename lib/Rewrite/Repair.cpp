#include "Rewrite/Repair.h"

#include "Basic/Paths.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Write.h"

#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace cuport {

/// Real code needs three or four.
static constexpr unsigned MostRounds = 30;

Repair::Repair(std::vector<Task> Jobs, AnalysisSettings Settings, Filter Shows)
    : Jobs(std::move(Jobs)), Settings(std::move(Settings)),
      Shows(std::move(Shows)),
      Results(analyze(this->Jobs, {}, this->Settings, "checking")) {}

Repair::Identity Repair::identityOf(const Finding &Found) const {
  return {Found.Where.File, Files.originOf(Found.Where).Offset, Found.Check,
          Found.Message};
}

std::vector<Finding> Repair::gather(const Filter &Takes) const {
  FindingMerger Merger;
  size_t Command = 0;
  for (size_t I = 0; I < Jobs.size(); ++I) {
    Command += I && Jobs[I].File != Jobs[I - 1].File;
    for (const Finding &Found : Results[I].Findings)
      if (Takes(Jobs[I], Found))
        Merger.add(Found, Command);
  }
  std::vector<Finding> All = Merger.take();
  for (Finding &Found : All)
    if (auto Known = Refused.find(identityOf(Found)); Known != Refused.end())
      withdrawFix(Found, Known->second);
  return All;
}

std::vector<Finding> Repair::findings() const { return gather(Shows); }

Error Repair::checkCurrent(StringRef Path) const {
  Expected<std::string> Text = Files.text(Path);
  if (!Text)
    return Text.takeError();
  uint64_t Hash = hashOf(*Text);
  for (const TaskResult &Result : Results)
    if (!Result.Findings.empty())
      for (const Input &Read : Result.Inputs)
        if (Read.Hash != Hash && Read.Path == Path)
          return failure("it changed after cuport read it; run cuport again");
  return Error::success();
}

static bool reads(const TaskResult &Result, const StringSet<> &Paths) {
  return any_of(Result.Inputs,
                [&](const Input &Read) { return Paths.contains(Read.Path); });
}

static StringSet<> filesEditedBy(ArrayRef<const Finding *> Fixes) {
  StringSet<> Paths;
  for (const Finding *Found : Fixes)
    for (const Edit &Change : Found->Edits)
      Paths.insert(Change.File);
  return Paths;
}

std::vector<size_t>
Repair::tasksReading(ArrayRef<const Finding *> Fixes) const {
  StringSet<> Paths = filesEditedBy(Fixes);
  std::vector<size_t> Indices;
  for (auto [Index, Result] : enumerate(Results))
    if (reads(Result, Paths))
      Indices.push_back(Index);
  return Indices;
}

/// The fixes nearest to \p Error among those that \p Broken could see.
static std::vector<const Finding *> suspects(ArrayRef<const Finding *> Fixes,
                                             const TaskResult &Broken,
                                             const Place &Error) {
  std::map<int, std::vector<const Finding *>> ByDistance;
  for (const Finding *Found : Fixes) {
    StringSet<> Paths = filesEditedBy(Found);
    bool OnLine =
        Found->Where.File == Error.File && Found->Where.Line == Error.Line;
    if (reads(Broken, Paths))
      ByDistance[OnLine                       ? 0
                 : Paths.contains(Error.File) ? 1
                                              : 2]
          .push_back(Found);
  }
  return ByDistance.begin()->second;
}

bool Repair::tryRound(ArrayRef<const Finding *> Fixes) {
  Workspace Trial = Files;
  Trial.apply(Fixes);
  std::vector<size_t> Indices = tasksReading(Fixes);
  std::vector<Task> Touched;
  for (size_t Index : Indices)
    Touched.push_back(Jobs[Index]);
  std::vector<TaskResult> Fresh =
      analyze(Touched, Trial.overlay(), Settings, "checking the fixes in");

  bool Held = true;
  for (auto [Index, Result] : zip(Indices, Fresh)) {
    if (Results[Index].HadErrors || Result.Errors.empty())
      continue;
    Held = false;
    const Note &Error = Result.Errors.front();
    Place Was = Error.Where;
    Was.Line = Trial.originOf(Error.Where).Line;
    for (const Finding *Found : suspects(Fixes, Results[Index], Was))
      Refused[identityOf(*Found)] = "the fix would break " +
                                    displayPath(Jobs[Index].File) + ": " +
                                    Error.Message;
  }
  if (!Held)
    return false;
  for (const Finding *Found : Fixes)
    Refused[identityOf(*Found)] = "its fix did not remove it";
  Files = std::move(Trial);
  for (auto [Index, Result] : zip(Indices, Fresh))
    Results[Index] = std::move(Result);
  return true;
}

std::vector<Finding> Repair::fixAll(FixSafety Riskiest) {
  std::vector<Finding> Applied;
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    std::vector<Finding> Found = findings();
    StringMap<bool> Writable;
    auto IsWritable = [&](const Edit &Change) {
      auto [Known, IsNew] = Writable.try_emplace(Change.File, true);
      if (!IsNew)
        return Known->second;
      if (Error Fault = joinErrors(checkWritable(Change.File, Settings.Root),
                                   checkCurrent(Change.File))) {
        Problems.insert(
            {Change.File, 0, "not fixed: " + toString(std::move(Fault))});
        Known->second = false;
      }
      return Known->second;
    };
    std::vector<const Finding *> Candidates;
    for (const Finding &Each : Found)
      if (Each.Fix <= Riskiest && all_of(Each.Edits, IsWritable))
        Candidates.push_back(&Each);
    std::vector<const Finding *> Chosen = chooseCompatible(Candidates);
    if (Chosen.empty())
      break;
    std::vector<Finding> Placed;
    for (const Finding *Each : Chosen)
      Placed.emplace_back(*Each).Where = Files.originOf(Each->Where);
    if (tryRound(Chosen))
      append_range(Applied, Placed);
  }
  return Applied;
}

/// Whether fixing \p Found changes which code is compiled.
static bool editsConditional(const Finding &Found, const Workspace &Files) {
  return any_of(Found.Edits, [&](const Edit &Change) {
    std::string Text = expectedToOptional(Files.text(Change.File)).value_or("");
    StringRef Line = StringRef(Text)
                         .substr(StringRef(Text).rfind('\n', Change.Offset) + 1)
                         .ltrim(" \t");
    return Line.consume_front("#") &&
           (Line.ltrim().starts_with("if") || Line.ltrim().starts_with("elif"));
  });
}

Survey Repair::survey() const {
  Survey Result{findings(), Problems};

  // Only a task with errors, or with code switched off, can be hiding more.
  Repair Copy({}, Settings, Shows);
  Copy.Files = Workspace(Files.overlay());
  std::map<Identity, bool> Opens;
  for (auto [Job, Known] : zip(Jobs, Results))
    if (Known.HadErrors || !Known.Errors.empty() ||
        any_of(Known.Findings, [&](const Finding &Found) {
          auto [Answer, IsNew] = Opens.try_emplace(Found.key());
          return IsNew ? Answer->second = editsConditional(Found, Files)
                       : Answer->second;
        })) {
      Copy.Jobs.push_back(Job);
      Copy.Results.push_back(Known);
    }
  std::vector<TaskResult> First = Copy.Results;

  std::set<std::tuple<std::string, unsigned, std::string>> Seen;
  for (const Finding &Found : Result.Findings)
    Seen.emplace(Found.Where.File, Found.Where.Offset, Found.Check);
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    std::vector<Finding> All =
        Copy.gather([](const Task &, const Finding &) { return true; });
    std::vector<const Finding *> Candidates;
    for (const Finding &Found : All)
      if (!Found.Edits.empty())
        Candidates.push_back(&Found);
    std::vector<const Finding *> Chosen = chooseCompatible(Candidates);
    if (Chosen.empty() ||
        any_of(filesEditedBy(Chosen).keys(), [&](StringRef Path) {
          return errorToBool(Copy.checkCurrent(Path));
        }))
      break;
    Copy.tryRound(Chosen);

    for (Finding &Hidden : Copy.findings()) {
      Place Was = Copy.Files.originOf(Hidden.Where);
      if (Copy.Files.wasInserted(Hidden.Where) ||
          !Seen.emplace(Was.File, Was.Offset, Hidden.Check).second)
        continue;
      // Its edits are for a text that does not exist yet.
      Hidden.Edits.clear();
      Hidden.Where = Was;
      for (Note &Detail : Hidden.Notes)
        Detail.Where = Copy.Files.originOf(Detail.Where);
      Result.Findings.push_back(std::move(Hidden));
    }
  }
  sort(Result.Findings,
       [](const Finding &L, const Finding &R) { return L.key() < R.key(); });

  for (auto [Before, After] : zip(First, Copy.Results))
    if (!Before.Errors.empty())
      for (const Note &Error : After.Errors)
        Result.Problems.insert({Error.Where.File,
                                Copy.Files.originOf(Error.Where).Line,
                                Error.Message});
  return Result;
}

} // namespace cuport

#include "Rewrite/Repair.h"

#include "Basic/Paths.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Write.h"

using namespace llvm;

namespace cuport {

/// Real code needs three or four.
static constexpr unsigned MostRounds = 30;

Repair::Repair(std::vector<Task> Jobs, AnalysisSettings Settings, Filter Shows)
    : Jobs(std::move(Jobs)), Settings(std::move(Settings)),
      Shows(std::move(Shows)),
      Results(analyze(this->Jobs, {}, this->Settings, "checking")) {}

static auto identityIn(const Workspace &Files, const Finding &Found) {
  return std::tuple(Found.Where.File, Files.originOf(Found.Where).Offset,
                    Found.Check, Found.Message);
}

Repair::Identity Repair::identityOf(const Finding &Found) const {
  return identityIn(Files, Found);
}

void Repair::withdrawRefused(std::vector<Finding> &All) const {
  for (Finding &Found : All)
    if (auto Known = Refused.find(identityOf(Found)); Known != Refused.end())
      withdrawFix(Found, Known->second);
}

std::vector<Finding> Repair::gather(const Filter &Takes) const {
  FindingMerger Merger;
  size_t Command = 0;
  for (size_t I = 0; I < Jobs.size(); ++I) {
    Command += !Jobs[I].IsDeviceSide;
    for (const Finding &Found : Results[I].Findings)
      if (Takes(Jobs[I], Found))
        Merger.add(Found, Command, /*IsWitness=*/I >= tasks().size());
  }
  std::vector<Finding> All = Merger.take();
  withdrawRefused(All);
  return All;
}

StringSet<> Repair::staleAmong(const StringSet<> &Paths) const {
  StringMap<std::optional<uint64_t>> Hashes;
  for (StringRef Path : Paths.keys()) {
    std::optional<StringRef> Text = expectedToOptional(Files.text(Path));
    Hashes[Path] = Text ? std::optional(hashOf(*Text)) : std::nullopt;
  }
  StringSet<> Stale;
  for (const TaskResult &Result : Results)
    for (const Input &Read : Result.Inputs)
      if (auto Now = Hashes.find(Read.Path);
          Now != Hashes.end() && Now->second != Read.Hash)
        Stale.insert(Read.Path);
  return Stale;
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

static std::vector<const Finding *> fixesAmong(ArrayRef<Finding> All,
                                               FixSafety Riskiest) {
  std::vector<const Finding *> Fixes;
  for (const Finding &Found : All)
    if (Found.Fix <= Riskiest && !Found.Edits.empty())
      Fixes.push_back(&Found);
  return Fixes;
}

Repair::Fixes Repair::choose(ArrayRef<Finding> All, FixSafety Riskiest,
                             const StringSet<> &Barred) const {
  Fixes Candidates = fixesAmong(All, Riskiest);
  StringSet<> Stale = staleAmong(filesEditedBy(Candidates));
  erase_if(Candidates, [&](const Finding *Found) {
    return any_of(Found->Edits, [&](const Edit &Change) {
      return Stale.contains(Change.File) || Barred.contains(Change.File);
    });
  });
  return chooseCompatible(Candidates);
}

StringSet<> Repair::unwritable(const StringSet<> &Paths) {
  StringSet<> Stale = staleAmong(Paths), Barred;
  for (StringRef Path : Paths.keys())
    if (Error Fault = Stale.contains(Path)
                          ? failure(ChangedSinceRead)
                          : checkWritable(Path, Settings.Root)) {
      Problems.insert(
          {Path.str(), 0, "not fixed: " + toString(std::move(Fault))});
      Barred.insert(Path);
    }
  return Barred;
}

/// The errors of \p After that are the fault of the fixes in \p Fixed. Where
/// there were errors \p Before, a fix may only have uncovered the others.
static std::vector<Note> damage(const TaskResult &Before,
                                const TaskResult &After,
                                const Workspace &Fixed) {
  auto IsInNewText = [&](const Note &Error) {
    return Fixed.wasInserted(Error.Where);
  };
  std::vector<Note> Errors = After.Errors;
  if (Before.HadErrors)
    erase_if(Errors, std::not_fn(IsInNewText));
  return Errors;
}

void Repair::blame(const Fixes &Round, size_t Index, ArrayRef<Note> Errors,
                   const Workspace &Trial) {
  Fixes Seen;
  copy_if(Round, std::back_inserter(Seen), [&](const Finding *Found) {
    return reads(Results[Index], filesEditedBy(Found));
  });
  auto Refuse = [&](const Finding *Found, const Note &Error) {
    Refused.try_emplace(identityOf(*Found), "the fix would break " +
                                                displayPath(Jobs[Index].File) +
                                                ": " + Error.Message);
  };
  for (const Note &Error : Errors) {
    // The line as it was before this round.
    Place Was = Files.nowOf(Trial.originOf(Error.Where));
    for (const Finding *Found : Seen)
      if (Found->Where.File == Was.File && Found->Where.Line == Was.Line)
        Refuse(Found, Error);
  }
  if (any_of(Seen, [&](const Finding *Found) {
        return Refused.count(identityOf(*Found));
      }))
    return;

  // With no clue, find the first fix after which the task is broken.
  auto Culprit = std::partition_point(
      Seen.begin(), Seen.end() - 1, [&](const Finding *const &Last) {
        Workspace Part = Files;
        Part.apply(ArrayRef(Seen.data(), &Last + 1));
        std::vector<TaskResult> Tried =
            analyze(Jobs[Index], Part.overlay(), Settings, "trying fixes in");
        return damage(Results[Index], Tried.front(), Part).empty();
      });
  Refuse(*Culprit, Errors.front());
}

/// Applying such a fix on every run would pile up its text.
void Repair::refuseFutile(const Fixes &Round, ArrayRef<TaskResult> Fresh,
                          const Workspace &Trial) {
  auto TextsOf = [](const Finding &Found) {
    std::multiset<StringRef> Texts;
    for (const Edit &Change : Found.Edits)
      Texts.insert(Change.Text);
    return Texts;
  };
  std::map<Identity, const Finding *> Tried;
  for (const Finding *Found : Round)
    Tried[identityOf(*Found)] = Found;
  for (const TaskResult &Result : Fresh)
    for (const Finding &Left : Result.Findings)
      if (auto Same = Tried.find(identityIn(Trial, Left));
          Same != Tried.end() && TextsOf(*Same->second) == TextsOf(Left))
        Refused.try_emplace(Same->first, "the fix would not remove it");
}

bool Repair::tryRound(const Fixes &Round) {
  Workspace Trial = Files;
  Trial.apply(Round);
  StringSet<> Paths = filesEditedBy(Round);
  std::vector<size_t> Indices;
  std::vector<Task> Touched;
  for (auto [Index, Result] : enumerate(Results))
    if (reads(Result, Paths)) {
      Indices.push_back(Index);
      Touched.push_back(Jobs[Index]);
    }
  std::vector<TaskResult> Fresh =
      analyze(Touched, Trial.overlay(), Settings, "checking the fixes in");

  size_t RefusedBefore = Refused.size();
  for (auto [Index, Result] : zip(Indices, Fresh))
    if (std::vector<Note> Errors = damage(Results[Index], Result, Trial);
        !Errors.empty())
      blame(Round, Index, Errors, Trial);
  refuseFutile(Round, Fresh, Trial);
  if (Refused.size() > RefusedBefore)
    return false;

  for (const Finding *Found : Round)
    Refused[identityOf(*Found)] = "its fix did not remove it";
  Files = std::move(Trial);
  for (auto [Index, Result] : zip(Indices, Fresh))
    Results[Index] = std::move(Result);
  return true;
}

std::vector<Finding> Repair::fixAll(FixSafety Riskiest,
                                    WitnessFinder FindWitnesses) {
  std::vector<Finding> Applied;
  for (unsigned Round = 0; Round < MostRounds;) {
    std::vector<Finding> Found = findings();
    StringSet<> Paths = filesEditedBy(fixesAmong(Found, Riskiest));
    if (std::vector<Task> More = FindWitnesses(Paths); !More.empty()) {
      append_range(Results, analyze(More, Files.overlay(), Settings,
                                    "checking the includer"));
      append_range(Jobs, More);
      WitnessCount += More.size();
      continue;
    }
    Fixes Chosen = choose(Found, Riskiest, unwritable(Paths));
    if (Chosen.empty())
      break;
    std::vector<Finding> Placed;
    for (const Finding *Each : Chosen)
      moveFinding(Placed.emplace_back(*Each),
                  [&](const Place &Now) { return Files.originOf(Now); });
    // A round that is taken back refuses a fix, so those too come to an end.
    if (tryRound(Chosen)) {
      append_range(Applied, Placed);
      ++Round;
    }
  }
  return Applied;
}

std::vector<Finding> Repair::firstRound(std::vector<Finding> Found,
                                        FixSafety Riskiest) const {
  Repair Copy = *this;
  Fixes Chosen;
  while (!(Chosen = Copy.choose(Found, Riskiest)).empty() &&
         !Copy.tryRound(Chosen))
    Copy.withdrawRefused(Found);
  DenseSet<const Finding *> Kept(Chosen.begin(), Chosen.end());
  for (Finding &Each : Found)
    if (!Kept.contains(&Each))
      Each.Edits.clear();
  return Found;
}

/// Whether fixing \p Found changes which code is compiled.
static bool editsConditional(const Finding &Found, const Workspace &Files) {
  return any_of(Found.Edits, [&](const Edit &Change) {
    StringRef Text = expectedToOptional(Files.text(Change.File)).value_or("");
    StringRef Line = Text.substr(Text.rfind('\n', Change.Offset) + 1);
    Line.consume_front("\xEF\xBB\xBF");
    Line = Line.ltrim(" \t");
    return Line.consume_front("#") &&
           (Line.ltrim().starts_with("if") || Line.ltrim().starts_with("elif"));
  });
}

Survey Repair::survey() const {
  Survey Result{findings(), Problems};

  // Only a task with errors, or with code switched off, can be hiding more.
  Repair Copy({}, Settings, Shows);
  Copy.Files = Workspace(Files.overlay());
  for (auto [Job, Known] : zip_first(tasks(), Results))
    if (Known.HadErrors || !Known.Errors.empty() ||
        any_of(Known.Findings, [&](const Finding &Found) {
          return editsConditional(Found, Files);
        })) {
      // Its host side may have stayed behind.
      bool Follows = !Copy.Jobs.empty() && Copy.Jobs.back().File == Job.File;
      Copy.Jobs.emplace_back(Job).IsDeviceSide &= Follows;
      Copy.Results.push_back(Known);
    }
  std::vector<bool> WasUnexplained;
  WasUnexplained.reserve(Copy.Results.size());
  for (const TaskResult &Known : Copy.Results)
    WasUnexplained.push_back(!Known.Errors.empty());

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
  sort(Result.Findings,
       [](const Finding &L, const Finding &R) { return L.key() < R.key(); });

  for (auto [Index, After] : enumerate(Copy.Results))
    if (WasUnexplained[Index])
      for (const Note &Error : After.Errors)
        Result.Problems.insert({Error.Where.File,
                                Copy.Files.originOf(Error.Where).Line,
                                Error.Message});
  return Result;
}

} // namespace cuport

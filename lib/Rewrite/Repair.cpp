#include "Rewrite/Repair.h"

#include "Basic/Paths.h"
#include "Rewrite/Damage.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Write.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuport {

static constexpr StringLiteral NotFixed = "not fixed: ";

Repair::Repair(ArrayRef<Task> Jobs, AnalysisSettings Settings, Filter Shows,
               TaskMaker MakeTask, Overlay Unsaved)
    : MakeTask(std::move(MakeTask)), Settings(std::move(Settings)),
      Shows(std::move(Shows)), Files(std::move(Unsaved)) {
  add(Jobs, /*AreWitnesses=*/false, "checking");
  coverBranches();
}

void Repair::add(ArrayRef<Task> Jobs, bool AreWitnesses, StringRef Activity) {
  // Commands often differ only in what no parse reads.
  std::vector<Task> New;
  copy_if(Jobs, std::back_inserter(New), [&](const Task &Job) {
    return Known.insert(utohexstr(hashOf(Job.setting())) + Job.File).second;
  });
  std::vector<TaskResult> Results =
      analyze(New, Files.overlay(), Settings, Activity);
  for (auto [Job, Result] : zip(New, Results))
    Parses.push_back({std::move(Job), std::move(Result), AreWitnesses});
}

void Repair::coverBranches() {
  // A branch may include a header that has branches of its own.
  for (size_t Before = 0;
       std::exchange(Before, Parses.size()) < Parses.size();) {
    std::vector<Task> More;
    for (const auto &[Model, View] : Cover.chooseMore(Parses))
      More.push_back(MakeTask(*Model, View));
    add(More, /*AreWitnesses=*/false, "checking other branches of");
  }
}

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
  DenseMap<const Entry *, size_t> Commands;
  for (bool IsSecondary : {false, true})
    for (const auto &[Job, Result, IsWitness] : Parses) {
      if (IsSecondary != (Job.hasOtherToolkit() || !Job.Plan.isExact(Job.View)))
        continue;
      size_t Command =
          Commands.try_emplace(Job.Source, Commands.size()).first->second;
      for (const Finding &Found : Result.Findings) {
        if (!Takes(Job, Found))
          continue;
        if (IsSecondary)
          Merger.addSecondary(Found, Command, IsWitness);
        else
          Merger.add(Found, Command, IsWitness);
      }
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
  for (const Parse &Each : Parses)
    for (const Input &Read : Each.Result.Inputs)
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
  // An editor's new file has no mode and no links yet.
  auto IsNew = [&](StringRef Path) {
    return Files.overlay().contains(Path) && !sys::fs::exists(Path) &&
           isUnder(Path, Settings.Root);
  };
  for (StringRef Path : Paths.keys())
    if (Error Fault = Stale.contains(Path) ? failure(ChangedSinceRead)
                      : IsNew(Path) ? Error::success()
                                    : checkWritable(Path, Settings.Root)) {
      Problems.insert(
          {Path.str(), 0, NotFixed.str() + toString(std::move(Fault))});
      Barred.insert(Path);
    }
  return Barred;
}

std::vector<ParseError> Repair::damageOf(ArrayRef<const Finding *> Some,
                                         const Parse &Before) const {
  Workspace Part = Files;
  Part.apply(Some);
  std::vector<TaskResult> Tried =
      analyze(Before.Job, Part.overlay(), Settings, "trying fixes in");
  return Damage(Before.Result, Files, Tried.front(), Part, Some).Caused;
}

void Repair::refuseHarmful(const Fixes &Round, const Parse &Before,
                           const TaskResult &After, const Workspace &Trial) {
  Fixes Suspects;
  copy_if(Round, std::back_inserter(Suspects), [&](const Finding *Found) {
    return reads(Before.Result, filesEditedBy(Found));
  });
  Damage Done(Before.Result, Files, After, Trial, Suspects);
  if (!Done.Caused.empty())
    return blame(Suspects, Before, Done.Caused, Trial);
  if (!Done.MayHaveUncovered)
    return;

  // A fix that cures an error must not excuse the others of its round.
  size_t Count = Suspects.size();
  erase_if(Suspects, [&](const Finding *Found) {
    return editsConditional(*Found, Files) ||
           any_of(Before.Result.ErrorPlaces, [&](const Place &Error) {
             return Error.File == Found->Where.File &&
                    Error.Line == Found->Where.Line;
           });
  });
  if (Suspects.empty() || Suspects.size() == Count)
    return;
  if (std::vector<ParseError> Errors = damageOf(Suspects, Before);
      !Errors.empty()) {
    Workspace Part = Files;
    Part.apply(Suspects);
    blame(Suspects, Before, Errors, Part);
  }
}

void Repair::blame(const Fixes &Suspects, const Parse &Before,
                   ArrayRef<ParseError> Errors, const Workspace &Trial) {
  auto Refuse = [&](const Finding *Found, const ParseError &Error) {
    Refused.try_emplace(identityOf(*Found), "the fix would break " +
                                                displayPath(Before.Job.File) +
                                                ": " + Error.Message);
  };
  for (const ParseError &Error : Errors) {
    // The line as it was before this round.
    Place Was = Files.nowOf(Trial.originOf(Error.Where));
    for (const Finding *Found : Suspects)
      if (Found->Where.File == Was.File && Found->Where.Line == Was.Line)
        Refuse(Found, Error);
  }
  if (any_of(Suspects, [&](const Finding *Found) {
        return Refused.count(identityOf(*Found));
      }))
    return;

  // With no clue, find the first fix after which the task is broken.
  auto Culprit = std::partition_point(
      Suspects.begin(), Suspects.end() - 1, [&](const Finding *const &Last) {
        return damageOf(ArrayRef(Suspects.data(), &Last + 1), Before).empty();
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
  for (auto [Index, Each] : enumerate(Parses))
    if (reads(Each.Result, Paths)) {
      Indices.push_back(Index);
      Touched.push_back(Each.Job);
    }
  std::vector<TaskResult> Fresh =
      analyze(Touched, Trial.overlay(), Settings, "checking the fixes in");

  size_t RefusedBefore = Refused.size();
  for (auto [Index, Result] : zip(Indices, Fresh))
    refuseHarmful(Round, Parses[Index], Result, Trial);
  refuseFutile(Round, Fresh, Trial);
  if (Refused.size() > RefusedBefore)
    return false;

  for (const Finding *Found : Round)
    Refused[identityOf(*Found)] = "its fix did not remove it";
  Files = std::move(Trial);
  for (auto [Index, Result] : zip(Indices, Fresh))
    Parses[Index].Result = std::move(Result);
  return true;
}

std::vector<Finding> Repair::picked(const FixChoice &Choice) const {
  std::vector<Finding> All = findings();
  erase_if(All, [&](const Finding &Found) {
    return !Choice.Picks(Found, Files.originOf(Found.Where));
  });
  return All;
}

std::vector<Finding> Repair::fixAll(const FixChoice &Choice,
                                    WitnessFinder FindWitnesses) {
  std::vector<Finding> Applied;
  for (unsigned Round = 0; Round < MostRounds;) {
    std::vector<Finding> Found = picked(Choice);
    StringSet<> Paths = filesEditedBy(fixesAmong(Found, Choice.Riskiest));
    if (std::vector<Task> More = FindWitnesses(Paths); !More.empty()) {
      add(More, /*AreWitnesses=*/true, "checking the includer");
      continue;
    }
    Fixes Chosen = choose(Found, Choice.Riskiest, unwritable(Paths));
    if (Chosen.empty())
      break;
    std::vector<Finding> Placed;
    for (const Finding *Each : Chosen)
      moveFinding(Placed.emplace_back(*Each),
                  [&](const Place &Now) { return Files.originOf(Now); });
    // A round that is taken back refuses a fix, so those too come to an end.
    if (tryRound(Chosen)) {
      append_range(Applied, Placed);
      coverBranches();
      ++Round;
    }
  }
  return Applied;
}

std::string Repair::whyNotFixed(const FixChoice &Choice) const {
  for (const Problem &Fault : Problems)
    if (StringRef Why = Fault.Message; Why.consume_front(NotFixed))
      return displayPath(Fault.File) + ": " + Why.str();
  std::vector<Finding> Left = picked(Choice);
  for (const Finding &Found : Left)
    for (const Note &Detail : Found.Notes)
      if (StringRef Why = Detail.Message; Why.consume_front(NotFixed))
        return Why.str();
  return Left.empty() ? "the finding is gone"
                      : "another file that reads this code makes the fix "
                        "unsafe, or rules it out";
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

} // namespace cuport

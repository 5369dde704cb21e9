#include "Changes.h"
#include "Options.h"
#include "Output.h"
#include "Settings.h"

#include "Basic/Paths.h"
#include "Rewrite/Detached.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Write.h"

using namespace llvm;

namespace cuport {

static Expected<std::vector<Export>> readOperands(Changes &Made) {
  std::vector<Export> Runs;
  for (const std::string &Path : options::Operands) {
    // The one that cannot be read might have objected to another's edit.
    Expected<std::vector<Export>> Read =
        readExports(Path, Made.Files, Made.Root);
    if (!Read)
      return failure(Path + ": " + toString(Read.takeError()));
    for (Export &Run : *Read) {
      Made.Outcome.FileCount += Run.FileCount;
      Made.Outcome.Errors.merge(Run.Problems);
      if (Run.ErrorCount)
        Made.Outcome.Errors.insert(
            {realPath(Path), 0,
             "the run that wrote this met errors; see that run's report"});
      Runs.push_back(std::move(Run));
    }
  }
  return Runs;
}

/// Each run counts as one command.
static std::vector<Finding> merge(ArrayRef<Export> Runs, StringRef Root) {
  FindingMerger Merger;
  for (auto [Index, Run] : enumerate(Runs))
    for (const Finding &Found : Run.Findings)
      Merger.add(Found, Index);
  std::vector<Finding> All = Merger.take();
  withdrawUninformedFixes(All, Runs, Root);
  return All;
}

static Outcome writeDetached(MutableArrayRef<Export> Runs, Changes &Made) {
  if (!Made.Outcome.Errors.empty())
    return present(Made.Outcome);
  std::string Text;
  for (Export &Run : Runs) {
    // It would gain the view of a tree that it never had.
    if (Run.Seen)
      return failure("--detach: this export is detached already");
    detach(Run, Made.Root);
    Text += exportText(Run, Made.Files, Made.Root);
  }
  if (Error Fault = writeFile(options::Detach, Text))
    return Fault;
  return ExitStatus::Clean;
}

static std::vector<const Finding *> chooseFixes(ArrayRef<Finding> All,
                                                Changes &Made) {
  StringMap<bool> Writable;
  auto IsWritable = [&](const Edit &Change) {
    auto [Known, IsNew] = Writable.try_emplace(Change.File, true);
    if (Error Fault =
            IsNew ? checkWritable(Change.File, Made.Root) : Error::success()) {
      Made.Outcome.Errors.insert(
          {Change.File, 0, "not fixed: " + toString(std::move(Fault))});
      Known->second = false;
    }
    return Known->second;
  };
  std::vector<const Finding *> Candidates;
  for (const Finding &Found : All)
    if (Found.Fix == FixSafety::Safe && !Found.Edits.empty() &&
        all_of(Found.Edits, IsWritable))
      Candidates.push_back(&Found);
  return chooseCompatible(Candidates);
}

Outcome runApply() {
  if (options::Operands.empty())
    return failure("name the files that `cuport check --export-fixes` wrote");
  Expected<std::string> Root = findRoot();
  if (!Root)
    return Root.takeError();
  Workspace Files;
  Changes Made(Files, *Root);
  Expected<std::vector<Export>> Runs = readOperands(Made);
  if (!Runs)
    return Runs.takeError();
  Expected<const Ownership &> Owners = readOwnership();
  if (!Owners)
    return Owners.takeError();
  if (!options::Detach.empty())
    return writeDetached(*Runs, Made);

  std::vector<Finding> All = merge(*Runs, *Root);
  erase_if(All, [&](const Finding &Found) {
    return Owners->isExcluded(Found.Where.File);
  });
  for (Finding &Found : All) {
    if (StringRef Why = Owners->whyNotWritten(Found.Where.File); !Why.empty())
      Made.Outcome.Foreign[Found.Where.File] = Why;
    for (const Edit &Change : std::vector(Found.Edits))
      if (StringRef Why = Owners->whyNotWritten(Change.File); !Why.empty())
        withdrawFix(
            Found,
            "the fix would edit a file that is not the project's to write: " +
                Why.str());
  }
  std::vector<const Finding *> Chosen = chooseFixes(All, Made);
  Files.apply(Chosen);
  DenseSet<const Finding *> Applied(Chosen.begin(), Chosen.end());
  for (Finding &Found : All) {
    if (Applied.contains(&Found)) {
      Made.Outcome.Fixed.push_back(std::move(Found));
      continue;
    }
    moveFinding(Found, [&](const Place &Was) { return Files.nowOf(Was); });
    Made.Outcome.Findings.push_back(std::move(Found));
  }
  return Made.deliver();
}

} // namespace cuport

#include "Changes.h"
#include "Options.h"
#include "Settings.h"

#include "Basic/Paths.h"
#include "Rewrite/Export.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Write.h"

using namespace llvm;

namespace cuport {

/// Reads every export, and counts each as one command.
static Expected<std::vector<Finding>> mergeExports(Changes &Made) {
  Report &Outcome = Made.Outcome;
  FindingMerger Merger;
  for (auto [Index, Path] : enumerate(options::Operands)) {
    // The one that cannot be read might have objected to another's edit.
    Expected<Export> Run = readExport(Path, Made.Files, Made.Root);
    if (!Run)
      return failure(Path + ": " + toString(Run.takeError()));
    for (const Finding &Found : Run->Findings)
      Merger.add(Found, Index);
    Outcome.FileCount += Run->FileCount;
    Outcome.Errors.merge(Run->Problems);
    if (Run->ErrorCount)
      Outcome.Errors.insert(
          {realPath(Path), 0,
           "the run that wrote this met errors; see that run's report"});
  }
  return Merger.take();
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
  Expected<std::vector<Finding>> All = mergeExports(Made);
  if (!All)
    return All.takeError();

  Expected<const Ownership &> Owners = readOwnership();
  if (!Owners)
    return Owners.takeError();
  erase_if(*All, [&](const Finding &Found) {
    return Owners->isExcluded(Found.Where.File);
  });
  for (Finding &Found : *All) {
    if (StringRef Why = Owners->whyNotWritten(Found.Where.File); !Why.empty())
      Made.Outcome.Foreign[Found.Where.File] = Why;
    for (const Edit &Change : std::vector(Found.Edits))
      if (StringRef Why = Owners->whyNotWritten(Change.File); !Why.empty())
        withdrawFix(
            Found,
            "the fix would edit a file that is not the project's to write: " +
                Why.str());
  }
  std::vector<const Finding *> Chosen = chooseFixes(*All, Made);
  Files.apply(Chosen);
  DenseSet<const Finding *> Applied(Chosen.begin(), Chosen.end());
  for (Finding &Found : *All) {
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

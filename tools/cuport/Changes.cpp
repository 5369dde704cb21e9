#include "Changes.h"

#include "NextStep.h"
#include "Options.h"
#include "Output.h"

#include "Basic/Json.h"
#include "Rewrite/Patch.h"
#include "Rewrite/Write.h"

using namespace llvm;

namespace cuport {

void Changes::placeOnDisk() {
  bool IsAllWritten = Written.size() == Files.changes().size();
  for (Finding &Found : Outcome.Findings) {
    if (!IsAllWritten)
      Found.Edits.clear();
    moveFinding(Found, [&](const Place &Now) {
      return Written.count(Now.File) ? Now : Files.originOf(Now);
    });
  }
  for (Problem Error : std::exchange(Outcome.Errors, {})) {
    if (!Written.count(Error.File))
      Error.Line = Files.originOfLine(Error.File, Error.Line);
    Outcome.Errors.insert(std::move(Error));
  }
}

ExitStatus Changes::showPatch() {
  std::string Patch = patchOf(Files.changes(), Root);
  size_t Count = std::exchange(Outcome.Fixed, {}).size();
  ExitStatus Least = Patch.empty() ? ExitStatus::Clean : ExitStatus::Hazards;
  Outcome.IsAfterPatch = !Patch.empty();
  placeOnDisk();
  if (options::Format != options::OutputFormat::Text) {
    Outcome.Extra["diff"] = jsonText(Patch);
    return std::max(present(Outcome), Least);
  }
  // Standard output holds the patch alone, so that it can be piped.
  outs() << Patch;
  outs().flush();
  printFindings(errs(), Outcome);
  if (Count)
    errs() << "The patch fixes " << Count
           << (Count == 1 ? " hazard" : " hazards")
           << ". Run the command without --diff to apply it.\n";
  if (!Count || !Outcome.Findings.empty() || !Outcome.Errors.empty())
    printConclusion(errs(), Outcome, nextStep(Outcome));
  if (!Outcome.Errors.empty())
    return ExitStatus::Incomplete;
  return Outcome.Findings.empty() ? Least : ExitStatus::Hazards;
}

void Changes::write() {
  for (const std::vector<FileChange> &Tied : Files.tiedChanges()) {
    if (Error Fault = writeTogether(Tied, Root)) {
      Outcome.Errors.insert({Tied.front().Path, 0, toString(std::move(Fault))});
      continue;
    }
    for (const FileChange &File : Tied)
      Written.insert(File.Path);
  }
}

Error Changes::restore() {
  Error Faults = Error::success();
  for (std::vector<FileChange> &Tied : Files.tiedChanges()) {
    if (!Written.count(Tied.front().Path))
      continue;
    for (FileChange &File : Tied)
      std::swap(File.Before, File.After);
    Faults = joinErrors(std::move(Faults), writeTogether(Tied, Root));
  }
  Written.clear();
  return Faults;
}

ExitStatus Changes::report() {
  placeOnDisk();
  Outcome.ChangedFiles.assign(Written.begin(), Written.end());
  // A hazard whose fix did not reach the disk is still there.
  for (Finding &Found : std::exchange(Outcome.Fixed, {})) {
    if (Written.count(Found.Edits.front().File)) {
      Outcome.Fixed.push_back(std::move(Found));
      continue;
    }
    Found.Edits.clear();
    moveFinding(Found, [&](const Place &Was) {
      return Written.count(Was.File) ? Files.nowOf(Was) : Was;
    });
    Outcome.Findings.push_back(std::move(Found));
  }
  sort(Outcome.Findings, [](const Finding &Left, const Finding &Right) {
    return Left.key() < Right.key();
  });
  return present(Outcome);
}

ExitStatus Changes::deliver() {
  if (options::Diff)
    return showPatch();
  write();
  return report();
}

} // namespace cuport

#include "Job.h"
#include "Options.h"
#include "Output.h"

#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Rewrite/Patch.h"
#include "Rewrite/Write.h"

using namespace llvm;

namespace cuport {

/// The report, with its places as they are in the files on disk.
static Report reportOnUnwrittenFiles(Job &Work) {
  Report Outcome = Work.report();
  const Workspace &Files = Work.repair().files();
  for (Finding &Found : Outcome.Findings) {
    Found.Where = Files.originOf(Found.Where);
    Found.Edits.clear();
    for (Note &Detail : Found.Notes)
      Detail.Where = Files.originOf(Detail.Where);
  }
  return Outcome;
}

static ExitStatus showPatch(Job &Work, size_t FixCount) {
  std::vector<FileChange> Changes = Work.repair().files().changes();
  std::string Patch = patchOf(Changes, Work.root());
  Report Outcome = reportOnUnwrittenFiles(Work);
  if (options::Format != options::OutputFormat::Text) {
    Outcome.Extra["diff"] = jsonText(Patch);
    return std::max(present(Outcome),
                    Patch.empty() ? ExitStatus::Clean : ExitStatus::Hazards);
  }
  // Standard output holds the patch alone, so that it can be piped.
  outs() << Patch;
  outs().flush();
  printText(errs(), Outcome);
  if (FixCount)
    errs() << "The patch fixes " << FixCount
           << (FixCount == 1 ? " hazard" : " hazards")
           << ". Run the command without --diff to apply it.\n";
  if (!FixCount || !Outcome.Findings.empty() || !Outcome.Errors.empty())
    printSummary(errs(), Outcome);
  if (!Outcome.Errors.empty())
    return ExitStatus::Incomplete;
  return Patch.empty() && Outcome.Findings.empty() ? ExitStatus::Clean
                                                   : ExitStatus::Hazards;
}

static ExitStatus writeFixes(Job &Work, std::vector<Finding> Fixed) {
  Report Outcome = Work.report();
  for (const std::vector<FileChange> &Tied :
       Work.repair().files().tiedChanges()) {
    if (Error Fault = writeTogether(Tied, Work.root())) {
      Outcome.Errors.insert({Tied.front().Path, 0, toString(std::move(Fault))});
      continue;
    }
    for (const FileChange &File : Tied)
      Outcome.ChangedFiles.push_back(File.Path);
  }
  erase_if(Fixed, [&](const Finding &Found) {
    return !is_contained(Outcome.ChangedFiles, Found.Edits.front().File);
  });
  Outcome.Fixed = std::move(Fixed);
  return present(Outcome);
}

Outcome runFix() {
  if (options::Diff && options::VerifyFixes)
    return failure(
        "--verify compiles the written files, so it cannot go with --diff");
  if (!options::Run.empty() && !options::VerifyFixes)
    return failure("--run needs --verify");
  Expected<std::unique_ptr<Job>> Started = Job::start();
  if (!Started)
    return presentFailure(Started.takeError());
  Job &Work = **Started;
  std::vector<Finding> Fixed = Work.repair().fixAll(
      options::Unsafe ? FixSafety::Unsafe : FixSafety::Safe);
  if (options::Diff)
    return showPatch(Work, Fixed.size());
  return writeFixes(Work, std::move(Fixed));
}

} // namespace cuport

#include "Changes.h"
#include "Job.h"
#include "Options.h"
#include "Output.h"
#include "VerifiedFix.h"
#include "VerifyProject.h"

#include "Basic/Paths.h"

using namespace llvm;

namespace cuport {

static Outcome deliverVerified(Job &Work, Changes &Made) {
  StringSet<> Paths;
  for (const FileChange &File : Made.Files.changes())
    Paths.insert(File.Path);
  auto Write = [&]() -> Error {
    std::set<Problem> Known = Made.Outcome.Errors;
    Made.write();
    for (const Problem &Fault : Made.Outcome.Errors)
      if (!Known.count(Fault))
        return failure(Fault.Message);
    return Error::success();
  };
  auto Restore = [&] { return Made.restore(); };
  PendingFixes Fixes;
  for (const Entry &File : Work.entriesReading(Paths))
    Fixes.Readers.insert(File.File);
  if (!Paths.empty()) {
    Fixes.Write = Write;
    Fixes.Restore = Restore;
  }
  // A file that needs no fix must build too.
  for (const auto &File : Work.sourceFiles())
    Paths.insert(realPath(File.first()));
  Expected<FixVerification> Verified =
      verifyFixes(Work.entriesReading(Paths), Fixes);
  if (!Verified)
    return presentFailure(Verified.takeError());
  if (options::Format == options::OutputFormat::Text)
    outs() << Verified->Text;
  Made.Outcome.Extra["verification"] = std::move(Verified->Json);
  return std::max(Made.report(), Verified->Status);
}

Outcome runFix() {
  if (options::Diff && options::VerifyFixes)
    return failure(
        "--verify compiles the written files, so it cannot go with --diff");
  if (!options::Run.empty() && !options::VerifyFixes)
    return failure("--run needs --verify");
  if (options::WholeProject && !options::VerifyFixes)
    return failure("--project needs --verify");
  Expected<std::unique_ptr<Job>> Started = Job::start();
  if (!Started)
    return presentFailure(Started.takeError());
  Job &Work = **Started;
  std::vector<Finding> Fixed = Work.fixAll();
  Changes Made(Work.files(), Work.root());
  Made.Outcome = Work.report();
  Made.Outcome.Fixed = std::move(Fixed);
  if (options::WholeProject)
    return deliverToProject(Made);
  return options::VerifyFixes ? deliverVerified(Work, Made) : Made.deliver();
}

} // namespace cuport

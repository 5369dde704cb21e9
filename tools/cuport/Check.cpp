#include "Job.h"
#include "Options.h"
#include "Output.h"

#include "Basic/Paths.h"

using namespace llvm;

namespace cuport {

/// Moves the findings of \p Found to the file that --write-baseline names.
static void writeBaseline(Report &Found, StringRef Root) {
  const std::string &Path = options::WriteBaseline;
  Error Fault = !Found.Errors.empty() && sys::fs::exists(Path)
                    ? failure("it would lose the findings of the files with "
                              "errors; mend those, or delete it first")
                    : writeFile(Path, Baseline::textFor(Found.Findings, Root));
  if (Fault) {
    Found.Errors.insert(
        {absolutePath(Path), 0,
         "the baseline was not written: " + toString(std::move(Fault))});
    return;
  }
  Found.BaselineCount = Found.Findings.size();
  Found.Findings.clear();
  errs() << "Wrote " << Path << ". Give it to check and fix as --baseline.\n";
}

Outcome runCheck() {
  if (!options::WriteBaseline.empty() && !options::Baseline.empty())
    return presentFailure(failure("--write-baseline records every finding, so "
                                  "it cannot go with --baseline"));
  Expected<std::unique_ptr<Job>> Work = Job::start();
  if (!Work)
    return presentFailure(Work.takeError());
  Report Found = (*Work)->report();
  (*Work)->exportFixes(Found);
  if (!options::WriteBaseline.empty())
    writeBaseline(Found, (*Work)->root());
  return present(Found);
}

} // namespace cuport

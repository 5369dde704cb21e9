#include "Job.h"
#include "Output.h"

using namespace llvm;

namespace cuport {

Outcome runCheck() {
  Expected<std::unique_ptr<Job>> Work = Job::start();
  if (!Work)
    return presentFailure(Work.takeError());
  Report Found = (*Work)->report();
  (*Work)->exportFixes(Found);
  return present(Found);
}

} // namespace cuport

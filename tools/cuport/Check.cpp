#include "Job.h"
#include "Output.h"

using namespace llvm;

namespace cuport {

Outcome runCheck() {
  Expected<std::unique_ptr<Job>> Work = Job::start();
  if (!Work)
    return presentFailure(Work.takeError());
  return present((*Work)->report());
}

} // namespace cuport

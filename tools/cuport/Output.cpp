#include "Output.h"

#include "Options.h"

using namespace llvm;

namespace cuport {

ExitStatus present(const Report &Outcome) {
  if (options::Format == options::OutputFormat::Text) {
    printText(outs(), Outcome);
    printSummary(outs(), Outcome);
  } else {
    printJson(outs(), Outcome);
  }
  if (!Outcome.Errors.empty())
    return ExitStatus::Incomplete;
  return Outcome.Findings.empty() ? ExitStatus::Clean : ExitStatus::Hazards;
}

Outcome presentFailure(Error Fault) {
  std::string Message = toString(std::move(Fault));
  if (options::Format != options::OutputFormat::Text) {
    Report Failed;
    Failed.Errors.insert({"", 0, Message});
    present(Failed);
  }
  return failure(Message);
}

} // namespace cuport

#include "Output.h"

#include "Installation.h"
#include "NextStep.h"
#include "Options.h"
#include "Registry.h"
#include "Settings.h"

#include "Basic/Paths.h"
#include "Report/Sarif.h"

using namespace llvm;

namespace cuport {

/// A bad --root is itself reported, so it must not stop the report.
static std::string reportRoot() {
  return expectedToOptional(findRoot()).value_or(realPath("."));
}

static SarifSettings sarifSettings(const Report &Outcome) {
  SarifSettings Settings{version().str(),
                         {},
                         reportRoot(),
                         options::Unsafe ? FixSafety::Unsafe : FixSafety::Safe};
  for (const CheckDescription &Known : allChecks()) {
    SarifRule Rule{Known.Name.str(), Known.Summary.str(), ""};
    if (any_of(Outcome.Findings,
               [&](const Finding &Found) { return Found.Check == Known.Name; }))
      Rule.Help = expectedToOptional(readPage(Known.Name)).value_or("");
    Settings.Rules.push_back(std::move(Rule));
  }
  return Settings;
}

void printFindings(raw_ostream &Out, const Report &Outcome) {
  printText(Out, Outcome, /*Folds=*/!options::AllSites);
}

ExitStatus present(const Report &Outcome) {
  switch (options::Format.getValue()) {
  case options::OutputFormat::Text:
    printFindings(outs(), Outcome);
    printConclusion(outs(), Outcome, nextStep(Outcome));
    break;
  case options::OutputFormat::Markdown:
    printMarkdown(outs(), Outcome, nextStep(Outcome));
    break;
  case options::OutputFormat::Json:
    printJson(outs(), Outcome, options::Fix || options::Apply);
    break;
  case options::OutputFormat::Sarif:
    printSarif(outs(), Outcome, sarifSettings(Outcome));
    break;
  case options::OutputFormat::GitHub:
    printGitHub(outs(), Outcome, reportRoot());
    printSummary(outs(), Outcome, /*Advises=*/true);
    break;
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

#include "Verify.h"

#include "LoadProject.h"
#include "Options.h"
#include "Output.h"
#include "Settings.h"
#include "VerifyProject.h"

#include "Analysis/Readers.h"
#include "Report/Envelope.h"
#include "Verify/Results.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuport {

/// cuport.Targets in the settings for each file.
static Expected<Selection>
selectConfigured(ArrayRef<Entry> Entries,
                 ArrayRef<InstalledToolchain> Installed) {
  Configuration Config("", "");
  // It finds the faults in the settings.
  for (const Entry &File : Entries)
    Config.tasksFor(File);
  if (!Config.problems().empty())
    return failure(describeProblem(*Config.problems().begin()));
  auto TargetsOf = [&](const Entry &File) {
    return Config.configuredTargets(File);
  };
  return selectForEach(Entries, TargetsOf, Installed);
}

static Expected<Selection> selectToolchains(ArrayRef<Entry> Entries) {
  auto Installed = toolchainsAtHand(Entries, options::Toolkits);
  if (!Installed)
    return Installed.takeError();
  if (options::TargetNames.empty())
    return selectConfigured(Entries, *Installed);
  Expected<Targets> Named = Targets::parse(join(options::TargetNames, ","));
  if (!Named)
    return Named.takeError();
  return selectNamed(*Named, *Installed);
}

Expected<std::unique_ptr<Matrix>> planFromOptions(ArrayRef<Entry> Entries) {
  Expected<Selection> Chosen = selectToolchains(Entries);
  if (!Chosen)
    return Chosen.takeError();
  return Matrix::plan(
      Entries, std::move(*Chosen),
      {options::jobs(), options::Timeout, options::cacheFolder()});
}

static void print(const Results &Table, ArrayRef<Problem> Problems) {
  if (options::Format == options::OutputFormat::Text) {
    outs() << Table.text();
    outs().flush();
    for (const Problem &Fault : Problems)
      WithColor::error(errs(), "cuport") << describeProblem(Fault) << '\n';
    return;
  }
  json::Array Errors = Table.jsonErrors();
  for (const Problem &Fault : Problems)
    Errors.push_back(jsonProblem(displayed(Fault)));
  printEnvelope(outs(), {}, std::move(Errors), Table.json());
}

/// The selected entries, and the others that read a named header.
static std::vector<Entry> entriesToCompile(Project &Loaded,
                                           const AnalysisSettings &Settings) {
  Configuration Config("", "");
  Readers Readings(Loaded, Config, Settings);
  StringSet<> Headers;
  Headers.insert(Loaded.Headers.begin(), Loaded.Headers.end());
  std::vector<Entry> Entries = Loaded.Selected;
  for (const Reading *Read : Readings.of(Headers))
    if (!Read->IsSelected)
      Entries.push_back(*Read->File);
  append_range(Loaded.Problems, Readings.unreadHeaders());
  return Entries;
}

Outcome runVerify() {
  if (options::WholeProject)
    return verifyProject();
  Expected<AnalysisSettings> Settings = readSettings();
  if (!Settings)
    return presentFailure(Settings.takeError());
  Expected<Project> Loaded = loadProjectFromOptions();
  if (!Loaded)
    return presentFailure(Loaded.takeError());
  std::vector<Entry> Entries = entriesToCompile(*Loaded, *Settings);

  InterruptScope Interrupts;
  Expected<std::unique_ptr<Matrix>> Plan = planFromOptions(Entries);
  if (!Plan)
    return presentFailure(Plan.takeError());
  Results Table(**Plan,
                (*Plan)->compile("compiling", [](size_t) { return false; }));
  bool Incomplete = !Loaded->Problems.empty() || Table.has(Verdict::Unfinished);
  bool Failed = Table.has(Verdict::Failed);
  if (!options::Run.empty() && !Failed && !Incomplete)
    Failed = !Table.runTests(options::Run);
  else if (!options::Run.empty())
    WithColor::note(errs(), "cuport")
        << "--run waits until every build passes\n";
  if (interrupted())
    return failure("interrupted");

  print(Table, Loaded->Problems);
  return Incomplete ? ExitStatus::Incomplete
         : Failed   ? ExitStatus::Hazards
                    : ExitStatus::Clean;
}

} // namespace cuport

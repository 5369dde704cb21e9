#include "Job.h"

#include "CompiledFiles.h"
#include "LoadProject.h"
#include "Options.h"
#include "OwnBuild.h"
#include "Settings.h"

#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Basic/SourceTree.h"
#include "Build/Gaps.h"
#include "Command/Database.h"
#include "Rewrite/Export.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

Job::Job(Project Sources, AnalysisSettings Settings)
    : Sources(std::move(Sources)), Settings(std::move(Settings)),
      Config(options::Checks, join(options::TargetNames, ","),
             options::Toolkits) {}

std::vector<Entry> Job::entriesReading(const StringSet<> &Paths) {
  std::vector<Entry> Entries;
  for (const Reading *Read : Readings.of(Paths))
    Entries.push_back(*Read->File);
  return Entries;
}

std::vector<Task> Job::enlistReaders(const StringSet<> &Paths) {
  std::vector<Task> Tasks;
  if (Enlisted.size() < Sources.Others.size())
    for (const Reading *Read : Readings.of(Paths))
      if (!Read->IsSelected && Enlisted.insert(Read->File).second)
        append_range(Tasks, Config.tasksFor(*Read->File));
  return Tasks;
}

/// A header often needs what its includers declare, and its templates show
/// their hazards only where they are used.
void Job::findIncludersOfLoneHeaders() {
  std::vector<std::string> Lone;
  for (const Entry &File : Sources.Selected)
    if (languageOfName(File.File) == Language::Other)
      Lone.push_back(File.File);
  if (Lone.empty() || !options::BuildDir.empty() || options::Operands.empty() ||
      (!options::Trailing && findDatabase("", options::Operands.front())))
    return;
  SourceTree Tree(Settings.Root,
                  sys::path::parent_path(realPath(Lone.front())));
  std::set<std::string> Includers;
  for (const std::string &Header : Lone)
    for (const std::string &File : Tree.relativesOf(realPath(Header)).Includers)
      if (languageOfName(File) != Language::Other)
        Includers.insert(File);
  std::vector<std::string> Nearby(Includers.begin(), Includers.end());
  for (const Entry &File : concat<Entry>(Sources.Selected, Sources.Others))
    erase(Nearby, File.File);
  if (!Nearby.empty())
    if (std::optional<Project> Found = expectedToOptional(
            loadProject({"", Nearby, options::Trailing.value_or(Words()),
                         options::Toolkits})))
      append_range(Sources.Others, Found->Selected);

  // An includer that needs flags which nobody gave would bring only errors.
  StringSet<> Covered;
  std::vector<Entry> Usable;
  for (const Reading &Read : Readings.all()) {
    const Entry &File = *Read.File;
    if (!Read.IsComplete || is_contained(Lone, File.File))
      continue;
    if (!Read.IsSelected)
      Usable.push_back(File);
    if (File.IsCuda)
      Covered.insert(Read.Paths.keys().begin(), Read.Paths.keys().end());
  }
  erase_if(Lone, [&](const std::string &Path) { return !Covered.count(Path); });
  erase_if(Sources.Selected,
           [&](const Entry &File) { return is_contained(Lone, File.File); });
  append_range(Sources.Headers, Lone);
  Sources.Others = std::move(Usable);
  Readings.forget();
}

Expected<std::unique_ptr<Job>> Job::start(EditorState Editor) {
  Expected<AnalysisSettings> Settings = readSettings();
  if (!Settings)
    return Settings.takeError();
  Expected<Baseline> Accepted = options::Baseline.empty()
                                    ? Baseline()
                                    : Baseline::read(options::Baseline);
  if (!Accepted)
    return Accepted.takeError();
  std::vector<Finding> OfCommands;
  Expected<Project> Sources =
      loadProjectFromOptions(&OfCommands, Words(Editor.Unsaved.keys().begin(),
                                                Editor.Unsaved.keys().end()));
  if (!Sources)
    return Sources.takeError();
  Expected<const Ownership &> Owners = readOwnership();
  if (!Owners)
    return Owners.takeError();
  // A fix to a header must still suit the excluded files that read it.
  for (Entry &File : std::exchange(Sources->Selected, {}))
    (Owners->isExcluded(realPath(File.File)) ? Sources->Others
                                             : Sources->Selected)
        .push_back(std::move(File));
  erase_if(Sources->Problems, [&](const Problem &Fault) {
    return !Fault.File.empty() && Owners->isExcluded(realPath(Fault.File));
  });
  std::unique_ptr<Job> Self(new Job(std::move(*Sources), std::move(*Settings)));
  Self->OfCommands = std::move(OfCommands);
  // Who reads a header does not depend on its own text, which changes often.
  Overlay Includers = Editor.Unsaved;
  for (const std::string &Header : Self->Sources.Headers)
    if (sys::fs::exists(Header))
      Includers.erase(Header);
  Self->Readings.setUnsaved(std::move(Includers));

  // A database from further up may be that of a project around this one.
  std::optional<std::string> Tree = workTreeAround(Self->root());
  if (Tree && Self->Sources.Headers.empty() &&
      none_of(Self->Sources.Others, [&](const Entry &File) {
        return isUnder(realPath(File.File), *Tree);
      }))
    Self->Sources.Others.clear();
  Self->findIncludersOfLoneHeaders();
  append_range(Self->Sources.Problems, Self->Readings.unreadHeaders());

  std::vector<Task> Tasks;
  for (const Entry &File : Self->Sources.Selected)
    append_range(Tasks, Self->Config.tasksFor(File));
  // Every entry that reads a named header counts: a fix must suit them all.
  StringSet<> &Headers = Self->NamedHeaders;
  Headers.insert(Self->Sources.Headers.begin(), Self->Sources.Headers.end());
  for (Task &Each : Self->enlistReaders(Headers)) {
    Self->ForHeadersOnly.insert(Each.File);
    Tasks.push_back(std::move(Each));
  }
  if (Editor.IsFirstLook && !Headers.empty())
    Self->keepOneReader(Tasks);
  Job *Owner = Self.get();
  Self->Work.emplace(
      Tasks, Self->Settings,
      [Owner](const Task &Each, const Finding &Found) {
        return Owner->shows(*Each.Source, Found);
      },
      [Owner](const Task &Model, const Variant &View) {
        return Owner->Config.taskLike(Model, View);
      },
      Editor.Unsaved);
  if (!Editor.Unsaved.empty())
    Self->ReadsUnsaved = any_of(Self->inputs().keys(), [&](StringRef Path) {
      return Editor.Unsaved.contains(Path);
    });
  if (!options::Baseline.empty())
    Accepted->locate(Self->survey().Findings, Self->root(), Editor.Unsaved);
  Self->Accepted = std::move(*Accepted);
  return Self;
}

bool Job::shows(const Entry &Source, const Finding &Found) {
  return Config.shows(Source.File, Found) &&
         !Ownership::at(root()).isExcluded(Found.Where.File) &&
         !isInBaseline(Found) &&
         (!ForHeadersOnly.contains(Source.File) ||
          NamedHeaders.contains(Found.Where.File));
}

/// A header that the build has yet to generate is missing for every compiler.
static void nameGeneratedHeaders(Survey &Found, const Workspace &Files) {
  if (none_of(Found.Refusals,
              [](const Refusal &Said) { return Said.Error.IsMissingHeader; }))
    return;
  std::optional<BuildTree> Tree =
      expectedToOptional(findBuildFromOptions()).value_or(std::nullopt);
  erase_if(Found.Refusals, [&](const Refusal &Said) {
    const ParseError &Error = Said.Error;
    if (!Tree || !Error.IsMissingHeader || Error.Affects.empty())
      return false;
    StringRef Operand = expectedToOptional(Files.text(Error.Where.File))
                            .value_or("")
                            .substr(Files.nowOf(Error.Where).Offset + 1);
    std::optional<std::string> Why = explainGenerated(
        *Tree, Operand.take_front(Operand.find_first_of("\">\n")));
    if (Why)
      Found.Problems.insert({Error.Where.File, Error.Where.Line, *Why});
    return Why.has_value();
  });
}

Survey Job::survey() {
  Survey Found = Work->survey();
  nameGeneratedHeaders(Found, Work->files());
  InterruptScope Interrupts;
  settleRefusals(Found, Work->files(),
                 {options::Toolkits, Settings.Jobs, Settings.TimeoutSeconds,
                  ReadsUnsaved, Settings.CacheFolder},
                 [&](const Entry &Source, const Finding &Refused) {
                   return shows(Source, Refused);
                 });
  addCommandFindings(Found);
  if (interrupted())
    Found.Problems.insert({"", 0, "interrupted"});
  return Found;
}

StringSet<> Job::sourceFiles() const {
  StringSet<> Files;
  for (const Parse &Each : Work->parses())
    if (!Each.IsWitness)
      Files.insert(Each.Job.File);
  return Files;
}

static FixSafety riskiestFix() {
  return options::Unsafe ? FixSafety::Unsafe : FixSafety::Safe;
}

std::vector<Finding> Job::fixSources(const FixChoice &Choice) {
  StringSet<> Compiled;
  for (const auto &File : sourceFiles())
    Compiled.insert(realPath(File.first()));
  return Work->fixAll(Choice, [&](const StringSet<> &Edited) {
    // Only an edit to a header is worth a look at the rest of the project.
    bool EditsHeader = any_of(
        Edited.keys(), [&](StringRef Path) { return !Compiled.count(Path); });
    return EditsHeader ? enlistReaders(Edited) : std::vector<Task>();
  });
}

std::vector<Finding> Job::fixAll() {
  std::vector<Finding> Fixed = fixSources({riskiestFix()});
  fixBuildFiles(Fixed);
  return Fixed;
}

void Job::exportFixes(Report &Found) const {
  if (options::ExportFixes.empty())
    return;
  Export Run{Work->firstRound(Found.Findings, riskiestFix()),
             Found.FileCount,
             Found.Errors.size(),
             {}};
  if (Error Fault = writeFile(options::ExportFixes,
                              exportText(Run, Work->files(), root())))
    Found.Errors.insert(
        {"", 0, "cannot export the fixes: " + toString(std::move(Fault))});
}

Report Job::report() {
  Survey Found = survey();
  Report Outcome;
  Outcome.Findings = std::move(Found.Findings);
  // The survey's trial fixes move findings out of the filter's sight.
  erase_if(Outcome.Findings,
           [&](const Finding &Each) { return isInBaseline(Each); });
  for (const Finding &Each : Outcome.Findings)
    if (StringRef Why = Ownership::at(root()).whyNotWritten(Each.Where.File);
        !Why.empty())
      Outcome.Foreign[Each.Where.File] = Why;
  Outcome.BaselineCount = Accepted.size();
  Outcome.Errors = std::move(Found.Problems);
  Outcome.Errors.insert(Sources.Problems.begin(), Sources.Problems.end());
  Outcome.Errors.insert(Config.problems().begin(), Config.problems().end());
  Outcome.FileCount = sourceFiles().size();
  Outcome.Compiled =
      compiledFiles(Work->parses(), Sources, OfCommands, Outcome.Errors);
  Outcome.Covered = std::move(Found.Covered);
  return Outcome;
}

} // namespace cuport

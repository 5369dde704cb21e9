#include "Job.h"

#include "LoadProject.h"
#include "Neighbours.h"
#include "Options.h"
#include "Registry.h"

#include "Basic/Paths.h"
#include "Command/Database.h"
#include "Rewrite/Export.h"
#include "Toolchain/Targets.h"

#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

static std::optional<std::string> workTreeAround(StringRef Folder) {
  for (; !Folder.empty(); Folder = sys::path::parent_path(Folder))
    if (sys::fs::exists(Folder + "/.git"))
      return Folder.str();
  return std::nullopt;
}

Expected<std::string> findRoot() {
  if (!options::Root.empty()) {
    if (!sys::fs::is_directory(options::Root))
      return failure("--root: '" + options::Root + "' is not a folder");
    return realPath(options::Root);
  }
  std::string Here = realPath(".");
  return workTreeAround(Here).value_or(Here);
}

/// A misspelt name would otherwise pass for a clean run.
static Error validateChecks() {
  for (StringRef Glob : split(options::Checks, ',')) {
    StringRef Pattern = Glob.trim().ltrim('-');
    if (Pattern.starts_with("cuport") &&
        none_of(allChecks(), [&](const CheckDescription &Known) {
          return clang::tidy::GlobList(Pattern).contains(Known.Name);
        }))
      return failure("--checks: no check matches '" + Pattern +
                     "'; `cuport explain` lists them");
  }
  clang::tidy::GlobList Enabled("*," + options::Checks);
  if (none_of(allChecks(), [&](const CheckDescription &Known) {
        return Enabled.contains(Known.Name);
      }))
    return failure("--checks turns every check off; their names start with "
                   "'cuport-', and `cuport explain` lists them");
  return Error::success();
}

static Expected<AnalysisSettings> readSettings() {
  if (Error Fault = validateChecks())
    return Fault;
  if (!options::TargetNames.empty())
    if (Error Fault =
            Targets::parse(join(options::TargetNames, ",")).takeError())
      return Fault;
  Expected<std::string> Root = findRoot();
  if (!Root)
    return Root.takeError();
  SmallString<256> CacheFolder;
  if (!options::NoCache && sys::path::cache_directory(CacheFolder))
    sys::path::append(CacheFolder, "cuport");
  return AnalysisSettings{*Root,
                          options::jobs(),
                          options::Timeout,
                          options::MemoryLimit,
                          std::string(CacheFolder),
                          !options::NoSharedParse};
}

Job::Job(Project Sources, AnalysisSettings Settings)
    : Sources(std::move(Sources)), Settings(std::move(Settings)),
      Config(options::Checks, join(options::TargetNames, ",")) {}

const Entry &Job::entryAt(size_t Index) const {
  size_t Selected = Sources.Selected.size();
  return Index < Selected ? Sources.Selected[Index]
                          : Sources.Others[Index - Selected];
}

ArrayRef<Job::Reading> Job::readings() {
  if (!Readings.empty())
    return Readings;
  Readings.resize(Sources.Selected.size() + Sources.Others.size());
  std::vector<Task> Tasks;
  std::vector<size_t> Owners;
  for (size_t Index = 0; Index < Readings.size(); ++Index) {
    Readings[Index].Paths.insert(realPath(entryAt(Index).File));
    for (Task &Each : Config.tasksFor(entryAt(Index))) {
      Each.ListsInputsOnly = true;
      Tasks.push_back(std::move(Each));
      Owners.push_back(Index);
    }
  }
  std::vector<TaskResult> Results =
      analyze(Tasks, {}, Settings, "reading the includes of");
  for (auto [Owner, Result] : zip(Owners, Results)) {
    Readings[Owner].IsComplete &= Result.Errors.empty();
    for (const Input &Read : Result.Inputs)
      Readings[Owner].Paths.insert(Read.Path);
  }
  return Readings;
}

std::vector<size_t> Job::readersOf(const StringSet<> &Paths) {
  std::vector<size_t> Readers;
  if (!Paths.empty())
    for (auto [Index, Read] : enumerate(readings()))
      if (any_of(Read.Paths.keys(),
                 [&](StringRef Path) { return Paths.contains(Path); }))
        Readers.push_back(Index);
  return Readers;
}

std::vector<Entry> Job::entriesReading(const StringSet<> &Paths) {
  std::vector<Entry> Readers;
  for (size_t Index : readersOf(Paths))
    Readers.push_back(entryAt(Index));
  return Readers;
}

std::vector<Task> Job::enlistReaders(const StringSet<> &Paths) {
  std::vector<Task> Tasks;
  if (Enlisted.size() < Sources.Others.size())
    for (size_t Index : readersOf(Paths))
      if (Index >= Sources.Selected.size() && Enlisted.insert(Index).second)
        append_range(Tasks, Config.tasksFor(entryAt(Index)));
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
  std::vector<std::string> Nearby = likelyIncluders(Lone, Settings.Root);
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
  for (auto [Index, Read] : enumerate(readings())) {
    const Entry &File = entryAt(Index);
    if (!Read.IsComplete || is_contained(Lone, File.File))
      continue;
    if (Index >= Sources.Selected.size())
      Usable.push_back(File);
    if (File.IsCuda)
      Covered.insert(Read.Paths.keys().begin(), Read.Paths.keys().end());
  }
  erase_if(Lone, [&](const std::string &Path) { return !Covered.count(Path); });
  erase_if(Sources.Selected,
           [&](const Entry &File) { return is_contained(Lone, File.File); });
  append_range(Sources.Headers, Lone);
  Sources.Others = std::move(Usable);
  Readings.clear();
}

void Job::reportUnreadHeaders() {
  for (const std::string &Header : Sources.Headers)
    if (none_of(readings(),
                [&](const Reading &Read) { return Read.Paths.count(Header); }))
      Sources.Problems.push_back(
          {Header, 0,
           "no source file in the compile database includes this header, so "
           "it cannot be analysed"});
}

Expected<std::unique_ptr<Job>> Job::start() {
  Expected<AnalysisSettings> Settings = readSettings();
  if (!Settings)
    return Settings.takeError();
  Expected<Baseline> Accepted = options::Baseline.empty()
                                    ? Baseline()
                                    : Baseline::read(options::Baseline);
  if (!Accepted)
    return Accepted.takeError();
  Expected<Project> Sources = loadProjectFromOptions();
  if (!Sources)
    return Sources.takeError();
  std::unique_ptr<Job> Self(new Job(std::move(*Sources), std::move(*Settings)));

  // A database from further up may be that of a project around this one.
  std::optional<std::string> Tree = workTreeAround(Self->root());
  if (Tree && Self->Sources.Headers.empty() &&
      none_of(Self->Sources.Others, [&](const Entry &File) {
        return isUnder(realPath(File.File), *Tree);
      }))
    Self->Sources.Others.clear();
  Self->findIncludersOfLoneHeaders();
  Self->reportUnreadHeaders();

  std::vector<Task> Tasks;
  for (const Entry &File : Self->Sources.Selected)
    append_range(Tasks, Self->Config.tasksFor(File));
  // Every entry that reads a named header counts: a fix must suit them all.
  StringSet<> Headers, ForHeadersOnly;
  Headers.insert(Self->Sources.Headers.begin(), Self->Sources.Headers.end());
  for (Task &Each : Self->enlistReaders(Headers)) {
    ForHeadersOnly.insert(Each.File);
    Tasks.push_back(std::move(Each));
  }
  Self->Work.emplace(std::move(Tasks), Self->Settings,
                     [Owner = Self.get(), Headers,
                      ForHeadersOnly](const Task &Each, const Finding &Found) {
                       return Owner->Config.shows(Each.File, Found) &&
                              !Owner->isInBaseline(Found) &&
                              (!ForHeadersOnly.contains(Each.File) ||
                               Headers.contains(Found.Where.File));
                     });
  if (!options::Baseline.empty())
    Accepted->locate(Self->Work->survey().Findings, Self->root());
  Self->Accepted = std::move(*Accepted);
  return Self;
}

static FixSafety riskiestFix() {
  return options::Unsafe ? FixSafety::Unsafe : FixSafety::Safe;
}

std::vector<Finding> Job::fixAll() {
  StringSet<> Compiled;
  for (const Task &Each : Work->tasks())
    Compiled.insert(realPath(Each.File));
  return Work->fixAll(riskiestFix(), [&](const StringSet<> &Edited) {
    // Only an edit to a header is worth a look at the rest of the project.
    bool EditsHeader = any_of(
        Edited.keys(), [&](StringRef Path) { return !Compiled.count(Path); });
    return EditsHeader ? enlistReaders(Edited) : std::vector<Task>();
  });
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

Report Job::report() const {
  Survey Found = Work->survey();
  Report Outcome;
  Outcome.Findings = std::move(Found.Findings);
  // The survey's trial fixes move findings out of the filter's sight.
  erase_if(Outcome.Findings,
           [&](const Finding &Each) { return isInBaseline(Each); });
  Outcome.BaselineCount = Accepted.size();
  Outcome.Errors = std::move(Found.Problems);
  Outcome.Errors.insert(Sources.Problems.begin(), Sources.Problems.end());
  Outcome.Errors.insert(Config.problems().begin(), Config.problems().end());
  std::set<StringRef> Files;
  for (const Task &Each : Work->tasks())
    Files.insert(Each.File);
  Outcome.FileCount = Files.size();
  return Outcome;
}

} // namespace cuport

#include "Job.h"

#include "LoadProject.h"
#include "Options.h"
#include "Registry.h"

#include "Basic/Paths.h"
#include "Toolchain/Targets.h"

#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

Expected<std::string> findRoot() {
  if (!options::Root.empty()) {
    if (!sys::fs::is_directory(options::Root))
      return failure("--root: '" + options::Root + "' is not a folder");
    return realPath(options::Root);
  }
  std::string Here = realPath(".");
  for (StringRef Folder = Here; !Folder.empty();
       Folder = sys::path::parent_path(Folder))
    if (sys::fs::exists(Folder + "/.git"))
      return Folder.str();
  return Here;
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

std::vector<std::set<std::string>> Job::inputsOf(ArrayRef<Entry> Entries) {
  std::vector<Task> Tasks;
  std::vector<size_t> Owners;
  for (auto [Index, File] : enumerate(Entries))
    for (Task &Each : Config.tasksFor(File)) {
      Each.ListsInputsOnly = true;
      Tasks.push_back(std::move(Each));
      Owners.push_back(Index);
    }
  std::vector<TaskResult> Results =
      analyze(Tasks, {}, Settings, "reading the includes of");
  std::vector<std::set<std::string>> Inputs(Entries.size());
  for (auto [Owner, Result] : zip(Owners, Results))
    for (const Input &Read : Result.Inputs)
      Inputs[Owner].insert(Read.Path);
  return Inputs;
}

std::vector<Entry> Job::entriesReading(ArrayRef<std::string> Paths) {
  std::vector<Entry> All = Sources.Selected, Readers;
  append_range(All, Sources.Others);
  std::vector<std::set<std::string>> Inputs = inputsOf(All);
  for (auto [File, Read] : zip(All, Inputs))
    if (any_of(Paths, [&, &Read = Read](const std::string &Path) {
          return Read.count(Path);
        }))
      Readers.push_back(File);
  return Readers;
}

/// Every entry that reads a named header: a fix to it must suit them all.
std::vector<Entry> Job::includersOfHeaders() {
  std::vector<Entry> Includers;
  for (const std::string &Header : Sources.Headers) {
    std::vector<Entry> Readers = entriesReading(Header);
    if (Readers.empty())
      Sources.Problems.push_back(
          {Header, 0,
           "no source file in the compile database includes this header, so "
           "it cannot be analysed"});
    for (const Entry &Reader : Readers) {
      auto IsSame = [&](const Entry &Known) {
        return Known.File == Reader.File;
      };
      if (none_of(Includers, IsSame) && none_of(Sources.Selected, IsSame))
        Includers.push_back(Reader);
    }
  }
  return Includers;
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

  std::vector<Task> Tasks;
  for (const Entry &File : Self->Sources.Selected)
    append_range(Tasks, Self->Config.tasksFor(File));
  std::set<std::string> ForHeadersOnly;
  for (const Entry &File : Self->includersOfHeaders()) {
    append_range(Tasks, Self->Config.tasksFor(File));
    ForHeadersOnly.insert(File.File);
  }
  Self->Work.emplace(
      std::move(Tasks), Self->Settings,
      [Owner = Self.get(), ForHeadersOnly](const Task &Each,
                                           const Finding &Found) {
        return Owner->Config.shows(Each.File, Found) &&
               !Owner->isInBaseline(Found) &&
               (!ForHeadersOnly.count(Each.File) ||
                is_contained(Owner->Sources.Headers, Found.Where.File));
      });
  if (!options::Baseline.empty())
    Accepted->locate(Self->Work->survey().Findings, Self->root());
  Self->Accepted = std::move(*Accepted);
  return Self;
}

void Job::exportFixes(Report &Found) const {
  if (!options::ExportFixes.empty())
    Found.Errors.insert({"", 0, "--export-fixes is not available yet"});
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

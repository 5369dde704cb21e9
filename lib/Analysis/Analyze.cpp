#include "Analysis/Analyze.h"

#include "Analysis/Cache.h"
#include "Analysis/Scheduler.h"
#include "Analysis/Sharing/Pool.h"
#include "Basic/Paths.h"
#include "Basic/Progress.h"
#include "Basic/SourceTree.h"
#include "Toolchain/OwnClang.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

/// What results depend on besides their tasks and the files that they read.
static std::string cacheSalt(const AnalysisSettings &Settings) {
  return formatv("{0} {1} {2}", ownClangIdentity(), Settings.Root,
                 Settings.SharesParses);
}

std::vector<TaskResult> analyze(ArrayRef<Task> Jobs, const Overlay &Texts,
                                const AnalysisSettings &Settings,
                                StringRef Activity) {
  if (Jobs.empty())
    return {};
  std::vector<TaskResult> Results(Jobs.size());
  auto Keep = [&](size_t Index, TaskResult Result) {
    // The records are large, and only the cache reads them.
    std::string().swap(Result.SharedProbes);
    std::string().swap(Result.OwnProbes);
    Results[Index] = std::move(Result);
  };
  FileState Files(Texts);
  std::string Salt = cacheSalt(Settings);
  std::optional<Cache> Stored;
  if (!Settings.CacheFolder.empty())
    Stored.emplace(Settings.CacheFolder, Salt, Texts, Files.Validator);

  std::vector<size_t> Missing;
  for (size_t Index = 0; Index < Jobs.size(); ++Index)
    if (auto Known = Stored ? Stored->find(Jobs[Index]) : std::nullopt;
        Known && hasSurroundings(*Known, Settings.Root))
      Keep(Index, std::move(*Known));
    else
      Missing.push_back(Index);
  if (Missing.empty())
    return Results;

  // Resident stages belong to a cache, and go when it is emptied.
  std::optional<std::string> Owner;
  if (Stored && Settings.SharesParses && Settings.KeepSeconds)
    Owner = Stored->identity();
  StepScanner Scanner(Texts);
  std::vector<Member> Members;
  StringSet<> Bases;
  for (size_t Index : Missing) {
    Members.emplace_back(Index, Jobs[Index],
                         Settings.SharesParses ? Scanner.scan(Jobs[Index])
                                               : std::vector<Step>(),
                         Salt + Owner.value_or(""));
    Members.back().IsAlone = !Settings.SharesParses;
    Bases.insert(Members.back().Base);
  }
  if (Owner)
    Pool::get().meetResidents(Bases);

  // Otherwise each worker that finds a fix reads the tree for itself.
  if (Missing.size() > 4 && !Settings.Root.empty())
    SourceTree::at(Settings.Root);
  Progress Line(Activity, Missing.size());
  schedule(Members, Files, Settings, [&](size_t Index, TaskResult Result) {
    Line.advance(displayPath(Jobs[Index].File));
    if (Stored && !Result.Inputs.empty())
      Stored->store(Jobs[Index], Result);
    Keep(Index, std::move(Result));
  });
  if (Owner)
    Pool::get().keepResidents(Settings);
  return Results;
}

} // namespace cuport

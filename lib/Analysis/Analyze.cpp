#include "Analysis/Analyze.h"

#include "Analysis/Cache.h"
#include "Basic/Paths.h"
#include "Basic/Progress.h"
#include "Basic/SourceTree.h"

#include "clang/Basic/Version.h"
#include "llvm/Support/FormatVariadic.h"

#include <deque>
#include <list>
#include <poll.h>

using namespace llvm;

namespace cuport {

namespace {

/// Keeps a worker on each core until every task has a result.
class Scheduler {
public:
  Scheduler(ArrayRef<Task> Jobs, const Overlay &Texts,
            const AnalysisSettings &Settings)
      : Jobs(Jobs), Texts(Texts), Settings(Settings) {}

  void run(ArrayRef<size_t> Indices,
           function_ref<void(size_t, TaskResult)> Finished);

private:
  struct Lane {
    Group *Served;
    std::unique_ptr<Worker> Process;
  };

  void plan(ArrayRef<size_t> Indices);
  void openLanes();
  void feed(Lane &Idle) {
    Idle.Process->assign(Idle.Served->Members.back());
    Idle.Served->Members.pop_back();
  }
  std::list<Lane>::iterator waitForLane();

  ArrayRef<Task> Jobs;
  const Overlay &Texts;
  const AnalysisSettings &Settings;
  /// The first holds the tasks that are parsed alone.
  std::deque<Group> Queues{1};
  std::list<Lane> Lanes;
};

} // namespace

void Scheduler::plan(ArrayRef<size_t> Indices) {
  for (Group &Planned : groupByPrelude(Jobs, Indices, Texts))
    if (Planned.Prelude && Settings.SharesParses)
      Queues.push_back(std::move(Planned));
    else
      append_range(Queues.front().Members, Planned.Members);
}

void Scheduler::openLanes() {
  // A second lane on a group parses its prelude again, so it comes last.
  auto Need = [&](const Group &Waiting) {
    auto Serving = count_if(
        Lanes, [&](const Lane &Open) { return Open.Served == &Waiting; });
    return std::pair(!Waiting.Members.empty() && !Serving,
                     double(Waiting.Members.size()) / double(Serving + 1));
  };
  while (Lanes.size() < Settings.Jobs) {
    Group &Neediest = *max_element(Queues, [&](const Group &L, const Group &R) {
      return Need(L) < Need(R);
    });
    if (Neediest.Members.empty())
      return;
    Lanes.push_back(
        {&Neediest, std::make_unique<Worker>(Jobs, Neediest, Texts, Settings)});
    feed(Lanes.back());
  }
}

std::list<Scheduler::Lane>::iterator Scheduler::waitForLane() {
  std::vector<pollfd> Channels;
  for (auto Open = Lanes.begin(); Open != Lanes.end(); ++Open) {
    if (!Open->Process->isAlive())
      return Open;
    Channels.push_back({Open->Process->channel(), POLLIN, 0});
  }
  while (poll(Channels.data(), Channels.size(), -1) <= 0)
    continue;
  auto Ready = find_if(Channels, [](pollfd Each) { return Each.revents; });
  return std::next(Lanes.begin(), Ready - Channels.begin());
}

void Scheduler::run(ArrayRef<size_t> Indices,
                    function_ref<void(size_t, TaskResult)> Finished) {
  plan(Indices);
  for (openLanes(); !Lanes.empty(); openLanes()) {
    auto Ready = waitForLane();
    Worker &Process = *Ready->Process;
    Group &Served = *Ready->Served, &Alone = Queues.front();
    if (std::optional<TaskResult> Result = Process.receive())
      Finished(Process.assigned(), std::move(*Result));
    else
      Alone.Members.push_back(Process.assigned());
    if (Served.Prelude && !Process.isAlive())
      append_range(Alone.Members, std::exchange(Served.Members, {}));
    if (Process.isAlive() && !Served.Members.empty())
      feed(*Ready);
    else
      Lanes.erase(Ready);
  }
}

/// What results depend on besides their tasks and the files that they read.
static std::string cacheSalt(const AnalysisSettings &Settings) {
  std::string Salt =
      formatv("{0} {1} {2} {3}", programDigest(), clang::getClangFullVersion(),
              Settings.Root, Settings.SharesParses);
  for (const char *Name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    Salt += formatv(" {0}={1}", Name, StringRef(std::getenv(Name)));
  return Salt;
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
  std::optional<Cache> Stored;
  if (!Settings.CacheFolder.empty())
    Stored.emplace(Settings.CacheFolder, cacheSalt(Settings), Texts);

  std::vector<size_t> Missing;
  for (size_t Index = 0; Index < Jobs.size(); ++Index)
    if (auto Known = Stored ? Stored->find(Jobs[Index]) : std::nullopt;
        Known && all_of(Known->Surroundings, [&](const Input &Asked) {
          return digestOfPlace(Asked.Path, Settings.Root) == Asked.Hash;
        }))
      Keep(Index, std::move(*Known));
    else
      Missing.push_back(Index);

  // Otherwise each worker that finds a fix reads the tree for itself.
  if (Missing.size() > 4 && !Settings.Root.empty())
    SourceTree::at(Settings.Root);
  Progress Line(Activity, Missing.size());
  Scheduler(Jobs, Texts, Settings)
      .run(Missing, [&](size_t Index, TaskResult Result) {
        Line.advance(displayPath(Jobs[Index].File));
        if (Stored && !Result.Inputs.empty())
          Stored->store(Jobs[Index], Result);
        Keep(Index, std::move(Result));
      });
  return Results;
}

} // namespace cuport

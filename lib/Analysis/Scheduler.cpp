#include "Analysis/Scheduler.h"

#include "Analysis/Cache.h"
#include "Analysis/Parse.h"
#include "Analysis/Sharing/Pool.h"
#include "Analysis/Sharing/Server.h"
#include "Basic/Paths.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <cstring>
#include <list>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace cuport {

/// With so few, the files are being worked on, and will be parsed again.
static constexpr size_t FewTasks = 8;
/// Fewer take too little time to be worth a stage.
static constexpr size_t TemplatesWorthSettling = 100;

namespace {

/// The work of one process.
struct Action {
  StageRequest::Kind Wants;
  /// Null to start from nothing.
  std::shared_ptr<Stage> From;
  /// Those that wait for it. The first is the model of a new stage.
  std::vector<Member *> Members;
  std::vector<Step> Steps = {};
  /// For a run, how many of the member's steps were done for it.
  size_t Depth = 0;

  Channel Link = {};
  /// If it is a child of this process.
  pid_t Process = 0;
};

class Scheduler {
public:
  using Receiver = function_ref<void(size_t, TaskResult)>;

  Scheduler(FileState &Files, const AnalysisSettings &Settings,
            size_t TaskCount, Receiver Finished)
      : Files(Files), Settings(Settings), HasFewTasks(TaskCount <= FewTasks),
        Finished(Finished) {}

  void place(ArrayRef<Member *> Members);
  void run();

private:
  struct Seat {
    std::shared_ptr<Stage> At;
    std::vector<size_t> Taken;

    size_t next() const { return Taken.empty() ? 0 : Taken.back() + 1; }
  };

  Seat deepestSeat(Member &Who, bool MayBeSettled);
  void advance(const std::shared_ptr<Stage> &From, ArrayRef<Progressed> Seated);
  void finishAt(const std::shared_ptr<Stage> &From, ArrayRef<Member *> Members);
  void addRun(Member &Who, const Seat &From);
  std::optional<Action> next();
  void launch(Action &Work);
  void tryAgain(ArrayRef<Member *> Members);
  void refreshTree(Stage &Stale, const Member &Who);
  void stageEnded(Action &Work, const Answer &Said);
  void runEnded(Action &Work, const Answer &Said);

  FileState &Files;
  const AnalysisSettings &Settings;
  bool HasFewTasks;
  Receiver Finished;
  Pool &Stages = Pool::get();
  std::vector<Action> Builds;
  /// By the size of the file.
  std::multimap<uint64_t, Action> Runs;
  std::list<Action> Active;
};

} // namespace

Scheduler::Seat Scheduler::deepestSeat(Member &Who, bool MayBeSettled) {
  std::vector<std::shared_ptr<Stage>> Candidates;
  copy_if(Stages.stages(), std::back_inserter(Candidates),
          [&](const auto &Each) {
            return Each->Facts.Base == Who.Base &&
                   (MayBeSettled || !Each->Facts.IsSettled);
          });
  sort(Candidates, [](const auto &L, const auto &R) {
    return std::pair(L->Facts.Steps.size(), L->Facts.IsSettled) >
           std::pair(R->Facts.Steps.size(), R->Facts.IsSettled);
  });
  for (const std::shared_ptr<Stage> &Each : Candidates)
    if (std::optional<std::vector<size_t>> Taken = Each->fit(Who, Files))
      return {Each, std::move(*Taken)};
  return {};
}

void Scheduler::addRun(Member &Who, const Seat &From) {
  Action Work{StageRequest::Kind::Run, From.At, {&Who}, {}, From.next()};
  for (size_t Own : From.Taken)
    Work.Steps.push_back(Who.Steps[Own]);
  Runs.emplace(Who.FileSize, std::move(Work));
}

void Scheduler::place(ArrayRef<Member *> Members) {
  std::map<std::pair<std::string, decltype(Member::Telling)>,
           std::vector<Member *>>
      Unseated;
  MapVector<std::shared_ptr<Stage>, std::vector<Progressed>,
            std::map<std::shared_ptr<Stage>, unsigned>>
      Seated;
  for (Member *Who : Members) {
    if (Who->IsAlone) {
      addRun(*Who, {});
      continue;
    }
    Seat Best = deepestSeat(*Who, true);
    Seat Open =
        Best.At && Best.At->Facts.IsSettled ? deepestSeat(*Who, false) : Best;
    if (!Best.At)
      Unseated[{Who->Base, Who->Telling}].push_back(Who);
    else if (!Open.At || Open.Taken.size() < Best.Taken.size())
      addRun(*Who, Best);
    else
      Seated[Open.At].push_back({Who, Open.next()});
  }
  for (std::vector<Member *> &Alike : make_second_range(Unseated))
    Builds.push_back({StageRequest::Kind::Extend, nullptr, std::move(Alike)});
  for (const auto &[From, Some] : Seated)
    advance(From, Some);
}

void Scheduler::advance(const std::shared_ptr<Stage> &From,
                        ArrayRef<Progressed> Seated) {
  std::map<std::pair<std::string, decltype(Member::Telling)>,
           std::vector<Progressed>>
      ByWay;
  for (const Progressed &Each : Seated)
    ByWay[{Each.Who->way(Each.Next), Each.Who->Telling}].push_back(Each);
  std::vector<Member *> Staying;
  for (ArrayRef<Progressed> Alike : make_second_range(ByWay)) {
    Action Work{StageRequest::Kind::Extend, From, {}, commonSteps(Alike)};
    for (const Progressed &Each : Alike)
      Work.Members.push_back(Each.Who);
    // A stage for one file pays when that is edited or fixed.
    bool Pays = Alike.size() > 1 ||
                (!From->isCostly() && any_of(Work.Steps, [&](const Step &Each) {
                  return Each.IsOfPackage || Settings.Editor ||
                         (HasFewTasks && !Each.Header.empty());
                }));
    if (Pays && !Work.Steps.empty())
      Builds.push_back(std::move(Work));
    else
      append_range(Staying, Work.Members);
  }
  finishAt(From, Staying);
}

void Scheduler::finishAt(const std::shared_ptr<Stage> &From,
                         ArrayRef<Member *> Members) {
  std::vector<Member *> Settling;
  for (Member *Who : Members)
    if (Seat Best = deepestSeat(*Who, true);
        Best.At == From && Who->MaySettle && !From->CannotSettle &&
        From->Facts.PendingTemplates >= TemplatesWorthSettling)
      Settling.push_back(Who);
    else
      addRun(*Who, Best);
  if (Settling.size() == 1 && !From->isCostly() && !Settings.Editor)
    addRun(*Settling.front(), deepestSeat(*Settling.front(), true));
  else if (!Settling.empty())
    Builds.push_back({StageRequest::Kind::Settle, From, std::move(Settling)});
}

std::optional<Action> Scheduler::next() {
  // Others wait for a stage, so it comes first while there is memory for it.
  if (!Builds.empty() &&
      (Stages.makeRoom() || (Runs.empty() && Active.empty()))) {
    Action Work = std::move(Builds.back());
    Builds.pop_back();
    return Work;
  }
  if (Runs.empty())
    return std::nullopt;
  return std::move(Runs.extract(std::prev(Runs.end())).mapped());
}

void Scheduler::launch(Action &Work) {
  const Member &Model = *Work.Members.front();
  if (Work.From) {
    StageRequest Asked{Work.Wants, Model.Job->File,
                       Work.Wants == StageRequest::Kind::Settle
                           ? Work.From->Facts.Given
                           : Model.Given,
                       std::move(Work.Steps)};
    Asked.Seconds = Settings.TimeoutSeconds;
    Asked.Megabytes = Settings.MemoryMegabytes;
    Work.Link = Work.From->start(std::move(Asked), Files);
    return;
  }
  auto [Near, Far] = Channel::pair();
  outs().flush();
  Work.Process = Far ? fork() : -1;
  if (Work.Process == 0) {
    confine(Far, Settings.TimeoutSeconds, Settings.MemoryMegabytes);
    if (Work.Wants == StageRequest::Kind::Run)
      parseAlone(*Model.Job, Files.Texts, Settings.Root, std::move(Far));
    startStage(*Model.Job, {Model.Base, Model.Given, {}}, Files.Texts,
               Settings.Root, std::move(Far));
  }
  Work.Link = std::move(Near);
}

void Scheduler::tryAgain(ArrayRef<Member *> Members) {
  for (Member *Who : Members)
    Who->IsAlone = ++Who->Mishaps > 2;
  place(Members);
}

void Scheduler::refreshTree(Stage &Stale, const Member &Who) {
  if (!Who.Mishaps)
    return Stale.rereadTree(Settings.Root);
  // What has changed is whose the files are, which only a new process learns.
  for (const std::shared_ptr<Stage> &Each : Stages.stages())
    if (Each->HasStaleTree && Each->Facts.Base == Who.Base)
      Each->dismiss();
}

void Scheduler::stageEnded(Action &Work, const Answer &Said) {
  std::optional<StageFacts> Facts = wire::decode<StageFacts>(Said.Bytes);
  if (Work.From && !Work.From->isAlive())
    return tryAgain(Work.Members);
  if (!Facts) {
    if (Work.Wants == StageRequest::Kind::Settle)
      Work.From->CannotSettle = true;
    else
      for (Member *Who : Work.Members)
        Who->retreat(Work.From ? Who->Steps.size() : 0);
    return place(Work.Members);
  }

  auto New = std::make_shared<Stage>(std::move(Work.Link), std::move(*Facts));
  New->wasMadeFrom(Files);
  New->Parent = Work.From;
  New->HasStaleTree = Work.From && Work.From->HasStaleTree;
  Stages.add(New);
  // Each that it does not suit must try something else, or this would not end.
  for (Member *Who : Work.Members) {
    auto Told = Who->Telling;
    if (New->fit(*Who, Files) ||
        (Who != Work.Members.front() && Told != Who->Telling))
      continue;
    if (Work.Wants == StageRequest::Kind::Settle)
      Who->MaySettle = false;
    else if (!std::exchange(Who->MayHopMacros, false))
      Who->retreat(Work.From ? Who->Steps.size() : 0);
  }
  place(Work.Members);
}

static std::string describeEnd(int Status, const AnalysisSettings &Settings) {
  if (WIFEXITED(Status) && WEXITSTATUS(Status) == OutOfMemoryStatus)
    return formatv("the analysis ran out of memory; --memory-limit is {0} MB",
                   Settings.MemoryMegabytes);
  if (WIFSIGNALED(Status) && WTERMSIG(Status) == SIGALRM)
    return formatv("the analysis timed out after {0} s; raise --timeout",
                   Settings.TimeoutSeconds);
  if (WIFSIGNALED(Status))
    return formatv("the analysis crashed ({0})", strsignal(WTERMSIG(Status)));
  return "the analysis crashed, or no process could be started for it";
}

void Scheduler::runEnded(Action &Work, const Answer &Said) {
  Member &Who = *Work.Members.front();
  Stage *From = Work.From.get();
  std::optional<TaskResult> Result = decode(Said.Bytes);
  if (Result && From) {
    Result->SharedProbes = From->probes();
    if (From->HasStaleTree && !hasSurroundings(*Result, Settings.Root)) {
      refreshTree(*From, Who);
      return tryAgain(&Who);
    }
    if (Result->SharedProbes.empty())
      return tryAgain(&Who);
    Stages.touch(Work.From);
  }
  if (Result)
    return Finished(Who.Index, std::move(*Result));

  if (From && !From->isAlive())
    return tryAgain(&Who);
  bool WasKilled = WIFSIGNALED(Said.WaitStatus);
  if (From && !(WasKilled && WTERMSIG(Said.WaitStatus) == SIGALRM)) {
    if (From->Facts.IsSettled && Said.Is != Answer::Kind::Unsuited)
      Who.MaySettle = false;
    else
      Who.retreat(Said.WaitStatus ? 0 : Work.Depth);
    return place(&Who);
  }
  TaskResult Failed;
  Failed.Errors.push_back(
      {{realPath(Who.Job->File)}, describeEnd(Said.WaitStatus, Settings)});
  Finished(Who.Index, std::move(Failed));
}

static std::list<Action>::iterator firstToEnd(std::list<Action> &Active) {
  std::vector<pollfd> Channels;
  for (auto Work = Active.begin(); Work != Active.end(); ++Work) {
    if (!Work->Link)
      return Work;
    Channels.push_back({Work->Link.descriptor(), POLLIN, 0});
  }
  while (poll(Channels.data(), Channels.size(), -1) <= 0)
    continue;
  auto Ready = find_if(Channels, [](pollfd Each) { return Each.revents; });
  return std::next(Active.begin(), Ready - Channels.begin());
}

void Scheduler::run() {
  while (!Builds.empty() || !Runs.empty() || !Active.empty()) {
    if (std::optional<Action> Work =
            Active.size() < Settings.Jobs ? next() : std::nullopt) {
      launch(Active.emplace_back(std::move(*Work)));
      continue;
    }
    auto Ended = firstToEnd(Active);
    Answer Said = wire::decode<Answer>(Ended->Link.receive().value_or(""))
                      .value_or(Answer());
    if (Ended->Process > 0 && Said.Is != Answer::Kind::Ready)
      sys::RetryAfterSignal(-1, waitpid, Ended->Process, &Said.WaitStatus, 0);
    if (Ended->Wants == StageRequest::Kind::Run)
      runEnded(*Ended, Said);
    else
      stageEnded(*Ended, Said);
    Active.erase(Ended);
  }
}

void schedule(MutableArrayRef<Member> Members, FileState &Files,
              const AnalysisSettings &Settings,
              function_ref<void(size_t, TaskResult)> Finished) {
  Scheduler All(Files, Settings, Members.size(), Finished);
  All.place(to_vector(make_pointer_range(Members)));
  All.run();
}

} // namespace cuport

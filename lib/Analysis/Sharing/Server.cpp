// LLVM can only start other programs. Sharing a parse takes fork() itself.

#include "Analysis/Sharing/Server.h"

#include "Basic/SourceTree.h"

#include "llvm/Support/Compiler.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Signals.h"

#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <list>
#include <malloc.h>
#include <poll.h>
#include <random>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using Clock = std::chrono::steady_clock;

namespace cuport {

static void silence(int Stream) {
  int Nothing = open("/dev/null", O_RDWR);
  if (Nothing != Stream) {
    dup2(Nothing, Stream);
    close(Nothing);
  }
}

/// Whoever reads a pipe of cuport's waits for its last writer.
static void closeAllBut(int Kept) {
  std::vector<int> Open;
  std::error_code Failure;
  for (sys::fs::directory_iterator Next("/proc/self/fd", Failure), End;
       !Failure && Next != End; Next.increment(Failure))
    Open.push_back(std::stoi(Next->path().substr(sizeof "/proc/self/fd")));
  for (int Each : Open)
    if (Each != Kept && Each < STDERR_FILENO)
      silence(Each);
    else if (Each != Kept && Each > STDERR_FILENO)
      close(Each);
}

void confine(const Channel &Link, unsigned Seconds, unsigned Megabytes) {
  closeAllBut(Link.descriptor());
  // The parent names a crash; a stack dump would ask for a bug report to LLVM.
  sys::unregisterHandlers();
  remove_bad_alloc_error_handler();
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { _exit(OutOfMemoryStatus); });
  rlimit Memory{}, Core{0, 0};
  getrlimit(RLIMIT_DATA, &Memory);
  // The sanitizer reserves terabytes.
  Memory.rlim_cur = Megabytes && !LLVM_ADDRESS_SANITIZER_BUILD
                        ? std::min(Memory.rlim_max, rlim_t(Megabytes) << 20)
                        : Memory.rlim_max;
  setrlimit(RLIMIT_DATA, &Memory);
  setrlimit(RLIMIT_CORE, &Core);
  // Memory that is handed back and asked for again costs a fault for each page.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  // Whoever started cuport may have left these ignored or blocked.
  sigset_t None;
  sigemptyset(&None);
  sigprocmask(SIG_SETMASK, &None, nullptr);
  for (int Signal : {SIGALRM, SIGCHLD, SIGIO, SIGTERM})
    signal(Signal, SIG_DFL);
  Link.dieWithPeer(true);
  alarm(Seconds);
}

/// The number that follows \p Key in a file about this process; else 0.
static uint64_t figure(const Twine &File, StringRef Key) {
  uint64_t Value = 0;
  if (auto Text = MemoryBuffer::getFileAsStream("/proc/self/" + File))
    (*Text)->getBuffer().split(Key).second.ltrim().consumeInteger(10, Value);
  return Value;
}

namespace {
class Server {
public:
  Server(StageFacts Facts, StageRecords &Records,
         function_ref<Knowledge(StringRef)> About)
      : Facts(std::move(Facts)), Records(Records), About(About) {}

  StageRequest run(Channel &Link, Overlay &Texts);

private:
  struct Client {
    Channel Link;
    Overlay Texts;
  };

  std::string facts();
  void answer(StageRequest &Asked, Client &From);
  void reside(const StageRequest &Asked);
  void reap();
  bool isNeeded() const;
  std::vector<pollfd> waitForWork() const;

  StageFacts Facts;
  StageRecords &Records;
  function_ref<Knowledge(StringRef)> About;
  std::list<Client> Clients;
  /// The children that run tasks, with their channels.
  std::map<pid_t, Channel> Running;
  Channel Slot;
  std::string Anchor;
  std::chrono::seconds LongestRest{};
  Clock::time_point LastUse = Clock::now();
};
} // namespace

std::string Server::facts() {
  Facts.Bytes = figure("smaps_rollup", "\nPss:") << 10;
  Facts.IdleMilliseconds =
      (Clock::now() - LastUse) / std::chrono::milliseconds(1);
  return wire::encode(Facts);
}

void Server::reside(const StageRequest &Asked) {
  // A debugger or strace would wait for it.
  if (figure("status", "TracerPid:"))
    return;
  for (unsigned Number = 0; !Slot && Number < Channel::Slots; ++Number)
    Slot = Channel::listenAt(Number);
  Anchor = Asked.File;
  LongestRest = std::chrono::seconds(Asked.Seconds);
  LastUse = Clock::now();
  if (!Slot)
    return;
  setsid();
  silence(STDERR_FILENO);
  std::ignore = sys::fs::set_current_path("/");
  prctl(PR_SET_NAME, "cuport-headers");
}

void Server::answer(StageRequest &Asked, Client &From) {
  if (Asked.Wants == StageRequest::Kind::UseTexts) {
    From.Texts.clear();
    for (auto &[Path, Text] : Asked.Texts)
      From.Texts[Path] = std::move(Text);
  } else if (Asked.Wants == StageRequest::Kind::RereadTree) {
    SourceTree::at(Asked.File) = SourceTree(Asked.File, Asked.File);
  } else if (Asked.Wants == StageRequest::Kind::Ask) {
    Knowledge Known = About(Asked.File);
    From.Link.send(wire::encode(Known));
  } else if (Asked.Wants == StageRequest::Kind::TellRecords) {
    From.Link.send(wire::encode(Records));
  } else {
    if (Asked.Wants == StageRequest::Kind::Reside)
      reside(Asked);
    else
      Slot = {};
    bool IsResident = bool(Slot);
    From.Link.send(wire::encode(IsResident));
  }
}

void Server::reap() {
  Answer End;
  for (pid_t Child; (Child = waitpid(-1, &End.WaitStatus, WNOHANG)) > 0;)
    if (auto Task = Running.extract(Child))
      Task.mapped().send(wire::encode(End));
}

bool Server::isNeeded() const {
  return !Clients.empty() || !Running.empty() ||
         (Slot && Clock::now() - LastUse < LongestRest &&
          sys::fs::is_directory(Anchor));
}

/// One for each client, then one for the slot.
std::vector<pollfd> Server::waitForWork() const {
  std::vector<pollfd> Watched;
  for (const Client &Each : Clients)
    Watched.push_back({Each.Link.descriptor(), POLLIN, 0});
  Watched.push_back({Slot.descriptor(), POLLIN, 0});
  sigset_t None;
  sigemptyset(&None);
  timespec Nap{1, 0};
  ppoll(Watched.data(), Watched.size(), &Nap, &None);
  return Watched;
}

StageRequest Server::run(Channel &Link, Overlay &Texts) {
  alarm(0);
  Link.dieWithPeer(false);
  // The end of a child interrupts the wait for work, and nothing else.
  sigset_t Ends;
  sigemptyset(&Ends);
  sigaddset(&Ends, SIGCHLD);
  sigprocmask(SIG_BLOCK, &Ends, nullptr);
  signal(SIGCHLD, [](int) {});

  std::random_device Random;
  Facts.Number = std::uniform_int_distribution<uint64_t>()(Random);
  Facts.Process = getpid();
  Answer Ready{Answer::Kind::Ready, facts()};
  Link.send(wire::encode(Ready));
  Clients.push_back({std::move(Link), std::move(Texts)});

  for (; isNeeded(); reap()) {
    std::vector<pollfd> Events = waitForWork();
    for (auto [From, Event] : zip(Clients, Events)) {
      if (!Event.revents)
        continue;
      Channel Enclosed;
      std::optional<StageRequest> Asked =
          wire::decode<StageRequest>(From.Link.receive(&Enclosed).value_or(""));
      if (!Asked) {
        From.Link = {};
      } else if (Asked->Wants > StageRequest::Kind::Run) {
        answer(*Asked, From);
      } else if (pid_t Child = Enclosed ? fork() : -1; Child == 0) {
        Link = std::move(Enclosed);
        Texts = std::move(From.Texts);
        return std::move(*Asked);
      } else if (Child > 0 && Asked->Wants == StageRequest::Kind::Run) {
        Running[Child] = std::move(Enclosed);
        LastUse = Clock::now();
      }
    }
    Clients.remove_if([](const Client &Each) { return !Each.Link; });
    if (Channel New = Events.back().revents ? Slot.accept() : Channel();
        New && New.send(facts()))
      Clients.push_back({std::move(New), {}});
  }
  // Freeing the AST would take a good part of the time spent on it.
  _exit(0);
}

StageRequest serve(StageFacts Facts, StageRecords &Records,
                   function_ref<Knowledge(StringRef)> About, Channel &Link,
                   Overlay &Texts) {
  StageRequest Asked =
      Server(std::move(Facts), Records, About).run(Link, Texts);
  prctl(PR_SET_NAME, "cuport");
  confine(Link, Asked.Seconds, Asked.Megabytes);
  return Asked;
}

} // namespace cuport

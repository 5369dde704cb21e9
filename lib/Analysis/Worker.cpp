// LLVM can only start other programs. Sharing a parse takes fork() itself.

#include "Analysis/Worker.h"

#include "Analysis/Parse.h"
#include "Basic/Paths.h"

#include "llvm/Support/Compiler.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <cstring>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace cuport {

enum ExitCode { Delivered = 0, UnsuitedPrelude = 100, OutOfMemory };

/// What a worker sends ahead of each result.
struct Reply {
  int64_t WaitStatus;
  uint64_t Size;
};

static void sendAll(int Socket, const void *Data, size_t Size) {
  // Ctrl-Z cuts a send short.
  for (const auto *Next = static_cast<const char *>(Data); Size;) {
    ssize_t Count =
        sys::RetryAfterSignal(-1, send, Socket, Next, Size, MSG_NOSIGNAL);
    if (Count <= 0)
      return;
    Next += Count;
    Size -= Count;
  }
}

static bool receiveAll(int Socket, void *Data, size_t Size) {
  for (auto *Next = static_cast<char *>(Data); Size;) {
    ssize_t Count = sys::RetryAfterSignal(-1, read, Socket, Next, Size);
    if (Count <= 0)
      return false;
    Next += Count;
    Size -= Count;
  }
  return true;
}

/// Forks a child that ends with its parent and is joined to it by \p Socket.
static pid_t forkJoined(int &Socket) {
  int Ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends) != 0)
    return -1;
  pid_t Child = fork();
  if (Child == 0)
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  Socket = Ends[Child == 0];
  close(Ends[Child != 0]);
  return Child;
}

static void confine(const AnalysisSettings &Settings) {
  // The parent names a crash; a stack dump would ask for a bug report to LLVM.
  sys::unregisterHandlers();
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { _exit(OutOfMemory); });
  rlim_t Bytes = rlim_t(Settings.MemoryMegabytes) << 20;
  rlimit Memory{}, Core{0, 0};
  getrlimit(RLIMIT_DATA, &Memory);
  Memory.rlim_cur = std::min(Memory.rlim_cur, Bytes);
  // The sanitizer reserves terabytes.
  if (Bytes && !LLVM_ADDRESS_SANITIZER_BUILD)
    setrlimit(RLIMIT_DATA, &Memory);
  setrlimit(RLIMIT_CORE, &Core);
  // Whoever started cuport may have left these ignored.
  signal(SIGALRM, SIG_DFL);
  signal(SIGCHLD, SIG_DFL);
  alarm(Settings.TimeoutSeconds);
}

/// Forks for each index that arrives and relays the child's result. It returns
/// only in the children, where \p Socket then leads to the relay.
static size_t serve(int &Socket, unsigned TimeoutSeconds) {
  alarm(0);
  for (size_t Index = 0; receiveAll(Socket, &Index, sizeof Index);) {
    int Joint = -1;
    pid_t Child = forkJoined(Joint);
    if (Child < 0)
      break;
    if (Child == 0) {
      close(std::exchange(Socket, Joint));
      alarm(TimeoutSeconds);
      return Index;
    }
    SmallString<0> Bytes;
    consumeError(sys::fs::readNativeFileToEOF(Joint, Bytes));
    close(Joint);
    int Status = 0;
    sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0);
    Reply Header{Status, Bytes.size()};
    sendAll(Socket, &Header, sizeof Header);
    sendAll(Socket, Bytes.data(), Bytes.size());
  }
  _exit(0);
}

Worker::Worker(ArrayRef<Task> Jobs, const Group &Served, const Overlay &Texts,
               const AnalysisSettings &Settings)
    : Jobs(Jobs), Settings(Settings), HasPrelude(Served.Prelude) {
  outs().flush();
  Process = forkJoined(Socket);
  if (Process != 0)
    return;
  confine(Settings);
  bool HasTask = false;
  auto NextTask = [&]() -> const Task & {
    HasTask = true;
    return Jobs[serve(Socket, Settings.TimeoutSeconds)];
  };
  auto Deliver = [&](std::optional<TaskResult> Result) {
    if (!Result || !HasTask)
      _exit(UnsuitedPrelude);
    std::string Bytes = encode(*Result);
    sendAll(Socket, Bytes.data(), Bytes.size());
    // Freeing the AST would take a good part of the time spent on it.
    _exit(Delivered);
  };
  parse(Jobs[Served.Members.back()], Served, Texts, Settings.Root,
        {NextTask, Deliver});
  llvm_unreachable("a parse ends with its delivery");
}

Worker::~Worker() {
  close(Socket);
  if (Process > 0) {
    kill(Process, SIGKILL);
    sys::RetryAfterSignal(-1, waitpid, Process, nullptr, 0);
  }
}

void Worker::assign(size_t Index) {
  Assigned = Index;
  sendAll(Socket, &Index, sizeof Index);
}

static std::string describeEnd(int Status, const AnalysisSettings &Settings) {
  if (WIFEXITED(Status) && WEXITSTATUS(Status) == OutOfMemory)
    return formatv("the analysis ran out of memory; --memory-limit is {0} MB",
                   Settings.MemoryMegabytes);
  if (WIFSIGNALED(Status) && WTERMSIG(Status) == SIGALRM)
    return formatv("the analysis timed out after {0} s; raise --timeout",
                   Settings.TimeoutSeconds);
  if (WIFSIGNALED(Status))
    return formatv("the analysis crashed ({0})", strsignal(WTERMSIG(Status)));
  return "the analysis crashed, or no process could be started for it";
}

std::optional<TaskResult> Worker::receive() {
  Reply Header{};
  std::string Bytes;
  bool Arrived = receiveAll(Socket, &Header, sizeof Header);
  Bytes.resize(Arrived ? Header.Size : 0);
  if (!Arrived || !receiveAll(Socket, Bytes.data(), Bytes.size()))
    close(std::exchange(Socket, -1));
  if (std::optional<TaskResult> Result = decode(Bytes))
    return Result;

  auto Status = static_cast<int>(Header.WaitStatus);
  if (HasPrelude && (!isAlive() || (WIFEXITED(Status) &&
                                    WEXITSTATUS(Status) == UnsuitedPrelude)))
    return std::nullopt;
  TaskResult Failed;
  Failed.Errors.push_back(
      {{realPath(Jobs[Assigned].File)}, describeEnd(Status, Settings)});
  return Failed;
}

} // namespace cuport

#include "Verify/Process.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

#include <atomic>
#include <chrono>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace cuport {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> Interrupted;

std::vector<StringRef> environmentWith(ArrayRef<std::string> Variables) {
  std::vector<StringRef> Result(Variables.begin(), Variables.end());
  for (char **Next = environ; *Next; ++Next) {
    StringRef Name = StringRef(*Next).split('=').first;
    if (none_of(Variables, [&](StringRef Variable) {
          return Variable.split('=').first == Name;
        }))
      Result.emplace_back(*Next);
  }
  return Result;
}

/// The child's wait status, unless \p GiveUp came first. sys::Wait keeps time
/// with the process's one alarm, which threads cannot share.
std::optional<int> waitFor(pid_t Child, function_ref<bool()> GiveUp) {
  int Status = 0;
  while (waitpid(Child, &Status, WNOHANG) == 0) {
    if (GiveUp())
      return std::nullopt;
    std::this_thread::sleep_for(10ms);
  }
  return Status;
}

/// Ends the child's process group, after a moment in which to clean up.
void stop(pid_t Child) {
  kill(-Child, SIGTERM);
  Clock::time_point Deadline = Clock::now() + 2s;
  bool Ended =
      waitFor(Child, [&] { return Clock::now() > Deadline; }).has_value();
  kill(-Child, SIGKILL);
  if (Ended)
    return;
  // A child that has only just started leads no group yet.
  kill(Child, SIGKILL);
  waitFor(Child, [] { return false; });
}

} // namespace

InterruptScope::InterruptScope() {
  Interrupted = false;
  struct sigaction Action = {};
  Action.sa_handler = [](int) { Interrupted = true; };
  Action.sa_flags = SA_RESTART;
  for (int Signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction Old = {};
    sigaction(Signal, &Action, &Old);
    Previous.emplace_back(Signal, Old);
  }
}

InterruptScope::~InterruptScope() {
  for (const auto &[Signal, Old] : Previous)
    sigaction(Signal, &Old, nullptr);
}

bool interrupted() { return Interrupted; }

Exit runProgram(ArrayRef<std::string> Command, const RunOptions &Options) {
  if (interrupted())
    return {std::nullopt, "was interrupted"};
  std::vector<StringRef> Arguments(Command.begin(), Command.end());
  std::vector<StringRef> Environment = environmentWith(Options.Variables);
  std::vector<std::optional<StringRef>> Redirects;
  if (!Options.Log.empty())
    Redirects = {StringRef(), StringRef(Options.Log), StringRef(Options.Log)};

  std::string Reason;
  sys::ProcessInfo Child = sys::ExecuteNoWait(
      Command.front(), Arguments, ArrayRef(Environment), Redirects, 0, &Reason,
      nullptr, nullptr, /*DetachProcess=*/true);
  if (Child.Pid == sys::ProcessInfo::InvalidPid)
    return {std::nullopt, "did not start: " + Reason};

  Clock::time_point Deadline = Clock::now() + Options.Seconds * 1s;
  std::optional<int> Status = waitFor(Child.Pid, [&] {
    return interrupted() || (Options.Seconds && Clock::now() > Deadline);
  });
  if (Status && WIFEXITED(*Status))
    return {WEXITSTATUS(*Status), ""};
  if (Status)
    return {std::nullopt, formatv("died of signal {0}", WTERMSIG(*Status))};
  stop(Child.Pid);
  if (interrupted())
    return {std::nullopt, "was interrupted"};
  return {std::nullopt,
          formatv("was stopped after {0} s; raise --timeout", Options.Seconds)};
}

Exit runShellCommand(StringRef Command) {
  return runProgram({"/bin/sh", "-c", ("exec >&2; " + Command).str()}, {});
}

} // namespace cuport

#include "Exec/Foreground.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

#include <atomic>
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace cuport {

constexpr int NotStarted = 127, KilledBySignal = 128;

static std::atomic<pid_t> Running;

static void passOn(int Signal, siginfo_t *Cause, void *) {
  // What the terminal sends reaches the whole group by itself.
  if (Cause->si_code == SI_USER)
    kill(Running, Signal);
}

int runInForeground(const Words &Command, StringRef ErrorLog) {
  outs().flush();
  std::vector<std::optional<StringRef>> Redirects;
  if (!ErrorLog.empty())
    Redirects = {std::nullopt, std::nullopt, ErrorLog};
  std::string Complaint;
  Running =
      sys::ExecuteNoWait(Command.front(),
                         std::vector<StringRef>(Command.begin(), Command.end()),
                         std::nullopt, Redirects, /*MemoryLimit=*/0, &Complaint)
          .Pid;
  if (Running == sys::ProcessInfo::InvalidPid) {
    errs() << "cuport: error: " << Complaint << '\n';
    return NotStarted;
  }

  struct sigaction Action = {};
  Action.sa_sigaction = passOn;
  Action.sa_flags = SA_SIGINFO;
  std::pair<int, struct sigaction> Previous[] = {
      {SIGINT, {}}, {SIGTERM, {}}, {SIGHUP, {}}, {SIGQUIT, {}}};
  for (auto &[Signal, Old] : Previous)
    sigaction(Signal, &Action, &Old);
  // sys::Wait does not tell which signal ended a program.
  int Status = 0;
  pid_t Ended = sys::RetryAfterSignal(-1, waitpid, Running.load(), &Status, 0);
  for (const auto &[Signal, Old] : Previous)
    sigaction(Signal, &Old, nullptr);
  if (Ended < 0)
    return NotStarted;
  return WIFEXITED(Status) ? WEXITSTATUS(Status)
                           : KilledBySignal + WTERMSIG(Status);
}

int become(Words Command) {
  std::vector<char *> Pointers;
  for (std::string &Word : Command)
    Pointers.push_back(Word.data());
  Pointers.push_back(nullptr);
  execv(Pointers.front(), Pointers.data());
  errs() << Command.front() << ": " << sys::StrError() << '\n';
  return NotStarted;
}

} // namespace cuport

#include "Basic/Process.h"

#include "Basic/Files.h"
#include "Basic/Paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

#include <atomic>
#include <chrono>
#include <fcntl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace cuport {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> Interrupted;

/// \p Words as exec takes them.
std::vector<char *> pointersTo(std::vector<std::string> &Words) {
  std::vector<char *> Pointers;
  Pointers.reserve(Words.size() + 1);
  for (std::string &Word : Words)
    Pointers.push_back(Word.data());
  Pointers.push_back(nullptr);
  return Pointers;
}

std::vector<std::string> environmentWith(std::vector<std::string> Variables) {
  for (char **Next = environ; *Next; ++Next)
    Variables.emplace_back(*Next);
  StringSet<> Names;
  erase_if(Variables, [&](StringRef Variable) {
    return !Names.insert(Variable.split('=').first).second;
  });
  return Variables;
}

bool reopen(int Stream, const char *Path, int Flags) {
  close(Stream);
  int Opened = open(Path, Flags, 0600);
  return Opened == Stream ||
         (Opened >= 0 && dup2(Opened, Stream) >= 0 && close(Opened) == 0);
}

/// Runs between vfork and exec, where only system calls are allowed.
bool prepareChild(const RunOptions &Options) {
  if (!Options.Log.empty() && !(reopen(STDIN_FILENO, "/dev/null", O_RDONLY) &&
                                reopen(STDOUT_FILENO, Options.Log.c_str(),
                                       O_WRONLY | O_CREAT | O_TRUNC) &&
                                dup2(STDOUT_FILENO, STDERR_FILENO) >= 0))
    return false;
  return setsid() >= 0 &&
         (Options.Directory.empty() || chdir(Options.Directory.c_str()) == 0);
}

/// Starts a program in a session of its own, and gives 0 or an errno. Neither
/// sys::ExecuteNoWait nor the posix_spawn of glibc 2.28 can choose the folder.
int start(pid_t &Child, std::vector<std::string> Command,
          const RunOptions &Options) {
  std::vector<std::string> Environment = environmentWith(Options.Variables);
  std::vector<char *> Words = pointersTo(Command);
  std::vector<char *> Variables = pointersTo(Environment);
  // The child shares it until the exec.
  volatile int Code = 0;
  // NOLINTBEGIN
  pid_t Started = vfork();
  if (Started == 0) {
    if (prepareChild(Options))
      execve(Words.front(), Words.data(), Variables.data());
    Code = errno;
    _exit(127);
  }
  // NOLINTEND
  if (Started < 0)
    return errno;
  if (Code)
    waitpid(Started, nullptr, 0);
  Child = Started;
  return Code;
}

/// The child's wait status, unless \p GiveUp came first. sys::Wait keeps time
/// with the process's one alarm, which threads cannot share.
std::optional<int> waitFor(pid_t Child, function_ref<bool()> GiveUp) {
  int Status = 0;
  // A question to a compiler is answered within milliseconds.
  for (auto Pause = 1ms; waitpid(Child, &Status, WNOHANG) == 0;
       Pause = std::min(Pause + 1ms, 10ms)) {
    if (GiveUp())
      return std::nullopt;
    std::this_thread::sleep_for(Pause);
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
  if (!Ended)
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
  pid_t Child = 0;
  if (int Code = start(Child, Command, Options))
    return {std::nullopt, "did not start: " + sys::StrError(Code)};

  Clock::time_point Deadline = Clock::now() + Options.Seconds * 1s;
  std::optional<int> Status = waitFor(Child, [&] {
    return interrupted() || (Options.Seconds && Clock::now() > Deadline);
  });
  if (Status && WIFEXITED(*Status))
    return {WEXITSTATUS(*Status), ""};
  if (Status)
    return {std::nullopt, formatv("died of signal {0}", WTERMSIG(*Status))};
  stop(Child);
  if (interrupted())
    return {std::nullopt, "was interrupted"};
  return {std::nullopt, formatv("was stopped after {0} s", Options.Seconds),
          /*TimedOut=*/true};
}

ProgramOutput outputOf(ArrayRef<std::string> Command) {
  constexpr unsigned Seconds = 120;
  SmallString<128> Log;
  if (std::error_code Code = sys::fs::createTemporaryFile("cuport", "txt", Log))
    return {false, "cannot create a temporary file: " + Code.message()};
  FileRemover Remover(Log);
  Exit End = runProgram(Command, {std::string(Log), {}, Seconds, ""});
  return {End.Status == 0,
          expectedToOptional(readFile(Log)).value_or("") + End.Fate};
}

std::string findProgram(StringRef Name, StringRef Directory) {
  if (Name.empty())
    return "";
  if (Name.contains('/')) {
    std::string Path = absolutePath(Name, Directory);
    return sys::fs::can_execute(Path) ? Path : "";
  }
  ErrorOr<std::string> Path = sys::findProgramByName(Name);
  return Path ? absolutePath(*Path) : "";
}

Exit runShellCommand(StringRef Command) {
  return runProgram({"/bin/sh", "-c", ("exec >&2; " + Command).str()}, {});
}

} // namespace cuport

#include "Editor/Background.h"

#include "Basic/Paths.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace cuport::lsp {

Background::Background(function_ref<void(Sender)> Work, ArrayRef<int> Private) {
  int Ends[2] = {-1, -1};
  pid_t Parent = getpid();
  if (sys::fs::createUniqueDirectory("cuport-lsp", Scratch))
    Scratch.clear();
  if (pipe2(Ends, O_CLOEXEC) == 0)
    Child = fork();
  if (Child < 0)
    Fate = "could not start: " + sys::StrError();
  if (Child != 0) {
    close(Ends[1]);
    Pipe = Ends[0];
    fcntl(Pipe, F_SETFL, O_NONBLOCK);
    return;
  }
  // The parent names a crash; a stack dump would ask for a bug report to LLVM.
  sys::unregisterHandlers();
  signal(SIGTERM, SIG_DFL);
  signal(SIGPIPE, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (!Scratch.empty())
    setenv("TMPDIR", absolutePath(Scratch).c_str(), /*replace=*/1);
  close(Ends[0]);
  for (int Descriptor : Private)
    close(Descriptor);
  if (getppid() == Parent)
    Work([&](const json::Value &Message) { sendMessage(Ends[1], Message); });
  _exit(0);
}

Background::~Background() {
  close(Pipe);
  // A child that runs a compiler catches the signal, to stop that first.
  auto Deadline = std::chrono::steady_clock::now() + 3s;
  while (Fate.empty()) {
    kill(Child,
         std::chrono::steady_clock::now() < Deadline ? SIGTERM : SIGKILL);
    std::this_thread::sleep_for(2ms);
    reap(WNOHANG);
  }
  if (!Scratch.empty())
    std::ignore = sys::fs::remove_directories(Scratch);
}

void Background::reap(int Options) {
  int Status = 0;
  if (!Fate.empty() ||
      sys::RetryAfterSignal(-1, waitpid, Child, &Status, Options) == 0)
    return;
  Fate = WIFSIGNALED(Status)
             ? formatv("crashed ({0})", strsignal(WTERMSIG(Status))).str()
             : formatv("ended with status {0}", WEXITSTATUS(Status)).str();
}

std::vector<json::Value> Background::receive() {
  reap(WNOHANG);
  std::optional<size_t> Count;
  while ((Count = Reader.feedFrom(Pipe)) > 0U)
    continue;
  if (Count == 0U)
    reap(0);
  std::vector<json::Value> Messages;
  while (std::optional<Expected<json::Value>> Next = Reader.next())
    if (std::optional<json::Value> Message =
            expectedToOptional(std::move(*Next)))
      Messages.push_back(std::move(*Message));
  return Messages;
}

} // namespace cuport::lsp

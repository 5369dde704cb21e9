#include "Explain.h"
#include "Installation.h"
#include "Job.h"
#include "Options.h"
#include "Subcommands.h"

#include "Editor/Server.h"

#include "llvm/Support/Errno.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using namespace llvm;

namespace cuport {
namespace {

/// `cuport check FILE` and `cuport fix FILE`, with the server's options.
class JobEngine : public lsp::Engine {
public:
  void check(const std::string &Path, const Overlay &Unsaved,
             function_ref<void(const lsp::FileReport &)> Deliver) override {
    for (bool IsFirstLook : {true, false}) {
      lsp::FileReport Done;
      if (Expected<std::unique_ptr<Job>> Started =
              start(Path, {Unsaved, IsFirstLook})) {
        Job &Work = **Started;
        Done = {Work.report(), Work.files(), Work.inputs(), Work.warnings(),
                Work.readersLeft()};
      } else {
        Done.Found.Errors.insert({"", 0, toString(Started.takeError())});
      }
      Deliver(Done);
      if (!Done.ReadersLeft)
        break;
    }
  }

  void fix(const std::string &Path, const Overlay &Unsaved,
           ArrayRef<FixChoice> Choices,
           function_ref<void(Changes)> Deliver) override {
    Expected<std::unique_ptr<Job>> Started = start(Path, {Unsaved, false});
    std::string Fault = Started ? "" : toString(Started.takeError());
    for (const FixChoice &Choice : Choices)
      Deliver(Fault.empty() ? (*Started)->preview(Choice)
                            : Changes(failure(Fault)));
  }

  Expected<std::string> page(StringRef Check) override { return pageOf(Check); }

private:
  static Expected<std::unique_ptr<Job>> start(const std::string &Path,
                                              EditorState Editor) {
    options::Operands.clear();
    options::Operands.push_back(Path);
    return Job::start(std::move(Editor));
  }
};

} // namespace

Outcome runLsp() {
  // The protocol moves to descriptors of its own, where no stray output and no
  // other program can get at it.
  int In = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  int Out = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  int Null = open("/dev/null", O_RDWR | O_CLOEXEC);
  if (In < 0 || Out < 0 || Null < 0 || dup2(Null, STDIN_FILENO) < 0 ||
      dup2(Null, STDOUT_FILENO) < 0)
    return failure("cannot take over standard input and output: " +
                   sys::StrError());
  // An editor that has gone makes a write fail, which ends the server in order.
  std::signal(SIGPIPE, [](int) {});
  std::signal(SIGCHLD, SIG_DFL);

  JobEngine Commands;
  // The protocol asks for status 1 when `shutdown` did not come.
  return lsp::Server(Commands, version(), In, Out).run() ? ExitStatus::Clean
                                                         : ExitStatus::Hazards;
}

} // namespace cuport

#include "Installation.h"
#include "Options.h"
#include "Subcommands.h"

#include "Basic/Error.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

#include <csignal>

using namespace cuport;
using namespace llvm;

static void printVersion(raw_ostream &Out) {
  Out << "cuport " << version()
      << "\nLLVM " LLVM_VERSION_STRING "\nplugin: " << pluginPath() << '\n';
}

static Outcome runSubcommand() {
  if (options::Diff && options::Format == options::OutputFormat::GitHub)
    return failure(
        "annotations cannot hold a patch; use --diff with another --format");
  const std::pair<cl::SubCommand &, Outcome (*)()> Table[] = {
      {options::Check, runCheck},          {options::Fix, runFix},
      {options::Verify, runVerify},        {options::Doctor, runDoctor},
      {options::Compdb, runCompdb},        {options::Apply, runApply},
      {options::Explain, runExplain},      {options::Exec, runExec},
      {options::Toolchains, runToolchain}, {options::Lsp, runLsp}};
  for (const auto &[Command, Run] : Table)
    if (Command)
      return Run();
  return failure("name a command; `cuport --help` lists them");
}

int main(int Argc, const char **Argv) {
  InitLLVM Init(Argc, Argv);
  // A limit on file size must give an error, as a full disk does.
  std::signal(SIGXFSZ, [](int) {});
  const char **End = Argv + Argc;
  const char **Dashes = std::find(Argv, End, StringRef("--"));
  if (Dashes != End)
    options::Trailing.emplace(Dashes + 1, End);

  cl::SetVersionPrinter(printVersion);
  cl::HideUnrelatedOptions(options::Category);
  if (!cl::ParseCommandLineOptions(
          Dashes - Argv, Argv,
          "finds and repairs CUDA code that suits only one toolchain\n",
          &errs()))
    return static_cast<int>(ExitStatus::Incomplete);

  Outcome Status = runSubcommand();
  if (Status)
    return static_cast<int>(*Status);
  WithColor::error(errs(), "cuport") << toString(Status.takeError()) << '\n';
  return static_cast<int>(ExitStatus::Incomplete);
}

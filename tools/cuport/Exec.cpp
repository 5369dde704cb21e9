#include "Installation.h"
#include "Options.h"
#include "Subcommands.h"

#include "Basic/Error.h"
#include "Basic/Process.h"
#include "Exec/Choice.h"
#include "Exec/Foreground.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuport {

static bool libraryPathHasRuntime() {
  std::string Path = sys::Process::GetEnv("LIBRARY_PATH").value_or("");
  return any_of(split(Path, ':'), [](StringRef Folder) {
    return sys::fs::exists(Folder + "/libcudart.so");
  });
}

/// Leads this process and its children to a facade with the chosen toolchain,
/// and gives that facade's nvcc.
static Expected<std::string> enterFacade() {
  leaveFacades();
  std::string Program = standInProgram(programPath());
  Expected<Substitute> Chosen =
      chooseSubstitute(options::With, options::Toolkits, Program);
  if (!Chosen)
    return Chosen.takeError();
  if (std::string Name = Chosen->Chain.Id.name(); Name != options::With)
    errs() << "cuport: nvcc is " << Name << '\n';
  Expected<ToolkitFacade> Facade = lastingFacade(*Chosen, Program);
  if (!Facade)
    return Facade.takeError();
  Expected<Words> Variables = Chosen->install(*Facade, Program);
  if (!Variables)
    return Variables.takeError();
  append_range(*Variables, Facade->environment());
  for (StringRef Variable : *Variables) {
    auto [Name, Value] = Variable.split('=');
    // CMake leaves these folders out of its commands, which would then fail
    // outside cuport exec. So they only go before another toolkit's.
    if (Name == "LIBRARY_PATH" && !libraryPathHasRuntime())
      continue;
    setenv(Name.str().c_str(), Value.str().c_str(), 1);
  }
  return Facade->program("nvcc");
}

Outcome runExec() {
  Words Command = options::Trailing.value_or(Words());
  if (options::With.empty() || Command.empty() || !options::ExecCommand.empty())
    return failure("usage: cuport exec --with TOOLCHAIN -- CMD...");
  Expected<std::string> Nvcc = enterFacade();
  if (!Nvcc)
    return Nvcc.takeError();
  std::string Program = findProgram(Command.front());
  if (Program.empty())
    return failure("there is no program '" + Command.front() + "' to run");
  Command.front() = Program;

  SmallString<128> Folder;
  if (std::error_code Code =
          sys::fs::createUniqueDirectory("cuport-exec", Folder))
    return failure("cannot create a temporary folder: " + Code.message());
  setenv(BuildNotes::Variable, Folder.c_str(), 1);
  int Status = runInForeground(Command);
  BuildNotes Notes{std::string(Folder)};
  for (const std::string &Warning : Notes.warnings())
    WithColor::warning(errs(), "cuport") << Warning << '\n';
  if (!Status && !Notes.wasCalled())
    WithColor::note(errs(), "cuport")
        << "nothing ran this nvcc. If the build names its own by a full path, "
           "or remembers one, give it "
        << *Nvcc << '\n';
  std::ignore = sys::fs::remove_directories(Folder);
  // The command's status is cuport's, whatever it is.
  return static_cast<ExitStatus>(Status);
}

} // namespace cuport

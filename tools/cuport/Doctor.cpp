#include "Options.h"
#include "Subcommands.h"

#include "Basic/Paths.h"
#include "Doctor/Doctor.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuport {

/// Reads what follows `--` as a whole command, which compiles, links or both.
static Error addCommand(Words Command, DoctorRequest &Request) {
  std::string Here = absolutePath(".");
  if (StringRef(Command.front()).starts_with("-"))
    Command.insert(Command.begin(),
                   compilerForFlags(Command) == "nvcc" ? "c++" : "clang++");
  Expected<Description> Described = describe(Command, "", Here);
  if (!Described)
    return Described.takeError();
  for (const std::string &Input : Described->Inputs)
    if (languageOfName(Input) != Language::Other)
      Request.Commands.push_back({absolutePath(Input), Here, Command});
  if (Request.Commands.empty() || !is_contained(Command, "-c"))
    Request.Commands.push_back({"", Here, Command});
  return Error::success();
}

static Error addDatabase(StringRef Path, DoctorRequest &Request,
                         std::vector<Problem> &Problems) {
  Expected<Database> Commands = readDatabase(Path);
  if (!Commands)
    return Commands.takeError();
  Problems = Commands->Problems;
  if (options::Operands.empty())
    append_range(Request.Commands, Commands->Entries);
  for (const std::string &Operand : options::Operands) {
    size_t Before = Request.Commands.size();
    std::string Folder = realPath(Operand);
    for (const RawEntry &Raw : Commands->Entries)
      if (isUnder(realPath(Raw.File), Folder))
        Request.Commands.push_back(Raw);
    if (Request.Commands.size() == Before)
      Problems.push_back({Folder, 0, "the compile database has no entry here"});
  }
  return Error::success();
}

static Error gatherCommands(DoctorRequest &Request,
                            std::vector<Problem> &Problems) {
  Words Trailing = options::Trailing.value_or(Words());
  bool HasPaths = !options::Operands.empty();
  if (HasPaths)
    Request.Flags = Trailing;
  else if (!Trailing.empty())
    if (Error Failed = addCommand(Trailing, Request))
      return Failed;

  if (Trailing.empty() || !options::BuildDir.empty())
    if (std::optional<std::string> Path = findDatabase(
            options::BuildDir, HasPaths ? options::Operands.front() : "."))
      return addDatabase(*Path, Request, Problems);
  for (const std::string &File : options::Operands) {
    if (!sys::fs::is_regular_file(File))
      return failure(File + " is not a file, and there is no compile database");
    Request.Commands.push_back(
        {absolutePath(File), absolutePath("."), {compilerForFlags(Trailing)}});
  }
  return Error::success();
}

Outcome runDoctor() {
  using options::OutputFormat;
  DoctorRequest Request;
  Request.Toolkits = options::Toolkits;
  Request.Jobs = options::jobs();
  Request.CacheFolder = options::cacheFolder();
  std::vector<Problem> Problems;
  if (Error Failed = gatherCommands(Request, Problems))
    return Failed;
  Expected<Examination> Result = examine(Request);
  if (!Result)
    return Result.takeError();
  append_range(Result->Problems, Problems);

  (options::Format == OutputFormat::Json ? printJson : printText)(*Result,
                                                                  outs());
  if (!Result->Problems.empty())
    return ExitStatus::Incomplete;
  return Result->errorCount() ? ExitStatus::Hazards : ExitStatus::Clean;
}

} // namespace cuport

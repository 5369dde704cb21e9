#include "LoadProject.h"
#include "Options.h"
#include "Subcommands.h"

#include "Basic/Files.h"
#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Command/Database.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

#include <set>

using namespace llvm;

namespace cuport {

static json::Value toClangEntry(const Entry &File) {
  json::Array Arguments;
  for (const std::string &Word : editorArguments(File))
    Arguments.push_back(jsonText(Word));
  // Tools parse one side, and differ in which they would take.
  if (File.IsCuda)
    Arguments.push_back("--cuda-host-only");
  Arguments.push_back("-c");
  Arguments.push_back(jsonText(File.File));
  return json::Object{{"directory", jsonText(File.Directory)},
                      {"file", jsonText(File.File)},
                      {"arguments", std::move(Arguments)}};
}

Outcome runCompdb() {
  if (options::OutputDir.empty())
    return failure("name the folder to write to with -o DIR");
  std::string Output =
      absolutePath("compile_commands.json", absolutePath(options::OutputDir));
  std::optional<std::string> Input =
      findDatabase(options::BuildDir,
                   options::Operands.empty() ? "." : options::Operands[0]);
  if (Input && sys::fs::equivalent(*Input, Output))
    return failure(displayPath(Output) +
                   " is the database being read; name another folder with -o, "
                   "or the build's own with -p");

  Expected<Project> Loaded = loadProjectFromOptions();
  if (!Loaded)
    return Loaded.takeError();
  for (const Problem &Skipped : Loaded->Problems)
    WithColor::error(errs(), displayPath(Skipped.File))
        << Skipped.Message << '\n';
  if (Loaded->Selected.empty())
    return failure("there is no command to write");

  if (std::error_code Code = sys::fs::create_directories(options::OutputDir))
    return createFileError(options::OutputDir, Code);
  json::Array Entries;
  // Commands that differ only in what clang is not told become one.
  std::set<std::pair<std::string, Words>> Seen;
  for (const Entry &File : Loaded->Selected)
    if (Seen.emplace(realPath(File.File), editorArguments(File)).second)
      Entries.push_back(toClangEntry(File));
  if (Error Failed = writeFile(
          Output, formatv("{0:2}\n", json::Value(std::move(Entries))).str()))
    return Failed;
  size_t Count = Seen.size();
  errs() << formatv("wrote {0} command{1} to {2}\n", Count,
                    Count == 1 ? "" : "s", displayPath(Output));
  return Loaded->Problems.empty() ? ExitStatus::Clean : ExitStatus::Incomplete;
}

} // namespace cuport

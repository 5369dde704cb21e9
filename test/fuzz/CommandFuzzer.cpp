// Feeds each input to the readers of databases, commands and options files, and
// translates what they accept.

#include "Command/Database.h"
#include "Command/Invocation.h"

#include "llvm/Support/FileSystem.h"

using namespace cuport;
using namespace llvm;

namespace {

/// A folder of our own, in which the input is also the options file "f".
struct Scratch {
  SmallString<128> Folder;

  Scratch() {
    if (sys::fs::createUniqueDirectory("cuport-fuzz", Folder))
      report_fatal_error("cannot create a temporary folder");
  }
  ~Scratch() {
    consumeError(errorCodeToError(sys::fs::remove_directories(Folder)));
  }

  void write(StringRef Text) const {
    std::error_code Code;
    raw_fd_ostream((Folder + "/f").str(), Code) << Text;
  }
};

void translate(const Words &Command, StringRef Directory) {
  Expected<Description> Read = describe(Command, "a.cu", Directory);
  if (!Read)
    return consumeError(Read.takeError());
  Toolkit Kit;
  Kit.Version = VersionTuple(12, 4);
  Kit.Nvcc = "nvcc";
  Kit.IncludeDirs = {"/cuda/include"};
  Entry File;
  File.File = "/a.cu";
  File.IsCuda = Read->Source == Language::Cuda;
  File.Command = *Read;
  File.Kit = std::make_shared<Toolkit>(Kit);

  Words Analysis = analysisArguments(File, Side::Device);
  for (size_t I = 0; I < Analysis.size(); ++I) {
    StringRef Word = Analysis[I];
    if (Word == "-include" || Word == "-imacros")
      ++I;
    else if (Word == "-Xclang" || Word == "-o" || Word.starts_with("@") ||
             Word.starts_with("-fplugin") || Word.starts_with("-M") ||
             Word.starts_with("-Werror"))
      report_fatal_error("the analysis would be given " + Word);
  }
  if (!File.IsCuda)
    return;
  InstalledToolchain Nvcc{{Driver::Nvcc, Kit.Version}, Kit, {"g++"}};
  Words Written = cantFail(invocationFor(File, Nvcc, "a.o")).Command;
  // A command of nvcc's own keeps its words, and so its faults.
  if (Read->Written != OptionStyle::Nvcc)
    if (Error Failed = describe(Written, "a.cu", Directory).takeError())
      report_fatal_error(std::move(Failed));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  static Scratch Here;
  std::string Text(Data, Data + Size);
  consumeError(parseDatabase(Text, "/compile_commands.json").takeError());
  // An options file can name others; keep those inside our folder.
  std::replace(Text.begin(), Text.end(), '/', '_');

  Here.write(Text);
  Words Command = splitShellWords(Text);
  translate(Command, Here.Folder);
  Command.insert(Command.begin(), "clang++");
  translate(Command, Here.Folder);
  translate({"nvcc", "--options-file", "f"}, Here.Folder);
  return 0;
}

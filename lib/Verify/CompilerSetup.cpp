#include "Verify/CompilerSetup.h"

#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Verify/CompilerInputs.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <set>
#include <unistd.h>

using namespace llvm;

namespace cuport {

std::string CompilerRun::describe() const {
  std::string Text = Directory;
  for (StringRef Word :
       concat<const std::string>(Call.Command, Call.Variables)) {
    Text +=
        Word.consume_front(Scratch) ? StringRef("\0\1", 2) : StringRef("\0", 1);
    Text += Word;
  }
  return Text;
}

/// What the compiler prints when \p More is added to its command.
static std::string answerTo(const CompilerRun &Run, const Words &More) {
  Words Command = Run.Call.Command;
  append_range(Command, More);
  RunOptions Options{Run.Scratch + "/answer",
                     {"TMPDIR=" + Run.Scratch, "LC_ALL=C"},
                     Run.Seconds,
                     Run.Directory};
  append_range(Options.Variables, Run.Call.Variables);
  if (!runProgram(Command, Options).Status)
    return "";
  return expectedToOptional(readFile(Options.Log)).value_or("");
}

namespace {
/// What --dryrun, -### and -v print.
struct Transcript {
  std::vector<Words> Steps;
  /// Those that nvcc sets for its steps.
  StringMap<std::string> Variables;
  Words Folders;

  void read(StringRef Text, StringRef Directory);
  std::string programOf(const Words &Step, StringRef Directory) const;
};
} // namespace

void Transcript::read(StringRef Text, StringRef Directory) {
  bool ListsFolders = false;
  for (StringRef Line : split(Text, '\n')) {
    bool IsOfNvcc = Line.consume_front("#$ ");
    if (!IsOfNvcc && !Line.consume_front(" ")) {
      ListsFolders = Line.ends_with(" search starts here:");
      continue;
    }
    auto [Name, Value] = Line.split('=');
    if (ListsFolders) {
      if (std::string Folder = absolutePath(Line, Directory);
          !is_contained(Folders, Folder))
        Folders.push_back(Folder);
    } else if (IsOfNvcc && !Name.contains(' ')) {
      Variables[Name] = Value;
    } else if (!Line.trim().empty()) {
      BumpPtrAllocator Memory;
      StringSaver Saver(Memory);
      SmallVector<const char *> Step;
      cl::TokenizeGNUCommandLine(Line, Saver, Step);
      if (!Step.empty())
        Steps.emplace_back(Step.begin(), Step.end());
    }
  }
}

std::string Transcript::programOf(const Words &Step,
                                  StringRef Directory) const {
  StringRef Name = Step.front();
  if (Name.consume_front("$")) {
    auto [Variable, Rest] = Name.split('/');
    return Variables.lookup(Variable) + "/" + Rest.str();
  }
  auto Path = Variables.find("PATH");
  if (Name.contains('/') || Path == Variables.end())
    return findProgram(Name, Directory);
  ErrorOr<std::string> Found =
      sys::findProgramByName(Name, to_vector(split(Path->second, ':')));
  return Found ? *Found : "";
}

/// Whether an option brings in what no list of headers shows.
static bool reachesFurther(StringRef Option) {
  return Option.ends_with("native") || Option == "-include-pch" ||
         Option.starts_with("-fmodule") || Option.starts_with("-fplugin") ||
         Option.starts_with("-fpass-plugin") ||
         Option.starts_with("-fprofile-use") ||
         Option.starts_with("-fauto-profile") || Option == "-ivfsoverlay";
}

/// The variables that compilers read without saying so, or with \p All, those
/// that a script might: all but what a shell changes by itself.
static std::string environment(bool All) {
  static constexpr StringLiteral Prefixes[] = {"NV",   "CUDA",  "CICC", "PTXAS",
                                               "GCC_", "CLANG", "CCC_", "LD_"};
  std::set<StringRef> Chosen;
  for (char **Next = environ; *Next; ++Next) {
    StringRef Name = StringRef(*Next).split('=').first;
    if (All ? !is_contained({"_", "PWD", "OLDPWD", "SHLVL"}, Name)
            : any_of(Prefixes,
                     [&](StringRef Each) { return Name.starts_with(Each); }))
      Chosen.insert(*Next);
  }
  return join(Chosen, StringRef("\0", 1));
}

/// A toolchain is hundreds of megabytes, so a file is read again only when the
/// file system says that it was touched.
std::string CompilerSetups::digestOfFile(const std::string &Path) {
  sys::fs::file_status Facts;
  if (sys::fs::status(Path, Facts) || !is_regular_file(Facts))
    return "";
  Instant Changed = lastChangeOf(Path);
  std::string Key = digestOf(
      formatv("file {0} {1} {2} {3}", Path, Facts.getUniqueID().getFile(),
              Facts.getSize(), Changed.time_since_epoch().count())
          .str());
  if (std::optional<std::string> Known = Digests.read(Key))
    return *Known;
  // A second change within one tick of the clock would leave the same time.
  bool IsSettled =
      Changed + std::chrono::seconds(1) < std::chrono::system_clock::now();
  auto Bytes = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                     /*RequiresNullTerminator=*/false);
  if (!Bytes)
    return "";
  std::string Digest = utohexstr(hashOf((*Bytes)->getBuffer()));
  if (IsSettled)
    Digests.write(Key, Digest);
  return Digest;
}

std::string CompilerSetups::digestOfProgram(const std::string &Path) {
  return once(Programs, Path, [&] {
    std::string Digest = digestOfFile(Path);
    file_magic Kind;
    if (identify_magic(Path, Kind) || Kind == file_magic::unknown)
      return digestOf(Digest + environment(/*All=*/true));
    // Most of clang is in its libraries.
    ProgramOutput Needs = outputOf({findProgram("ldd"), Path});
    for (StringRef Line : split(Needs.Text, '\n'))
      Digest += ' ' + digestOfFile(
                          Line.split(" => ").second.rsplit(" (").first.str());
    return digestOf(Digest);
  });
}

std::optional<CompilerSetup> CompilerSetups::ask(const CompilerRun &Run) {
  // nvcc's steps show the GPU that it has found, and not the option.
  if (any_of(Run.Call.Command, reachesFurther) ||
      errorToBool(writeFile(Run.Source, "")))
    return std::nullopt;
  Transcript Said;
  std::string Plan = answerTo(Run, {Run.ByNvcc ? "--dryrun" : "-###"});
  Said.read(Plan, Run.Directory);
  if (Said.Steps.empty())
    return std::nullopt;
  // Each of these stops as soon as it has listed its folders.
  Words ListFolders = {"-v", "-imacros", "/dev/null/stop"};
  if (Run.ByNvcc)
    ListFolders = {"-Xcompiler", join(ListFolders, ",")};
  else if (StringRef(Plan).contains("\"-cc1\""))
    ListFolders = {"-v", "-fsyntax-only", "-Qunused-arguments", "-Xclang",
                   "-init-only"};
  Said.read(answerTo(Run, ListFolders), Run.Directory);
  if (Said.Folders.empty())
    return std::nullopt;

  CompilerSetup Setup{"", Said.Folders, {}};
  std::set<std::string> Tools = {Run.Call.Command.front()}, Files;
  for (const Words &Step : Said.Steps) {
    Tools.insert(Said.programOf(Step, Run.Directory));
    for (StringRef Word : Step) {
      if (reachesFurther(Word))
        return std::nullopt;
      // These are made up anew for each run.
      if (Word.contains(Run.Scratch) || Word.contains("tmpxft_") ||
          Word.starts_with("-cuid="))
        continue;
      Setup.Options.push_back(Word.str());
      Files.insert(absolutePath(Word.substr(Word.find_last_of("=@") + 1),
                                Run.Directory));
    }
  }
  if (Run.ByNvcc) {
    std::string Here = Said.Variables.lookup("_HERE_");
    Tools.insert({Here + "/nvcc", Said.programOf({"as"}, Run.Directory)});
    Files.insert(Said.Variables.lookup("NVVMIR_LIBRARY_DIR") +
                 "/libdevice.10.bc");
  }
  Tools.erase("");

  Words Parts = Setup.Options;
  append_range(Parts, Setup.Folders);
  Parts.push_back(environment(/*All=*/false));
  for (const std::string &Path : Tools)
    Parts.push_back(digestOfProgram(realPath(Path)));
  for (const std::string &Path : Files)
    Parts.push_back(digestOfFile(Path));
  Setup.Digest = digestOf(join(Parts, StringRef("\0", 1)));
  return Setup;
}

const CompilerSetup *CompilerSetups::of(const CompilerRun &Run) {
  // Files with the same options share the answer for an empty one.
  CompilerRun Empty = Run;
  Empty.Source =
      (Run.Scratch + "/empty" + sys::path::extension(Run.Source)).str();
  replace(Empty.Call.Command, Run.Source, Empty.Source);
  const std::optional<CompilerSetup> &Setup =
      once(Setups, Empty.describe(), [&] { return ask(Empty); });
  return Setup ? &*Setup : nullptr;
}

} // namespace cuport

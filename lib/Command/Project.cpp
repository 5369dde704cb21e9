#include "Command/Project.h"

#include "Basic/Paths.h"
#include "Command/Database.h"
#include "Command/Resolver.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#include <set>

using namespace llvm;

namespace cuport {
namespace {

bool isKernelFile(StringRef Path) {
  return Path.ends_with(".cu") || Path.ends_with(".cu.cc");
}

bool isHeader(StringRef Path) {
  static constexpr StringLiteral Extensions[] = {
      ".h",   ".hh",  ".hpp", ".hxx", ".h++", ".cuh", ".inl",
      ".inc", ".ipp", ".tpp", ".tcc", ".txx", ".def", ".H"};
  return is_contained(Extensions, sys::path::extension(Path));
}

/// The files under \p Folder that \p Wanted accepts, outside hidden folders.
Words filesUnder(StringRef Folder, function_ref<bool(StringRef)> Wanted) {
  Words Files;
  std::error_code Code;
  for (sys::fs::recursive_directory_iterator
           Child(Folder, Code, /*follow_symlinks=*/false),
       End;
       Child != End; Child.increment(Code)) {
    StringRef Name = sys::path::filename(Child->path());
    if (Name.starts_with(".") || Name == "CMakeFiles")
      Child.no_push();
    else if (Wanted(Name) && sys::fs::is_regular_file(Child->path()))
      Files.push_back(Child->path());
  }
  sort(Files);
  return Files;
}

/// Shortens build/../src/a.cu, unless a link gives `..` another meaning.
std::string withoutDotDot(StringRef Path) {
  SmallString<256> Short(Path);
  sys::path::remove_dots(Short, /*remove_dot_dot=*/true);
  return (Short == Path || sys::fs::equivalent(Short, Path) ? Short.str()
                                                            : Path)
      .str();
}

size_t sharedPrefix(StringRef Left, StringRef Right) {
  return std::mismatch(Left.begin(), Left.end(), Right.begin(), Right.end())
             .first -
         Left.begin();
}

/// Adds what can make one of two commands for a file fail and not the other.
void addOptionsThatMatter(Words &Key, ArrayRef<Argument> Arguments) {
  for (const Argument &Option : Arguments) {
    addOptionsThatMatter(Key, Option.Parts);
    for (const auto &[Name, Value] : Option.Preprocessor)
      Key.push_back(Name + Value);
    if (!is_contained({Purpose::Input, Purpose::Output, Purpose::Container,
                       Purpose::Preprocessor},
                      Option.Role))
      append_range(Key, Option.Spelling);
  }
}

class Loader {
public:
  explicit Loader(const ProjectRequest &Request)
      : Request(Request), Flags(Request.Flags.value_or(Words())),
        Tools(Request.Toolkits) {}

  Expected<Project> load();

private:
  void addDatabase(const Database &Commands, const Words &Paths);
  void addPath(const std::string &Path, bool HasDatabase);
  void addLoneFile(const std::string &File);
  void warnIfKernelsAreLeftOut(const Words &Folders);
  bool borrowCommand(const std::string &File);
  void add(Expected<Description> Command, StringRef File, bool IsSelected);
  void complain(StringRef File, const Twine &Message) {
    Result.Problems.push_back({File.str(), 0, Message.str()});
  }
  void warn(const std::string &Message) {
    if (Warned.insert(Message).second)
      Result.Warnings.push_back(Message);
  }

  const ProjectRequest &Request;
  const Words Flags;
  Resolver Tools;
  Project Result;
  /// The real paths of the files that have an entry.
  std::set<std::string> Listed;
  /// How many of the selected entries, the first ones, are the database's own.
  size_t SelectedFromDatabase = 0;
  std::set<uint64_t> Commands;
  StringSet<> Warned;
};

Expected<Project> Loader::load() {
  // A wrong --toolkit is an error even where no command needs it.
  if (!Request.Toolkits.empty())
    if (Error Failed = Tools.defaultToolkit().takeError())
      return Failed;

  Words Paths;
  for (const std::string &Path : Request.Paths)
    Paths.push_back(realPath(Path));
  if (Request.Learned) {
    addDatabase(*Request.Learned, Paths);
    for (const std::string &Path : Paths)
      addPath(Path, /*HasDatabase=*/true);
    return std::move(Result);
  }
  // As in clang-tidy, flags stand in for the database.
  bool FlagsOnly = Request.Flags && Request.BuildDir.empty() && !Paths.empty();
  std::optional<std::string> Found;
  if (!FlagsOnly)
    Found = findDatabase(Request.BuildDir, Paths.empty() ? "." : Paths.front());
  if (!Found && Paths.empty())
    return failure("there is no compile_commands.json here, in build/ or "
                   "further up; name its folder with -p, give the build's "
                   "command with --build, or name the files");
  if (Found) {
    Expected<Database> Commands = readDatabase(*Found);
    if (!Commands)
      return Commands.takeError();
    addDatabase(*Commands, Paths);
    if (Paths.empty() && Result.Selected.empty() && Result.Problems.empty())
      return failure(*Found + " compiles no CUDA, C++ or C file");
  }
  for (const std::string &Path : Paths)
    addPath(Path, Found.has_value());
  if (Found)
    warnIfKernelsAreLeftOut(Paths.empty() ? Words{absolutePath(".")} : Paths);
  return std::move(Result);
}

/// Such a run would pass without having read a line of CUDA.
void Loader::warnIfKernelsAreLeftOut(const Words &Folders) {
  if (any_of(concat<Entry>(Result.Selected, Result.Others),
             [](const Entry &File) { return File.IsCuda; }))
    return;
  for (const std::string &Folder : Folders)
    if (sys::fs::is_directory(Folder))
      for (const std::string &File : filesUnder(Folder, isKernelFile))
        if (!Listed.count(realPath(File)))
          return warn("the compile database has no CUDA command, so " +
                      displayPath(File) +
                      " is left out; turn CUDA on in the build, or, if CMake's "
                      "FindCUDA runs nvcc, record a full build with "
                      "`bear -- make`");
}

void Loader::addDatabase(const Database &Commands, const Words &Paths) {
  Result.Problems = Commands.Problems;
  for (const RawEntry &Raw : Commands.Entries) {
    std::string Real = realPath(Raw.File);
    bool IsSelected = Paths.empty() || any_of(Paths, [&](StringRef Path) {
                        return isUnder(Real, Path) || isUnder(Raw.File, Path);
                      });
    Expected<Description> Command =
        describe(Raw.Command, Raw.File, Raw.Directory, Flags);
    if (Command && Command->Source == Language::Other)
      continue;
    Listed.insert({Real, Raw.File});
    add(std::move(Command), withoutDotDot(Raw.File), IsSelected);
  }
  SelectedFromDatabase = Result.Selected.size();
}

void Loader::add(Expected<Description> Command, StringRef File,
                 bool IsSelected) {
  Words Warnings;
  auto Resolve = [&]() -> Expected<Entry> {
    if (!Command)
      return Command.takeError();
    if (!sys::fs::is_regular_file(File) &&
        !is_contained(Request.Unsaved, realPath(File)))
      return failure("the compile database lists this file, which does not "
                     "exist; configure the build again, or build it if the "
                     "file is generated");
    // Every path is absolute by now, so a deleted build folder does no harm.
    std::string Directory = sys::fs::is_directory(Command->Directory)
                                ? Command->Directory
                                : sys::path::parent_path(File).str();
    return Tools.resolve(std::move(*Command), File, Directory, Warnings);
  };
  Expected<Entry> Resolved = Resolve();
  if (!Resolved) {
    std::string Message = toString(Resolved.takeError());
    if (IsSelected)
      complain(realPath(File), Message);
    return;
  }

  // A library that is built both static and shared often repeats a command.
  Words Key = analysisArguments(*Resolved, Side::Host);
  const Description &Read = Resolved->Command;
  Key.insert(Key.end(), {realPath(File), Read.Program});
  append_range(Key, Read.Variables);
  addOptionsThatMatter(Key, Read.Arguments);
  if (!Commands.insert(xxh3_64bits(join(Key, StringRef("\0", 1)))).second)
    return;
  if (IsSelected)
    for (const std::string &Warning : Warnings)
      warn(Warning);
  (IsSelected ? Result.Selected : Result.Others)
      .push_back(std::move(*Resolved));
}

void Loader::addPath(const std::string &Path, bool HasDatabase) {
  if (Listed.count(Path))
    return;
  if (!sys::fs::exists(Path) && !is_contained(Request.Unsaved, Path))
    return complain(Path, "no such file or folder");
  if (!sys::fs::is_directory(Path)) {
    if (isHeader(Path) && HasDatabase)
      Result.Headers.push_back(Path);
    else if (!HasDatabase || !borrowCommand(Path))
      addLoneFile(Path);
    return;
  }

  if (HasDatabase) {
    auto Next = Listed.lower_bound(Path + "/");
    if (Path == "/" || (Next != Listed.end() && isUnder(*Next, Path)))
      return;
  }
  Words Files = filesUnder(Path, isKernelFile);
  for (const std::string &File : Files)
    addPath(realPath(File), HasDatabase);
  if (!Files.empty())
    return;
  // A folder of headers is seen through the files that include them.
  Words Headers = HasDatabase ? filesUnder(Path, isHeader) : Words();
  for (const std::string &Header : Headers)
    Result.Headers.push_back(realPath(Header));
  if (Headers.empty())
    complain(Path,
             HasDatabase
                 ? "the compile database has no entry under this folder"
                 : "there is no .cu or .cu.cc file under this folder, and "
                   "no compile database; name one with -p");
}

/// Gives \p File the flags of the entry in its language whose path is closest.
bool Loader::borrowCommand(const std::string &File) {
  Language Wanted = isKernelFile(File) ? Language::Cuda : languageOfName(File);
  const Entry *Best = nullptr;
  auto Own = MutableArrayRef(Result.Selected).take_front(SelectedFromDatabase);
  for (const Entry &Other : concat<Entry>(Own, Result.Others))
    if (Other.Command.Source == Wanted &&
        (!Best ||
         sharedPrefix(Other.File, File) > sharedPrefix(Best->File, File)))
      Best = &Other;
  if (!Best)
    return false;
  warn(displayPath(File) +
       " is not in the compile database; using the flags of " +
       displayPath(Best->File));
  Entry Borrowed = *Best;
  Borrowed.File = File;
  Listed.insert(File);
  Result.Selected.push_back(std::move(Borrowed));
  return true;
}

void Loader::addLoneFile(const std::string &File) {
  Words Command = {compilerForFlags(Flags)};
  if (isKernelFile(File) || isHeader(File))
    Command.insert(Command.end(), {"-x", "cu"});
  std::string Here = absolutePath(".");
  Expected<Description> Described = describe(Command, File, Here, Flags);
  if (Described && Described->Source == Language::Other)
    return complain(File, "the name does not tell this file's language; add "
                          "`-- -x cu` or `-- -x c++`");
  // No program was named, so CUDA_HOME decides before PATH.
  if (Described)
    Described->Program.clear();
  Listed.insert(File);
  add(std::move(Described), File, /*IsSelected=*/true);
}

} // namespace

const Entry &Entry::forRelease(VersionTuple Cuda) const {
  const Entry *Best = this;
  for (const auto &[Release, Other] : ByRelease)
    if (Release.getMajor() == Cuda.getMajor() &&
        (Best == this || Release <= Cuda))
      Best = Other.get();
  return *Best;
}

Expected<Project> loadProject(const ProjectRequest &Request) {
  return Loader(Request).load();
}

} // namespace cuport

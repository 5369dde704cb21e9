#include "Build/Learn.h"

#include "Basic/Folders.h"
#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Build/Bazel.h"
#include "Build/StandIn.h"
#include "Build/Text.h"
#include "Command/Description.h"
#include "Toolchain/InstallPlan.h"
#include "Toolchain/Installed.h"
#include "Toolchain/PipPackages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

using namespace llvm;

namespace cuport {
namespace {

/// Turns the steps of a scratch copy into those of the real tree.
class PathMap {
public:
  PathMap(const Scratch &Copy, const BuildTree &Tree, const Toolkit &Kit,
          RealPrograms Programs)
      : Copy(Copy), Tree(Tree), Kit(Kit), Programs(std::move(Programs)) {}

  void add(const RawEntry &Step, Lesson &Result) const;

private:
  std::string real(std::string Word) const;
  std::string realFile(const std::string &Path) const;
  void addOption(const Argument &Option, Words &Out) const;

  const Scratch &Copy;
  const BuildTree &Tree;
  const Toolkit &Kit;
  RealPrograms Programs;
};

std::string withoutDots(StringRef Path) {
  SmallString<256> Short(Path);
  sys::path::remove_dots(Short, /*remove_dot_dot=*/true);
  return std::string(Short);
}

std::string PathMap::real(std::string Word) const {
  for (const auto &[Fake, Real] : reverse(Programs))
    Word = replaceAll(Word, Fake, Real);
  std::string Home = Copy.toolkit().Folder;
  Word = replaceAll(Word, Home + "/include", Kit.headers());
  Word = replaceAll(Word, Home + "/lib64", Kit.LibraryDir);
  return replaceAll(replaceAll(Word, Home, Kit.Root), Copy.root(), Tree.Root);
}

/// A generated file stays where the build put it.
std::string PathMap::realFile(const std::string &Path) const {
  return sys::fs::exists(withoutDots(Path)) &&
                 !sys::fs::exists(real(withoutDots(Path)))
             ? withoutDots(Path)
             : real(withoutDots(Path));
}

void PathMap::addOption(const Argument &Option, Words &Out) const {
  if (Option.Role != Purpose::Preprocessor ||
      none_of(Option.Preprocessor, [](const PreprocessorOption &Each) {
        return Each.namesFolder() || Each.Name == "-include";
      })) {
    for (const std::string &Word : Option.Spelling)
      Out.push_back(real(Word));
    return;
  }
  for (const PreprocessorOption &Each : Option.Preprocessor) {
    std::string Path = withoutDots(Each.Value);
    append_range(Out, Words{Each.Name,
                            Each.namesFolder() ? real(Path) : realFile(Path)});
    if (Each.namesFolder() && isUnder(Path, Copy.root()) &&
        sys::fs::exists(Path))
      append_range(Out, Words{Each.Name, Path});
  }
}

void PathMap::add(const RawEntry &Step, Lesson &Result) const {
  std::optional<Description> Command =
      expectedToOptional(describe(Step.Command, "", Step.Directory));
  if (!Command)
    return;
  if (Command->Makes == Product::Program) {
    Words &Link = Result.Links.emplace_back();
    for (const std::string &Word : Step.Command)
      Link.push_back(real(Word));
  }
  Words Options = {real(Command->Program)};
  for (const Argument &Option : Command->Arguments)
    if (Option.Role != Purpose::Input)
      addOption(Option, Options);
  std::string Directory = real(Step.Directory);
  if (!sys::fs::is_directory(Directory))
    Directory = Tree.Folder;

  for (const std::string &Input : Command->Inputs) {
    if (languageOfName(Input) == Language::Other)
      continue;
    std::string Path = withoutDots(absolutePath(Input, Step.Directory));
    RawEntry Entry{realFile(Path), Directory, Options};
    // A generated header may stand beside the source.
    if (StringRef Beside = sys::path::parent_path(Path);
        sys::fs::exists(Beside))
      append_range(Entry.Command, Words{"-I", Beside.str()});
    Entry.Command.push_back(Entry.File);
    if (sys::fs::exists(Entry.File))
      Result.Compiles.Entries.push_back(std::move(Entry));
  }
}

/// A link step is an entry for the lesson's own folder, which no source is.
std::string textOf(const Lesson &Learned) {
  json::Array List;
  auto Add = [&](StringRef File, StringRef Directory, const Words &Command) {
    List.push_back(
        json::Object{{"file", jsonText(File)},
                     {"directory", jsonText(Directory)},
                     {"arguments", json::Array(map_range(Command, jsonText))}});
  };
  Add(Learned.Folder, "/", {sys::fs::exists(Learned.Folder) ? "kept" : "gone"});
  for (const RawEntry &Entry : Learned.Compiles.Entries)
    Add(Entry.File, Entry.Directory, Entry.Command);
  for (const Words &Link : Learned.Links)
    Add(Learned.Folder, "/", Link);
  return formatv("{0:1}\n", json::Value(std::move(List)));
}

std::optional<Lesson> readLesson(StringRef Path) {
  std::optional<Database> Stored = expectedToOptional(readDatabase(Path));
  if (!Stored || !Stored->Problems.empty())
    return std::nullopt;
  Lesson Learned;
  Learned.Folder = Stored->Entries.front().File;
  if (Stored->Entries.front().Command.front() == "kept" &&
      !sys::fs::exists(Learned.Folder))
    return std::nullopt;
  for (RawEntry &Entry : drop_begin(Stored->Entries))
    if (Entry.File == Learned.Folder)
      Learned.Links.push_back(std::move(Entry.Command));
    else
      Learned.Compiles.Entries.push_back(std::move(Entry));
  return Learned;
}

/// Where the nvcc of \p Kit is, or would be.
std::string nvccOf(const Toolkit &Kit) {
  return Kit.Nvcc.empty() ? Kit.Root + "/bin/nvcc" : Kit.Nvcc;
}

} // namespace

const std::string &temporaryFolder() {
  static struct Folder {
    Folder() {
      SmallString<128> Made;
      if (!sys::fs::createUniqueDirectory("cuport", Made))
        Path = Made.str();
    }
    ~Folder() {
      // A worker is a fork of cuport, and ends before it.
      if (Owner == getpid() && !Path.empty())
        std::ignore = sys::fs::remove_directories(Path);
    }
    std::string Path;
    pid_t Owner = getpid();
  } Temporary;
  return Temporary.Path;
}

Expected<std::vector<Toolkit>> toolkitsToLearnWith(std::optional<Toolkit> Own,
                                                   const Words &Named) {
  // --toolkit adds to the toolkits; the environment tells which one is in use.
  std::vector<Toolkit> Toolkits;
  if (Own)
    Toolkits.push_back(*Own);
  for (const Words &Folders : {Words(), Named}) {
    Expected<std::vector<Toolkit>> Found = findToolkits(Folders);
    if (!Found)
      return Found;
    append_range(Toolkits, *Found);
  }
  // A real nvcc answers a build's probes best, so packages with none go before
  // it only when CUDA_HOME names them.
  std::optional<Toolkit> Home = environment("CUDA_HOME").empty()
                                    ? std::nullopt
                                    : toolkitAt(environment("CUDA_HOME"));
  auto IsChosen = [&](const Toolkit &Kit) {
    return !Kit.Nvcc.empty() ||
           (Home && Home->Root == Kit.Root && isFromPip(Kit));
  };
  if (any_of(Toolkits, IsChosen)) {
    erase_if(Toolkits, std::not_fn(IsChosen));
    return Toolkits;
  }
  if (Toolkits.empty())
    return failure("no CUDA toolkit was found; " + howToGetToolkit());
  // With headers alone, what is named comes before what happens to be there.
  return findToolkits(Named);
}

Learner::Learner(BuildTree Tree, std::vector<Toolkit> Toolkits,
                 LearnerSettings Settings)
    : Tree(std::move(Tree)), Toolkits(std::move(Toolkits)),
      Settings(std::move(Settings)) {
  if (this->Settings.CacheFolder.empty())
    this->Settings.CacheFolder = temporaryFolder();
}

std::string Learner::summary() const {
  if (StringRef(Tree.Command).starts_with("python3 -c 'import runpy"))
    return "python3 setup.py build_ext";
  if (BazelQuery::of(Tree.Command, ""))
    return replaceAll(Tree.Command, " build ", " aquery ");
  constexpr size_t Longest = 100;
  return Tree.Command.size() > Longest ? Tree.Command.substr(0, Longest) + "..."
                                       : Tree.Command;
}

const Toolkit &Learner::toolkitFor(VersionTuple Release) const {
  return *llvm::max_element(Toolkits, [&](const Toolkit &A, const Toolkit &B) {
    auto Likeness = [&](const Toolkit &Kit) {
      return (Kit.Version == Release) +
             (Kit.Version.getMajor() == Release.getMajor());
    };
    return Likeness(A) < Likeness(B);
  });
}

std::string Learner::keyOf(VersionTuple Release, const Overlay &Edited) const {
  std::string Texts = "PATH CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CUDAFLAGS "
                      "CUDAARCHS CUDAHOSTCXX TORCH_CUDA_ARCH_LIST MAKEFLAGS " +
                      Tree.Command;
  for (const auto &[Path, File] : Tree.BuildFiles)
    Texts += Path + (Edited.contains(Path) ? Edited.lookup(Path) : File.Text);
  std::string Key = Texts + Release.getAsString() + nvccOf(toolkitFor(Release));
  for (char **Next = environ; *Next; ++Next)
    if (StringRef Name = StringRef(*Next).split('=').first;
        Name != "_" && StringRef(Texts).contains(Name))
      Key += *Next;
  // A build may list a folder, and reads more than its build files. The text
  // of a source changes no command.
  for (const std::string &Path : Tree.Files) {
    Key += Path;
    sys::fs::file_status Status;
    if (!Tree.BuildFiles.count(Path) && !sys::fs::status(Path, Status) &&
        languageOfName(Path) == Language::Other &&
        !mentions(Path, "\\.(h|hpp|cuh|md)$"))
      Key +=
          utostr(Status.getLastModificationTime().time_since_epoch().count());
  }
  return utohexstr(hashOf(Key));
}

/// Puts a stand-in before each host compiler, adds it to \p Programs, and gives
/// the variables that lead a build to them.
static Expected<Words> addHostStandIns(const Scratch &Copy, StringRef Cuport,
                                       RealPrograms &Programs) {
  ToolkitFacade Facade = Copy.toolkit();
  Words Variables;
  for (std::string Name : {"cc", "c++", "gcc", "g++", "clang", "clang++", "CC",
                           "CXX", "CUDAHOSTCXX"}) {
    bool IsVariable = isUpper(Name.front());
    std::string Real = findProgram(IsVariable ? environment(Name) : Name);
    if (Real.empty() || sys::path::filename(Real) == "nvcc")
      continue;
    StringRef Base = sys::path::filename(Real);
    StandIn Host{Real, environment("PATH"), {}, {}, Copy.folder()};
    if (Error Failed = Facade.addProgram(Base, Host.command(Cuport)))
      return Failed;
    Programs[Facade.program(Base)] = Real;
    if (IsVariable)
      Variables.push_back(Name + "=" + Facade.program(Base));
  }
  // Else CMake links with the g++ that the real nvcc finds.
  if (environment("CUDAHOSTCXX").empty() &&
      Programs.count(Facade.program("g++")))
    Variables.push_back("CUDAHOSTCXX=" + Facade.program("g++"));
  return Variables;
}

Expected<Learner::Recording> Learner::record(const Scratch &Copy,
                                             RealPrograms &Programs) const {
  if (std::optional<BazelQuery> Bazel =
          BazelQuery::of(Tree.Command, Settings.CacheFolder + "/bazel-" +
                                           utohexstr(hashOf(Tree.Folder)))) {
    std::string Path = Copy.folder() + "/actions";
    Recording Told{Copy.run(Bazel->command(Path), {}, Settings.Seconds), {}};
    if (Told.End.Status == 0)
      if (Error Failed =
              Bazel->steps(Path, Copy.copyOf(Tree.Folder)).moveInto(Told.Steps))
        return Failed;
    return Told;
  }

  Words Variables;
  if (Error Failed =
          addHostStandIns(Copy, Settings.Cuport, Programs).moveInto(Variables))
    return Failed;
  append_range(Variables,
               Words{"MAKEFLAGS=-k " + environment("MAKEFLAGS"),
                     "CMAKE_BUILD_PARALLEL_LEVEL=" + utostr(Settings.Jobs),
                     "CCACHE_DISABLE=1"});
  Exit End = Copy.run(Tree.Command, Variables, Settings.Seconds);
  // The user's command may only have configured.
  if (End.Status == 0 && recordedSteps(Copy.folder()).empty())
    End = Copy.run("find . -maxdepth 3 -name CMakeCache.txt -execdir "
                   "cmake --build . ';'",
                   Variables, Settings.Seconds);
  return Recording{End, recordedSteps(Copy.folder())};
}

Expected<Lesson> Learner::run(VersionTuple Release,
                              const Overlay &Edited) const {
  errs() << "cuport: running `" << summary() << "` in a scratch copy, to "
         << (Edited.empty() ? "learn its commands" : "try an edit")
         << " for CUDA " << Release << '\n';
  InterruptScope Interrupts;
  std::unique_ptr<Scratch> Copy;
  if (Error Failed =
          Scratch::create(Tree, Edited, Settings.CacheFolder).moveInto(Copy))
    return Failed;
  const Toolkit &Kit = toolkitFor(Release);
  StandIn Nvcc{nvccOf(Kit), environment("PATH"), Release, Kit.Version,
               Copy->folder()};
  if (Error Failed = Copy->toolkit().create(Kit, Nvcc.command(Settings.Cuport)))
    return Failed;

  RealPrograms Programs = {{Copy->toolkit().program("nvcc"), Nvcc.Real}};
  Expected<Recording> Told = record(*Copy, Programs);
  if (!Told)
    return Told.takeError();
  if (interrupted())
    return failure("interrupted");
  auto &[End, Steps] = *Told;
  Lesson Learned;
  Learned.Folder = Copy->folder();
  if (End.Status != 0)
    Learned.Failure =
        (End.Status ? "failed" : End.Fate) + ":\n" + Copy->complaint();
  // A parallel build has no order of its own.
  sort(Steps, [](const RawEntry &A, const RawEntry &B) {
    return std::tie(A.Directory, A.Command) < std::tie(B.Directory, B.Command);
  });
  Copy->keepGenerated();
  PathMap Paths(*Copy, Tree, Kit, std::move(Programs));
  for (const RawEntry &Step : Steps)
    Paths.add(Step, Learned);
  return Learned;
}

std::string Learner::bookmarkOf(VersionTuple Release,
                                const Overlay &Edited) const {
  std::string Key = Tree.Folder + Release.getAsString();
  for (const auto &[Path, File] : Tree.BuildFiles)
    // The others are build files only because one command names them.
    if (syntaxOf(Path))
      Key += Path + (Edited.contains(Path) ? Edited.lookup(Path) : File.Text);
  return Settings.CacheFolder + "/" + utohexstr(hashOf(Key)) + ".last";
}

Expected<Lesson> Learner::learn(VersionTuple Release,
                                const Overlay &Edited) const {
  std::string Bookmark = bookmarkOf(Release, Edited);
  std::string Key = Settings.MayRun
                        ? keyOf(Release, Edited)
                        : expectedToOptional(readFile(Bookmark)).value_or("");
  std::string Path = Settings.CacheFolder + "/" + Key + ".json";
  std::optional<Lesson> Learned = readLesson(Path);
  if (!Settings.MayRun) {
    if (!Learned)
      return failure("the commands of `" + summary() + "` are not known yet");
    return *Learned;
  }
  if (!Learned) {
    if (Error Failed = run(Release, Edited).moveInto(Learned))
      return Failed;
    // What is missing today may be installed tomorrow.
    if (!Learned->Failure.empty() || Learned->Compiles.Entries.empty())
      return *Learned;
    consumeError(writeFile(Path, textOf(*Learned)));
  }
  consumeError(writeFile(Bookmark, Key));
  return *Learned;
}

} // namespace cuport

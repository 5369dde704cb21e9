#include "OwnBuild.h"

#include "Installation.h"
#include "Options.h"
#include "Settings.h"

#include "Analysis/Configuration.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Build/Gaps.h"
#include "Build/Review.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

Expected<std::optional<BuildTree>>
findBuildFromOptions(const Words &CMakeOptions) {
  Expected<std::string> Root = findRoot();
  if (!Root)
    return Root.takeError();
  return findBuild(realPath("."), *Root, options::BuildCommand, CMakeOptions);
}

Error OwnBuild::prepare(BuildTree Tree, std::optional<Toolkit> Own) {
  if (options::Lsp && options::NoCache)
    return failure("--no-cache leaves no build to recall");
  Expected<std::vector<Toolkit>> Toolkits =
      toolkitsToLearnWith(std::move(Own), options::Toolkits);
  if (!Toolkits)
    return Toolkits.takeError();
  SmallString<256> Cache;
  if (!options::NoCache && sys::path::cache_directory(Cache))
    sys::path::append(Cache, "cuport-builds");
  Build.emplace(std::move(Tree), std::move(*Toolkits),
                LearnerSettings{programPath(), std::string(Cache),
                                options::Timeout, options::jobs(),
                                /*MayRun=*/!options::Lsp});
  return Error::success();
}

Expected<Project> OwnBuild::learn(ProjectRequest Request) {
  Expected<Lesson> Learned = Build->learn(Build->toolkits().front().Version);
  if (!Learned)
    return Learned.takeError();
  if (Error Failed = requireCuda(*Build, *Learned))
    return Failed;
  Request.Learned = &Learned->Compiles;
  Expected<Project> Loaded = loadProject(Request);
  if (Loaded)
    append_range(Loaded->Problems, gapsOf(*Build, *Learned, Loaded->Selected,
                                          Request.Paths.empty()));
  return Loaded;
}

Expected<Project> OwnBuild::recall(const ProjectRequest &Request) {
  DatabaseFolder.clear();
  std::optional<BuildTree> Tree =
      expectedToOptional(findBuildFromOptions()).value_or(std::nullopt);
  if (Tree && !errorToBool(prepare(*Tree, std::nullopt)))
    if (std::optional<Project> Known = expectedToOptional(learn(Request)))
      return std::move(*Known);
  Build.reset();
  Expected<Project> Alone = loadProject(Request);
  if (Alone)
    Alone->Warnings.push_back(
        "the project has no compile_commands.json, so each file is checked "
        "alone, without the flags of its build; " +
        (Tree && !options::NoCache
             ? "run `cuport check` once in " + Tree->Folder + " to learn them"
             : "name its folder with -p, or give flags after --"));
  return Alone;
}

/// Whether the database in \p Folder is that of a project around this one.
static bool isForeign(StringRef Folder) {
  std::string Root = expectedToOptional(findRoot()).value_or("/");
  if (isUnder(realPath(Folder), Root))
    return false;
  std::optional<Database> Listed = expectedToOptional(
      readDatabase(absolutePath("compile_commands.json", Folder)));
  return Listed && none_of(Listed->Entries, [&](const RawEntry &Raw) {
           return isUnder(realPath(Raw.File), Root);
         });
}

Expected<Project> OwnBuild::load(Words Unsaved) {
  ProjectRequest Request{options::BuildDir, options::Operands,
                         options::Trailing, options::Toolkits};
  Request.Unsaved = std::move(Unsaved);
  bool IsNamed = !options::BuildCommand.empty();
  if (IsNamed && (options::NoBuild || !options::BuildDir.empty()))
    return failure(
        "--build runs the build, so it cannot go with -p or --no-build");
  bool HasPaths = !Request.Paths.empty();
  if (!IsNamed && !(HasPaths && Request.Flags && Request.BuildDir.empty()))
    DatabaseFolder = sys::path::parent_path(
                         findDatabase(Request.BuildDir,
                                      HasPaths ? Request.Paths.front() : ".")
                             .value_or(""))
                         .str();
  if (options::Lsp && !Request.Flags && Request.BuildDir.empty() &&
      (DatabaseFolder.empty() || isForeign(DatabaseFolder)))
    return recall(Request);
  if (!IsNamed && (HasPaths || !Request.BuildDir.empty()))
    return loadProject(Request);

  if (!DatabaseFolder.empty() && isForeign(DatabaseFolder))
    DatabaseFolder.clear();
  if (!DatabaseFolder.empty()) {
    Expected<Project> Loaded = loadProject(Request);
    // FindCUDA's commands are in no database that CMake writes.
    if (!Loaded || options::NoBuild || !usesFindCuda(DatabaseFolder) ||
        any_of(Loaded->Selected, [](const Entry &File) { return File.IsCuda; }))
      return Loaded;
  }
  std::optional<BuildTree> Tree;
  if (Error Failed = findBuildFromOptions(DatabaseFolder.empty()
                                              ? Words()
                                              : cmakeOptionsIn(DatabaseFolder))
                         .moveInto(Tree))
    return Failed;
  if (!Tree)
    return loadProject(Request);
  if (options::NoBuild)
    return failure("there is no compile_commands.json, and --no-build forbids "
                   "running the build to learn its commands; name a database "
                   "with -p, or name the files");
  DatabaseFolder.clear();
  if (Error Failed = prepare(std::move(*Tree), std::nullopt))
    return Failed;
  return learn(std::move(Request));
}

namespace {
/// The targets of each selected file.
class TargetTable {
public:
  TargetTable(ArrayRef<Entry> Selected, const Ownership &Owners) {
    Configuration Config("", "");
    for (const Entry &File : Selected) {
      if (Owners.isExcluded(realPath(File.File)))
        continue;
      std::string Names = options::TargetNames.empty()
                              ? Config.configuredTargets(File)
                              : join(options::TargetNames, ",");
      if (Names.empty())
        Names = Targets::Default.str();
      // The analysis reports a list that cannot be read.
      if (std::optional<Targets> List =
              expectedToOptional(Targets::parse(Names)))
        ByFile[File.File] = &Lists.try_emplace(Names, *List).first->second;
    }
  }

  TargetsOfFile lookup() const {
    return [this](StringRef File) { return ByFile.lookup(File); };
  }
  std::vector<const Targets *> all() const {
    std::vector<const Targets *> All;
    All.reserve(Lists.size());
    for (const auto &[Names, List] : Lists)
      All.push_back(&List);
    return All;
  }

private:
  std::map<std::string, Targets> Lists;
  StringMap<const Targets *> ByFile;
};
} // namespace

static FixSafety riskiestFix() {
  return options::Unsafe ? FixSafety::Unsafe : FixSafety::Safe;
}

/// Whether the build, run anew, names what the database's commands do.
static bool agree(const Lesson &Learned, ArrayRef<Entry> Listed) {
  return all_of(Listed, [&](const Entry &File) {
    return !File.IsCuda ||
           any_of(Learned.Compiles.Entries, [&](const RawEntry &Raw) {
             if (Raw.File != realPath(File.File))
               return false;
             auto Command = expectedToOptional(
                 describe(Raw.Command, Raw.File, Raw.Directory));
             return Command && Command->Written == File.Command.Written &&
                    Command->Standard == File.Command.Standard &&
                    Command->Architectures == File.Command.Architectures;
           });
  });
}

Expected<std::vector<Finding>> OwnBuild::review(Project &Loaded, bool Repairs) {
  Expected<const Ownership &> Owners = readOwnership();
  if (!Owners)
    return Owners.takeError();
  TargetTable Table(Loaded.Selected, *Owners);
  if (!Build) {
    if (!Repairs)
      return std::vector<Finding>();
    std::vector<Toolkit> Installed;
    if (any_of(Loaded.Selected, [](const Entry &File) {
          return File.Kit && File.Kit->Version.getMajor() < 13;
        }))
      Installed = expectedToOptional(findToolkits(options::Toolkits))
                      .value_or(Installed);
    std::vector<Entry> Entries = Loaded.Selected;
    TargetRules Rules(std::move(Installed), options::cacheFolder());
    Review Listed(nullptr, nullptr, Table.lookup(), Rules);
    Listed.take(Entries);
    if (Listed.verdict().empty())
      return std::vector<Finding>();

    // A database shows one release's commands. Only the build can tell what
    // another would get.
    std::optional<BuildTree> Tree;
    if (!DatabaseFolder.empty())
      Tree = expectedToOptional(
                 findBuildFromOptions(cmakeOptionsIn(DatabaseFolder)))
                 .value_or(std::nullopt);
    auto Cuda = find_if(Entries, [](const Entry &File) { return File.IsCuda; });
    if (Tree && !options::NoBuild && Cuda != Entries.end()) {
      consumeError(prepare(*Tree, *Cuda->Kit));
      std::optional<Lesson> Learned =
          Build ? expectedToOptional(Build->learn(Cuda->Kit->Version))
                : std::nullopt;
      if (!Learned || !agree(*Learned, Entries))
        Build.reset();
    }
    if (!Build) {
      Review Placed(nullptr, Tree ? &*Tree : nullptr, Table.lookup(), Rules);
      if (Tree)
        Placed.take(Entries);
      const Review &Final = Tree ? Placed : Listed;
      Final.share(Loaded.Selected);
      return Final.findings(riskiestFix());
    }
  }

  TargetRules Rules(Build->toolkits(), options::cacheFolder());
  Review Learned(&*Build, &Build->tree(), Table.lookup(), Rules);
  if (Error Failed =
          Learned.learn(releasesToLearn(Table.all(), Build->toolkits()))) {
    if (!options::Lsp)
      return Failed;
    // Not every release has been learned, so the commands count as they are.
    consumeError(std::move(Failed));
    Build.reset();
    DatabaseFolder.clear();
    return review(Loaded, Repairs);
  }
  if (Repairs)
    Learned.repair();
  if (interrupted())
    return failure("interrupted");
  append_range(Loaded.Problems, Learned.problems());
  Learned.share(Loaded.Selected);
  Learned.share(Loaded.Others);
  return Learned.findings(riskiestFix());
}

} // namespace cuport

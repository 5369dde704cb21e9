#include "Build/BuildTree.h"

#include "Basic/Paths.h"
#include "Build/Text.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;

namespace cuport {
namespace {

bool holds(StringRef Folder, StringRef Name) {
  return sys::fs::exists(Folder + "/" + Name);
}

/// Runs setup.py where PyTorch would refuse to: with a toolkit of another
/// version than its own, with no GPU to ask for its architecture, or as a
/// package for the CPU.
constexpr StringLiteral SetupDriver = R"(import runpy, os, sys
try:
    from torch.utils import cpp_extension as torch
except ImportError:
    pass
else:
    torch.CUDA_HOME = torch.CUDA_HOME or os.environ["CUDA_HOME"]
    def flags(*given, ask=torch._get_cuda_arch_flags):
        try:
            return ask(*given)
        except IndexError:
            return ["-arch=sm_80"]
    torch._get_cuda_arch_flags = flags
    torch._check_cuda_version = lambda *_: None
sys.argv = ["setup.py", "build_ext", "--force"]
runpy.run_path("setup.py", run_name="__main__"))";

std::string usualCommand(StringRef Folder, const Words &CMakeOptions) {
  std::string Setup =
      expectedToOptional(readFile((Folder + "/setup.py").str())).value_or("");
  bool UsesTorch = StringRef(Setup).contains("CUDAExtension");
  if (holds(Folder, "CMakeLists.txt") && !UsesTorch)
    return "cmake -S . -B build " + quoteShellWords(CMakeOptions) +
           (CMakeOptions.empty() ? "" : " ") + "&& cmake --build build";
  if (holds(Folder, "meson.build"))
    return "meson setup build && meson compile -C build";
  if (UsesTorch)
    return "python3 -c '" + SetupDriver.str() + "'";
  // Beside a Python extension, a Makefile is mostly for chores.
  if (!StringRef(Setup).contains("ext_modules") &&
      (holds(Folder, "Makefile") || holds(Folder, "makefile") ||
       holds(Folder, "GNUmakefile")))
    return "make";
  if (holds(Folder, "MODULE.bazel") || holds(Folder, "WORKSPACE") ||
      holds(Folder, "WORKSPACE.bazel"))
    return "bazel build //...";
  if (!Setup.empty())
    return "python3 setup.py build_ext --force";
  if (holds(Folder, "pyproject.toml"))
    return "python3 -m pip wheel --no-build-isolation --no-deps -w build .";
  return "";
}

void listFiles(const std::string &Folder, bool IsOwn, BuildTree &Tree) {
  std::error_code Code;
  for (sys::fs::directory_iterator Child(Folder, Code, false), End;
       !Code && Child != End; Child.increment(Code)) {
    const std::string &Path = Child->path();
    StringRef Name = sys::path::filename(Path);
    if (Name == ".git" || Name == "__pycache__" || Name == "CMakeCache.txt" ||
        Name.starts_with("cuport-builds"))
      continue;
    if (sys::fs::get_file_type(Path, /*Follow=*/false) !=
        sys::fs::file_type::directory_file) {
      Tree.Files.push_back(Path);
      if (IsOwn)
        Tree.OwnFiles.push_back(Path);
    } else if (Name != "CMakeFiles" && !holds(Path, "meson-info") &&
               !holds(Path, "pyvenv.cfg") && !holds(Path, "conda-meta") &&
               (!holds(Path, "CMakeCache.txt") ||
                holds(Path, "CMakeLists.txt"))) {
      listFiles(Path, IsOwn && !Name.starts_with(".") && !holds(Path, ".git"),
                Tree);
    }
  }
}

/// What the build files name as ../x is a part of the project, and the build
/// may write there.
void listNeighbours(BuildTree &Tree) {
  std::set<std::string> Paths;
  for (const std::string &Path : Tree.OwnFiles) {
    if (Tree.Folder == Tree.Root || !syntaxOf(Path))
      continue;
    std::string Text = expectedToOptional(readFile(Path)).value_or("");
    for (const Match &Named :
         matchesOf("(\\.\\./)+[A-Za-z0-9_+][A-Za-z0-9_.+-]*", Text))
      Paths.insert(realPath(Named[0], sys::path::parent_path(Path)));
  }
  for (const std::string &Path : Paths) {
    if (!isUnder(Path, Tree.Root) || isUnder(Path, Tree.Folder) ||
        isUnder(Tree.Folder, Path))
      continue;
    if (sys::fs::is_directory(Path)) {
      listFiles(Path, /*IsOwn=*/false, Tree);
    } else if (sys::fs::exists(Path)) {
      Tree.Files.push_back(Path);
      Tree.OwnFiles.push_back(Path);
    }
  }
}

} // namespace

std::optional<Syntax> syntaxOf(StringRef Path) {
  return StringSwitch<std::optional<Syntax>>(sys::path::filename(Path))
      .Case("CMakeLists.txt", Syntax::CMake)
      .EndsWith(".cmake", Syntax::CMake)
      .StartsWithLower("makefile", Syntax::Make)
      .StartsWithLower("make.", Syntax::Make)
      .Case("GNUmakefile", Syntax::Make)
      .EndsWith(".mk", Syntax::Make)
      .EndsWith(".mak", Syntax::Make)
      .EndsWith(".make", Syntax::Make)
      .Case("meson.build", Syntax::Meson)
      .Case("meson.options", Syntax::Meson)
      .Case("meson_options.txt", Syntax::Meson)
      .Case("setup.py", Syntax::Python)
      .Case("build.py", Syntax::Python)
      .Case("BUILD", Syntax::Bazel)
      .EndsWith(".bazel", Syntax::Bazel)
      .EndsWith(".bazelrc", Syntax::Bazel)
      .EndsWith(".bzl", Syntax::Bazel)
      .EndsWith(".sh", Syntax::Shell)
      .EndsWith(".bash", Syntax::Shell)
      .Default(std::nullopt);
}

std::vector<BuildSwitch> BuildTree::switchesOff() const {
  std::vector<BuildSwitch> Switches;
  for (const auto &[Path, File] : BuildFiles) {
    bool IsCMake = File.Language == Syntax::CMake;
    bool IsMeson = File.Language == Syntax::Meson;
    StringRef Pattern =
        IsCMake   ? "option *\\( *([A-Za-z0-9_]+) +\"[^\"]*\" *(OFF)? *\\)"
        : IsMeson ? "option\\('([a-z_-]+)'.*(false|disabled)"
                  : "^([A-Za-z_]+) *[?:]?= *(0|no|false|OFF) *\r?$";
    for (const Match &Option : matchesOf(Pattern, File.Text))
      if (std::string Name = Option[1].str();
          !StringRef(Command).contains(Name + "="))
        Switches.push_back(
            {Name, IsCMake   ? "-D" + Name + "=ON"
                   : IsMeson ? "-D" + Name +
                                   (Option[2] == "false" ? "=true" : "=enabled")
                             : Name + "=1"});
  }
  return Switches;
}

std::optional<BuildTree> findBuild(StringRef Here, StringRef Root,
                                   StringRef Command,
                                   const Words &CMakeOptions) {
  BuildTree Tree;
  Tree.Root = Root.str();
  Tree.Command = Command.str();
  StringRef Folder = isUnder(Here, Root) ? Here : Root;
  for (; Command.empty(); Folder = sys::path::parent_path(Folder)) {
    Tree.Command = usualCommand(Folder, CMakeOptions);
    // A subfolder's file is a part of the build above it.
    StringRef Parent = sys::path::parent_path(Folder);
    bool IsPart =
        Folder != Root &&
        ((holds(Folder, "CMakeLists.txt") && holds(Parent, "CMakeLists.txt")) ||
         (holds(Folder, "meson.build") && holds(Parent, "meson.build")));
    if (!Tree.Command.empty() && !IsPart)
      break;
    if (Folder == Root)
      return std::nullopt;
  }
  Tree.Folder = Folder.str();
  listFiles(Tree.Folder, /*IsOwn=*/true, Tree);
  listNeighbours(Tree);
  sort(Tree.Files);
  sort(Tree.OwnFiles);

  Words Named;
  for (const std::string &Word : splitShellWords(Command))
    Named.push_back(realPath(Word, Folder));
  for (const std::string &Path : Tree.OwnFiles) {
    std::optional<Syntax> Language = syntaxOf(Path);
    if ((!Language && !is_contained(Named, Path)) ||
        sys::fs::is_symlink_file(Path))
      continue;
    std::string Text = expectedToOptional(readFile(Path)).value_or("");
    if (!Language && mentions(StringRef(Text).split('\n').first, "^#!.*sh"))
      Language = Syntax::Shell;
    if (!Language && StringRef(Path).ends_with(".py"))
      Language = Syntax::Python;
    if (Language)
      Tree.BuildFiles[Path] = {*Language, std::move(Text)};
  }
  return Tree;
}

static std::string cmakeCacheIn(StringRef Folder) {
  return expectedToOptional(readFile((Folder + "/CMakeCache.txt").str()))
      .value_or("");
}

bool usesFindCuda(StringRef Folder) {
  return StringRef(cmakeCacheIn(Folder)).contains("\nCUDA_NVCC_FLAGS:");
}

Words cmakeOptionsIn(StringRef Folder) {
  std::string Cache = cmakeCacheIn(Folder);
  Words Options;
  for (const Match &Line :
       matchesOf("^([A-Za-z0-9_]+):([A-Z]+)=(.*)$", Cache)) {
    bool IsCMakes = Line[1].starts_with("CMAKE_");
    if ((Line[2] == "BOOL" && !IsCMakes) || Line[1] == "CMAKE_BUILD_TYPE" ||
        (Line[2] == "UNINITIALIZED" &&
         !mentions(Line[1], "_COMPILER$|^CUDA.*_ROOT")))
      Options.push_back(("-D" + Line[1] + "=" + Line[3]).str());
  }
  return Options;
}

} // namespace cuport

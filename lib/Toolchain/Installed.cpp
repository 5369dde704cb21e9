#include "Toolchain/Installed.h"

#include "Basic/Error.h"
#include "Basic/Folders.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Toolchain/Depot.h"
#include "Toolchain/PipPackages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {
namespace {

std::vector<std::string> usualToolkitFolders() {
  std::vector<std::string> Folders = {"/usr/local/cuda"};
  append_range(Folders, children("/usr/local", "cuda-"));
  append_range(Folders, children("/opt", "cuda"));
  for (const std::string &Sdk : children("/opt/nvidia/hpc_sdk", "Linux_"))
    for (const std::string &Release : children(Sdk))
      append_range(Folders, children(Release + "/cuda"));

  Folders.push_back(environment("CONDA_PREFIX"));
  std::string Home = environment("HOME");
  for (const std::string &Base :
       {environment("MAMBA_ROOT_PREFIX"), Home + "/miniforge3",
        Home + "/miniconda3", Home + "/anaconda3", Home + "/micromamba",
        Home + "/.conda", std::string("/opt/conda")}) {
    if (Base.empty())
      continue;
    Folders.push_back(Base);
    append_range(Folders, children(Base + "/envs"));
  }
  return Folders;
}

std::optional<unsigned> numberIn(StringRef Text, StringRef Pattern) {
  SmallVector<StringRef> Groups;
  unsigned Number = 0;
  if (!Regex(Pattern).match(Text, &Groups) ||
      Groups.back().getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

} // namespace

std::string HostCompiler::cCompiler() const {
  StringRef Name = sys::path::filename(Path);
  for (auto [Cxx, C] :
       {std::pair("clang++", "clang"), {"g++", "gcc"}, {"c++", "cc"}})
    if (auto [Before, After] = Name.split(Cxx); Before != Name)
      return findProgram(
          (sys::path::parent_path(Path) + "/" + Before + C + After).str());
  return Path;
}

std::optional<HostCompiler> identifyCompiler(StringRef Path) {
  if (Path.empty())
    return std::nullopt;
  std::string Real = realPath(Path);
  for (StringRef Name : {Path, StringRef(Real)}) {
    if (auto Major = numberIn(Name, "/clang(\\+\\+)?-([0-9]+)$"))
      return HostCompiler{Path.str(), true, *Major};
    if (auto Major = numberIn(Name, "/llvm-([0-9]+)/bin/clang[+]*$"))
      return HostCompiler{Path.str(), true, *Major};
    if (auto Major = numberIn(Name, "[-/]g(\\+\\+|cc)-([0-9]+)$"))
      return HostCompiler{Path.str(), false, *Major};
  }
  std::string Macros =
      outputOf({Path.str(), "-dM", "-E", "-x", "c", "/dev/null"}).Text;
  if (auto Major = numberIn(Macros, "#define __clang_major__ ([0-9]+)"))
    return HostCompiler{Path.str(), true, *Major};
  if (auto Major = numberIn(Macros, "#define __GNUC__ ([0-9]+)"))
    return HostCompiler{Path.str(), false, *Major};
  return std::nullopt;
}

Expected<std::vector<Toolkit>> findToolkits(ArrayRef<std::string> Named) {
  std::vector<Toolkit> Found;
  auto Add = [&](std::optional<Toolkit> Kit) {
    if (Kit && none_of(Found, [&](const Toolkit &Known) {
          return Known.headers() == Kit->headers();
        }))
      Found.push_back(*Kit);
    return Kit.has_value();
  };
  StringSet<> Seen;
  auto AddFolder = [&](const std::string &Folder) {
    if (!Folder.empty() && Seen.insert(realPath(Folder)).second)
      Add(toolkitAt(Folder));
  };

  for (const std::string &Folder : Named)
    if (!Add(toolkitAt(absolutePath(Folder))))
      return failure("--toolkit " + Folder +
                     " is no CUDA toolkit: name the folder that holds "
                     "include/cuda_runtime.h or bin/nvcc, or a Python "
                     "environment with NVIDIA's runtime package");
  if (!environment("CUPORT_ONLY_NAMED_TOOLKITS").empty())
    return Found;
  AddFolder(environment("CUDA_HOME"));
  AddFolder(environment("CUDA_PATH"));
  for (const std::string &Folder : foldersIn("PATH")) {
    std::string Nvcc = findProgram(Folder + "/nvcc");
    if (!Nvcc.empty() && none_of(Found, [&](const Toolkit &Known) {
          return sys::fs::equivalent(Known.Nvcc, Nvcc);
        }))
      Add(toolkitOfNvcc(Nvcc));
  }
  // The Python packages of a conda environment wait for their turn.
  for (const std::string &Folder : usualToolkitFolders())
    if (!Folder.empty() && Seen.insert(realPath(Folder)).second)
      if (std::optional<Toolkit> Kit = toolkitAt(Folder);
          Kit && !is_contained(pipRootsIn(Folder), Kit->Root))
        Add(Kit);
  for (const DepotPart &Part : depotParts())
    if (Part.isToolkit())
      AddFolder(Part.folder());

  // Complete sets come first.
  auto AddPackages = [&](const std::vector<std::string> &Roots) {
    for (bool TakesAny : {false, true})
      for (const std::string &Root : Roots)
        if (std::optional<Toolkit> Kit = toolkitAt(Root);
            Kit && (TakesAny || pipShortfall(*Kit).empty()))
          Add(Kit);
  };
  AddPackages(pipRootsNearby());
  // Starting Python would slow every run.
  if (Found.empty())
    AddPackages(pipRootsOfPython());
  return Found;
}

std::vector<HostCompiler> findHostCompilers() {
  std::vector<std::string> Folders = foldersIn("PATH");
  for (const std::string &Llvm : children("/usr/lib", "llvm-"))
    Folders.push_back(Llvm + "/bin");
  for (const DepotPart &Part : depotParts())
    if (!Part.isToolkit())
      Folders.push_back(Part.folder() + "/bin");

  std::vector<std::string> Paths = {findProgram("g++")};
  Regex CompilerName("/(clang|g)\\+\\+(-[0-9]+)?$");
  for (const std::string &Folder : Folders)
    for (const std::string &Path : children(Folder))
      if (StringRef(Path).contains("++") && CompilerName.match(Path))
        Paths.push_back(findProgram(Path));

  std::vector<HostCompiler> Found;
  for (const std::string &Path : Paths) {
    std::optional<HostCompiler> Compiler = identifyCompiler(Path);
    if (Compiler && none_of(Found, [&](const HostCompiler &Known) {
          return Known.IsClang == Compiler->IsClang &&
                 Known.Major == Compiler->Major;
        }))
      Found.push_back(*Compiler);
  }
  // gccs first, the default one leading.
  auto Rank = [Default = Paths.front()](const HostCompiler &Compiler) {
    return std::tuple(Compiler.IsClang, Compiler.Path != Default,
                      Compiler.Major);
  };
  sort(Found, [&](const HostCompiler &Left, const HostCompiler &Right) {
    return Rank(Left) < Rank(Right);
  });
  return Found;
}

std::vector<InstalledToolchain> pairUp(ArrayRef<Toolkit> Toolkits,
                                       ArrayRef<HostCompiler> Compilers) {
  std::vector<InstalledToolchain> Pairs;
  StringSet<> Names;
  auto Add = [&](Driver Kind, const Toolkit &Kit, const HostCompiler &Host) {
    Toolchain Id{Kind, Kit.Version, Host.IsClang ? Host.Major : 0};
    if (Names.insert(Id.name()).second)
      Pairs.push_back({Id, Kit, Host});
  };
  for (const Toolkit &Kit : Toolkits) {
    if (!Kit.Nvcc.empty()) {
      // All gccs share one name, which goes to one that nvcc accepts.
      std::optional<unsigned> NewestGcc = newestHostFor(Kit, false);
      for (const HostCompiler &Host : Compilers)
        if (!Host.IsClang && NewestGcc && Host.Major <= *NewestGcc)
          Add(Driver::Nvcc, Kit, Host);
      for (const HostCompiler &Host : Compilers)
        Add(Driver::Nvcc, Kit, Host);
    }
    for (const HostCompiler &Host : Compilers)
      if (Host.IsClang && !Kit.ToolDir.empty())
        Add(Driver::Clang, Kit, Host);
  }
  return Pairs;
}

Expected<std::vector<InstalledToolchain>>
findToolchains(ArrayRef<std::string> NamedToolkits) {
  Expected<std::vector<Toolkit>> Toolkits = findToolkits(NamedToolkits);
  if (!Toolkits)
    return Toolkits.takeError();
  return pairUp(*Toolkits, findHostCompilers());
}

std::optional<unsigned> newestHostFor(const Toolkit &Kit, bool IsClang) {
  auto Config = MemoryBuffer::getFile(Kit.headers() + "/crt/host_config.h");
  if (!Config)
    return std::nullopt;
  StringRef Text = (*Config)->getBuffer();
  if (!IsClang)
    return numberIn(Text, "#if __GNUC__ > ([0-9]+)");
  std::optional<unsigned> Refused =
      numberIn(Text, "#if \\(__clang_major__ >= +([0-9]+)");
  return Refused ? std::optional(*Refused - 1) : std::nullopt;
}

} // namespace cuport

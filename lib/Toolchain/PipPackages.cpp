#include "Toolchain/PipPackages.h"

#include "Basic/Folders.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {
namespace {

using Paths = std::vector<std::string>;

constexpr StringLiteral SplitRoot = "/nvidia/cuda_runtime";

std::string above(StringRef Path, unsigned Levels = 1) {
  while (Levels--)
    Path = sys::path::parent_path(Path);
  return Path.str();
}

/// Whether \p Folder holds one of CUDA 12's packages. cuDNN and NCCL lie beside
/// them, but belong to no release.
bool isSplitPart(StringRef Folder) {
  static const Regex Name("/nvidia/(cuda_[a-z_]+|cublas|cufft|cufile|curand|"
                          "cusolver|cusparse|npp|nvfatbin|nvjitlink|nvjpeg|"
                          "nvml_dev|nvtx)$");
  return Name.match(Folder);
}

bool isJointRoot(StringRef Folder) {
  static const Regex Name("/nvidia/cu[0-9]+$");
  return Name.match(Folder);
}

/// The `nvidia` folders that \p Folder can stand for.
Paths nvidiaFolders(const std::string &Folder) {
  if (isSplitPart(Folder))
    return {above(Folder)};
  if (sys::path::filename(Folder) == "nvidia")
    return {Folder};
  Paths Folders = {Folder + "/nvidia"};
  for (const char *Libraries : {"/lib", "/lib64", "/local/lib", "/local/lib64"})
    for (const std::string &Python : children(Folder + Libraries, "python3"))
      append_range(Folders, Paths{Python + "/site-packages/nvidia",
                                  Python + "/dist-packages/nvidia"});
  return Folders;
}

Paths pipRootsInAll(const Paths &Folders) {
  Paths Roots;
  for (const std::string &Folder : Folders)
    if (!Folder.empty())
      append_range(Roots, pipRootsIn(Folder));
  return Roots;
}

/// The version of the package \p Name for \p Cuda's major release, if it tells
/// the release.
std::optional<VersionTuple> releaseOfPackage(StringRef Site, StringRef Name,
                                             VersionTuple Cuda) {
  unsigned Major = Cuda.getMajor();
  std::string Prefix =
      Name.str() + (Major < 13 ? "_cu" + utostr(Major) : "") + "-";
  // Later packages of CCCL have its own version, in more numbers.
  static const Regex Release(
      "-([0-9]+\\.[0-9]+)\\.[0-9]+(\\.post[0-9]+)?\\.dist-info$");
  for (const std::string &Record : children(Site, Prefix)) {
    SmallVector<StringRef> Groups;
    if (VersionTuple Version;
        Release.match(Record, &Groups) && !Version.tryParse(Groups[1]))
      return Version;
  }
  return std::nullopt;
}

/// The command that installs into \p Site, up to the requirement.
std::string pipInstallFor(const std::string &Site) {
  std::string Python = findProgram(above(Site, 3) + "/bin/" +
                                   sys::path::filename(above(Site)).str());
  if (Python.empty())
    return "python3 -m pip install";
  std::string Quoted;
  raw_string_ostream Out(Quoted);
  sys::printArg(Out, Python, /*Quote=*/false);
  // uv makes environments without pip.
  return !sys::fs::exists(Site + "/pip") && !findProgram("uv").empty()
             ? "uv pip install --python " + Quoted
             : Quoted + " -m pip install";
}

} // namespace

Paths pipRootsIn(StringRef Folder) {
  Paths Roots;
  for (const std::string &Nvidia : nvidiaFolders(realPath(Folder))) {
    Paths Candidates = children(Nvidia, "cu");
    erase_if(Candidates, std::not_fn(isJointRoot));
    Candidates.push_back(Nvidia + "/cuda_runtime");
    for (const std::string &Root : Candidates)
      if (sys::fs::exists(Root + "/include/cuda_runtime.h"))
        Roots.push_back(realPath(Root));
  }
  return Roots;
}

std::string ownEnvironment() {
  std::string Program = sys::fs::getMainExecutable("", nullptr);
  static const Regex InPackages(
      "^(.*)/lib(64)?/python3[^/]*/(site|dist)-packages/");
  SmallVector<StringRef> Groups;
  return InPackages.match(Program, &Groups) ? Groups[1].str()
                                            : above(Program, 2);
}

Paths pipRootsNearby() {
  Paths Folders = {environment("VIRTUAL_ENV"), environment("CONDA_PREFIX"),
                   ownEnvironment()};
  append_range(Folders, foldersIn("PYTHONPATH"));
  Folders.push_back(above(findProgram("python3"), 2));
  std::string User = environment("PYTHONUSERBASE");
  Folders.push_back(User.empty() ? environment("HOME") + "/.local" : User);
  return pipRootsInAll(Folders);
}

Paths pipRootsOfPython() {
  std::string Python = findProgram("python3");
  if (Python.empty())
    return {};
  ProgramOutput Said =
      outputOf({Python, "-c", "import sys; print(*sys.path, sep='\\n')"});
  Paths Folders;
  for (StringRef Line : split(Said.Text, '\n'))
    if (Said.Passed && sys::path::is_absolute(Line))
      Folders.push_back(Line.str());
  return pipRootsInAll(Folders);
}

bool isFromPip(const Toolkit &Kit) {
  std::string Root = above(Kit.headers());
  return isJointRoot(Root) || StringRef(Root).ends_with(SplitRoot);
}

void addPipSiblings(Toolkit &Kit) {
  if (!StringRef(Kit.Root).ends_with(SplitRoot))
    return;
  for (const std::string &Part : children(above(Kit.Root)))
    if (Part != Kit.Root && isSplitPart(Part) &&
        sys::fs::is_directory(Part + "/include"))
      Kit.IncludeDirs.push_back(realPath(Part + "/include"));
  // Its ptxas comes without nvcc and fatbinary, so nothing can build with it.
  std::string Libdevice = above(Kit.Root) + "/cuda_nvcc/nvvm/libdevice";
  if (sys::fs::exists(Libdevice + "/libdevice.10.bc"))
    Kit.LibdeviceDir = realPath(Libdevice);
}

std::string pipRequirement(VersionTuple Cuda, ArrayRef<StringRef> Extras) {
  return formatv("cuda-toolkit[{0}]=={1}.*", join(Extras, ","),
                 Cuda.getAsString());
}

std::string pipShortfall(const Toolkit &Kit) {
  if (!isFromPip(Kit))
    return "";
  std::string Site = above(Kit.headers(), 3),
              Release = Kit.Version.getAsString();
  std::string Subject = "NVIDIA's packages of CUDA " + Release + " in " + Site;
  struct Need {
    StringRef Extra, Name, Header, Package;
  };
  const Need Needs[] = {
      {"nvcc", "the compiler's headers (crt/)", "crt/host_config.h",
       Kit.Version.getMajor() < 13 ? "nvidia_cuda_nvcc" : "nvidia_cuda_crt"},
      {"cccl", "CCCL", "cub/cub.cuh", "nvidia_cuda_cccl"},
      {"curand", "cuRAND", CurandHeader, ""}};
  SmallVector<StringRef> Extras, Missing;
  Paths Faults;
  for (const Need &Each : Needs) {
    std::optional<VersionTuple> Own =
        Each.Package.empty()
            ? std::nullopt
            : releaseOfPackage(Site, Each.Package, Kit.Version);
    if (!Kit.hasHeader(Each.Header))
      Missing.push_back(Each.Name);
    else if (Own && *Own != Kit.Version)
      Faults.push_back(
          formatv("have {0} of CUDA {1}", Each.Name, Own->getAsString()));
    else
      continue;
    Extras.push_back(Each.Extra);
  }
  if (!Missing.empty())
    Faults.insert(Faults.begin(), "lack " + join(Missing, ", "));
  if (!Faults.empty())
    return formatv("{0} {1}; to complete them, run: {2} '{3}'", Subject,
                   join(Faults, " and "), pipInstallFor(Site),
                   pipRequirement(Kit.Version, Extras));
  // The first packages of CCCL left out the headers that have no extension.
  if (!Kit.hasHeader("cuda/std/version"))
    return formatv("{0} lack a part of libcu++; with micromamba or conda, run: "
                   "cuport toolchain install nvcc{1}",
                   Subject, Release);
  return "";
}

} // namespace cuport

#include "Exec/Facade.h"

#include "Basic/Files.h"
#include "Basic/Folders.h"
#include "Toolchain/PipPackages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace cuport {

/// The file that marks a facade, and holds the root of the real toolkit.
constexpr StringLiteral Mark = "/cuport-facade";

static std::string prepended(StringRef Name, const std::string &Value) {
  std::string Old = sys::Process::GetEnv(Name).value_or("");
  return Name.str() + "=" + Value + (Old.empty() ? "" : ":" + Old);
}

/// What is there already stays.
static void addLink(const Twine &Target, const Twine &Name) {
  if (sys::fs::exists(Target))
    std::ignore = sys::fs::create_link(Target, Name);
}

/// pip's headers and libraries may lie in many folders, and lack the names that
/// a linker looks for.
static Error gatherPackages(const Toolkit &Kit, const std::string &Folder) {
  std::string Include = Folder + "/include/", Lib = Folder + "/lib64/";
  if (StringRef(Kit.IncludeDirs.back()).starts_with(Kit.headers()))
    addLink(Kit.headers(), Folder + "/include");
  for (const std::string &Made : {Include, Lib})
    if (std::error_code Code = sys::fs::create_directory(Made))
      return createFileError(Made, Code);
  for (const std::string &Headers : Kit.IncludeDirs) {
    if (!sys::fs::is_symlink_file(Folder + "/include"))
      for (const std::string &Path : children(Headers))
        addLink(Path, Include + sys::path::filename(Path));
    for (const std::string &Path : children(Headers + "/../lib")) {
      StringRef Name = sys::path::filename(Path);
      addLink(Path, Lib + Name);
      if (Name.contains(".so."))
        addLink(Path, Lib + Name.split(".so.").first + ".so");
    }
  }
  // CUDA 12's have no archives, which a build's probes link with.
  for (StringRef Name : {"libcudart_static.a", "libcudadevrt.a"})
    addLink(Lib + "libcudart.so", Lib + Name);
  addLink(Lib, Folder + "/lib");
  return Error::success();
}

std::string ToolkitFacade::program(StringRef Name) const {
  return Folder + "/bin/" + Name.str();
}

Error ToolkitFacade::addProgram(StringRef Name, const Words &Command,
                                StringRef Stamp) const {
  std::string Script = "#!/bin/sh\n# " + Stamp.str() + "\n";
  // CMake asks nvcc for its toolkit, and then runs the nvcc that it finds
  // there.
  if (Name == "nvcc")
    Script += "if [ \"$*\" = '-v __cmake_determine_cuda' ]; then\n  " +
              quoteShellWords({"echo", "#$ TOP=" + Folder}) +
              " >&2\n  exit 1\nfi\n";
  Script += "exec " + quoteShellWords(Command) + " \"$@\"\n";
  std::string Path = program(Name);
  if (expectedToOptional(readFile(Path)) == Script)
    return Error::success();
  // It may take the place of a link into the real toolkit, or be running.
  std::string Draft = Path + "." + itostr(sys::Process::getProcessId());
  if (Error Failed = writeFile(Draft, Script))
    return Failed;
  std::error_code Code = sys::fs::setPermissions(Draft, sys::fs::owner_all);
  if (!Code)
    Code = sys::fs::rename(Draft, Path);
  return Code ? createFileError(Path, Code) : Error::success();
}

Error ToolkitFacade::create(const Toolkit &Kit, const Words &Nvcc,
                            StringRef Stamp) const {
  if (std::error_code Code = sys::fs::create_directories(Folder + "/bin"))
    return createFileError(Folder, Code);
  // A conda prefix or /usr holds other programs too.
  for (StringRef Name :
       {"ptxas", "fatbinary", "nvlink", "bin2c", "cudafe++", "crt", "cuobjdump",
        "nvdisasm", "nvprune", "__nvcc_device_query"})
    addLink(Kit.ToolDir + "/" + Name, program(Name));
  if (isFromPip(Kit))
    if (Error Failed = gatherPackages(Kit, Folder))
      return Failed;
  addLink(Kit.headers(), Folder + "/include");
  addLink(Kit.LibraryDir, Folder + "/lib64");
  addLink(Kit.LibraryDir, Folder + "/lib");
  addLink(sys::path::parent_path(Kit.LibdeviceDir), Folder + "/nvvm");
  for (StringRef Name : {"targets", "extras"})
    addLink(Kit.Root + "/" + Name, Folder + "/" + Name);
  if (Error Failed = writeFile(Folder + Mark.str(), Kit.Root))
    return Failed;
  return addProgram("nvcc", Nvcc, Stamp);
}

Words ToolkitFacade::environment() const {
  // conda's nvcc does not tell the linker where its libraries are.
  Words Variables = {
      prepended("PATH", Folder + "/bin"),
      prepended("LIBRARY_PATH", Folder + "/lib64:" + Folder + "/lib64/stubs"),
      prepended("LD_LIBRARY_PATH", Folder + "/lib64"),
      "CUDACXX=" + program("nvcc")};
  for (std::string Name :
       {"CUDA_HOME", "CUDA_PATH", "CUDAPATH", "CUDA_ROOT", "CUDA_DIR",
        "CUDA_BIN_PATH", "CUDA_TOOLKIT_ROOT_DIR", "CUDAToolkit_ROOT"})
    Variables.push_back(Name + "=" + Folder);
  if (std::getenv("NVCC"))
    Variables.push_back("NVCC=" + program("nvcc"));
  return Variables;
}

void leaveFacades() {
  if (std::optional<std::string> Path = sys::Process::GetEnv("PATH")) {
    SmallVector<StringRef> Folders(split(*Path, ':'));
    erase_if(Folders, [](StringRef Folder) {
      return sys::fs::exists(Folder + "/.." + Mark);
    });
    setenv("PATH", join(Folders, ":").c_str(), 1);
  }
  for (const char *Name : {"CUDA_HOME", "CUDA_PATH"})
    if (const char *Folder = std::getenv(Name))
      if (auto Root = expectedToOptional(readFile(Folder + Mark.str())))
        setenv(Name, Root->c_str(), 1);
}

std::string standInProgram(StringRef Cuport) {
  return sys::path::parent_path(Cuport).str() + "/cuport-nvcc";
}

} // namespace cuport

#include "Toolchain/Toolkit.h"

#include "Basic/Error.h"
#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Toolchain/PipPackages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/xxhash.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace cuport {
namespace {

/// The real path of the first of \p Folders that holds \p File, or "".
std::string folderWith(StringRef File, ArrayRef<std::string> Folders) {
  for (const std::string &Folder : Folders)
    if (sys::fs::exists(Folder + "/" + File))
      return realPath(Folder);
  return "";
}

std::optional<VersionTuple> versionOfHeaders(StringRef Folder) {
  auto Header = MemoryBuffer::getFile(Folder + "/cuda.h", /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  if (!Header)
    return std::nullopt;
  StringRef Rest = (*Header)->getBuffer().split("#define CUDA_VERSION").second;
  unsigned Number = 0;
  if (Rest.ltrim().take_while(isDigit).getAsInteger(10, Number))
    return std::nullopt;
  return VersionTuple(Number / 1000, Number % 1000 / 10);
}

std::string targetFolder(const std::string &Root) {
  bool IsArm = Triple(sys::getProcessTriple()).isAArch64();
  return Root + (IsArm ? "/targets/sbsa-linux" : "/targets/x86_64-linux");
}

/// Completes a toolkit from the folder of its headers.
std::optional<Toolkit> withHeaders(const std::string &Headers,
                                   const std::string &Root) {
  std::optional<VersionTuple> Version =
      Headers.empty() ? std::nullopt : versionOfHeaders(Headers);
  if (!Version)
    return std::nullopt;
  Toolkit Kit;
  Kit.Version = *Version;
  Kit.Root = Root;
  Kit.Nvcc = findProgram(Root + "/bin/nvcc");
  Kit.IncludeDirs = {Headers};
  if (sys::fs::is_directory(Headers + "/cccl"))
    Kit.IncludeDirs.push_back(realPath(Headers + "/cccl"));
  Kit.ToolDir = folderWith("ptxas", {Root + "/bin"});
  Kit.LibdeviceDir = folderWith("libdevice.10.bc", {Root + "/nvvm/libdevice"});
  std::vector<std::string> Libraries = {Root + "/lib64", Headers + "/../lib",
                                        Root + "/lib/x86_64-linux-gnu",
                                        Root + "/lib/aarch64-linux-gnu"};
  for (const std::string &Name :
       {std::string("libcudart_static.a"), std::string("libcudart.so"),
        "libcudart.so." + utostr(Version->getMajor())})
    if (Kit.LibraryDir.empty())
      Kit.LibraryDir = folderWith(Name, Libraries);
  addPipSiblings(Kit);
  return Kit;
}

std::optional<Toolkit> fromLayout(StringRef Folder) {
  std::string Root = realPath(Folder);
  StringRef Parent = sys::path::parent_path(Root);
  if (sys::path::filename(Parent) == "targets")
    Root = sys::path::parent_path(Parent).str();
  return withHeaders(
      folderWith("cuda_runtime.h",
                 {Root + "/include", targetFolder(Root) + "/include"}),
      Root);
}

/// The value of one `#$ NAME=value` line of `nvcc --dryrun`.
std::string setting(StringRef Dryrun, StringRef Name) {
  StringRef Rest = Dryrun.split(("#$ " + Name + "=").str()).second;
  return Rest.split('\n').first.trim().str();
}

std::vector<std::string> includeFolders(StringRef Dryrun) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  for (StringRef Name : {"INCLUDES", "SYSTEM_INCLUDES"})
    cl::TokenizeGNUCommandLine(setting(Dryrun, Name), Saver, Words);
  std::vector<std::string> Folders;
  for (StringRef Word : Words)
    if (Word.consume_front("-I") || !Word.starts_with("-"))
      if (sys::fs::is_directory(Word))
        Folders.push_back(realPath(Word));
  return Folders;
}

std::optional<Toolkit> fromDryrun(StringRef Nvcc) {
  std::string Dryrun =
      outputOf({Nvcc.str(), "--dryrun", "-E", "-x", "cu", "/dev/null"}).Text;
  std::string Here = setting(Dryrun, "_HERE_");
  if (Here.empty())
    return std::nullopt;
  std::string Root = realPath(Here + "/..");
  std::string Prefix = realPath(sys::path::parent_path(Nvcc).str() + "/..");
  std::vector<std::string> Searched = includeFolders(Dryrun);

  // A distribution's nvcc leaves its headers to the host compiler's own path.
  std::vector<std::string> Candidates = Searched;
  Candidates.insert(Candidates.end(),
                    {Root + "/include", targetFolder(Root) + "/include",
                     Prefix + "/include", "/usr/include"});
  std::optional<Toolkit> Kit =
      withHeaders(folderWith("cuda_runtime.h", Candidates), Root);
  if (!Kit)
    return std::nullopt;
  Kit->Nvcc = Nvcc.str();
  for (const std::string &Folder : Searched)
    if (!is_contained(Kit->IncludeDirs, Folder))
      Kit->IncludeDirs.push_back(Folder);
  Kit->ToolDir = folderWith(
      "ptxas", {Here, Root + "/../../bin", Root + "/bin", Prefix + "/bin"});
  Kit->LibdeviceDir =
      folderWith("libdevice.10.bc", {setting(Dryrun, "NVVMIR_LIBRARY_DIR"),
                                     Root + "/nvvm/libdevice"});
  if (Kit->LibraryDir.empty())
    Kit->LibraryDir = withHeaders(Kit->headers(), Prefix)->LibraryDir;
  return Kit;
}

Expected<std::string> cacheFolder(const Twine &Name) {
  SmallString<128> Folder;
  if (!sys::path::cache_directory(Folder))
    return failure("there is no cache folder; set XDG_CACHE_HOME");
  sys::path::append(Folder, "cuport-toolkits", Name);
  if (std::error_code Code = sys::fs::create_directories(Folder))
    return createFileError(Folder, Code);
  return std::string(Folder);
}

} // namespace

bool Toolkit::hasHeader(StringRef Name) const {
  return !folderWith(Name, IncludeDirs).empty();
}

std::optional<std::string> Toolkit::nativeCudaPath() const {
  for (const std::string &Folder : {Root, realPath(headers() + "/..")})
    if (realPath(Folder + "/include") == headers() &&
        sys::fs::is_directory(Folder + "/bin") &&
        (LibdeviceDir.empty() ||
         realPath(Folder + "/nvvm/libdevice") == LibdeviceDir))
      return Folder;
  return std::nullopt;
}

Expected<std::vector<std::string>> Toolkit::clangFlags() const {
  if (std::optional<std::string> Folder = nativeCudaPath()) {
    std::vector<std::string> Flags = {"--cuda-path=" + *Folder};
    // Otherwise clang takes fatbinary from whichever toolkit is on PATH.
    if (!ToolDir.empty() && !sys::fs::exists(*Folder + "/bin/ptxas"))
      Flags.push_back("-B" + ToolDir);
    return Flags;
  }

  std::string Parts = headers() + ":" + ToolDir + ":" + LibdeviceDir;
  std::string Name = utohexstr(xxh3_64bits(Parts), /*LowerCase=*/true);
  Expected<std::string> Nvvm = cacheFolder(Name + "/nvvm");
  if (!Nvvm)
    return Nvvm.takeError();
  std::string View = sys::path::parent_path(*Nvvm).str();
  // clang wants a bin folder even to parse.
  const std::pair<std::string, std::string> Links[] = {
      {View + "/include", headers()},
      {View + "/bin", ToolDir.empty() ? *Nvvm : ToolDir},
      {*Nvvm + "/libdevice", LibdeviceDir}};
  for (const auto &[Link, Target] : Links) {
    if (Target.empty())
      continue;
    std::error_code Code = sys::fs::create_link(Target, Link);
    if (Code && Code != std::errc::file_exists)
      return createFileError(Link, Code);
  }
  return std::vector<std::string>{"--cuda-path=" + View};
}

Expected<std::string> Toolkit::curandStandIn() const {
  Expected<std::string> Folder = cacheFolder("no-curand");
  if (!Folder)
    return Folder;
  std::string Header = (*Folder + "/" + CurandHeader).str();
  if (!sys::fs::exists(Header))
    if (Error Failed = writeFile(Header, ""))
      return Failed;
  return Folder;
}

std::optional<Toolkit> toolkitAt(StringRef Folder) {
  std::optional<Toolkit> Kit = fromLayout(Folder);
  if (Kit && !Kit->LibdeviceDir.empty())
    return Kit;
  std::string Nvcc = findProgram((Folder + "/bin/nvcc").str());
  std::optional<Toolkit> Asked = Nvcc.empty() ? std::nullopt : fromDryrun(Nvcc);
  if (Asked || Kit)
    return Asked ? Asked : Kit;
  std::vector<std::string> Roots = pipRootsIn(Folder);
  return Roots.empty() ? std::nullopt : fromLayout(Roots.front());
}

std::optional<Toolkit> toolkitOfNvcc(StringRef Nvcc) {
  if (std::optional<Toolkit> Kit = fromDryrun(Nvcc))
    return Kit;
  // nvcc says nothing when it finds no host compiler.
  return fromLayout(sys::path::parent_path(realPath(Nvcc)).str() + "/..");
}

} // namespace cuport

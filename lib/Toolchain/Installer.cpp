#include "Toolchain/Installer.h"

#include "Basic/Error.h"
#include "Basic/Files.h"
#include "Basic/Folders.h"
#include "Basic/Process.h"
#include "Toolchain/Installed.h"
#include "Toolchain/PipPackages.h"
#include "Toolchain/ReleaseFacts.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace cuport {
namespace {

using Kind = DepotPart::Kind;
using Strings = std::vector<std::string>;

std::string firstProgram(const Strings &Names) {
  for (const std::string &Name : Names)
    if (std::string Path = findProgram(Name); !Path.empty())
      return Path;
  return "";
}

/// conda-forge would give an old clang the newest libstdc++, which neither it
/// nor the nvcc that takes it as its host can read.
Strings standardLibraryFor(unsigned Clang) {
  std::string Platform = Triple(sys::getProcessTriple()).isAArch64()
                             ? "linux-aarch64="
                             : "linux-64=";
  for (const ReleaseFacts &Each : cudaReleases())
    if (Each.NewestClang >= Clang)
      return {"libstdcxx-devel_" + Platform + utostr(Each.NewestGcc),
              "libgcc-devel_" + Platform + utostr(Each.NewestGcc)};
  return {};
}

Strings condaPackages(const DepotPart &Part) {
  std::string Version = "=" + Part.Version.getAsString();
  if (Part.What == Kind::Clang) {
    Strings Names = {"clangxx" + Version};
    append_range(Names, standardLibraryFor(Part.Version.getMajor()));
    return Names;
  }
  if (Part.What == Kind::Gcc)
    return {"gxx" + Version};
  // cuda-nvcc would bring a gcc of its own. clang's headers include cuRAND's.
  Strings Names = {"cuda-version" + Version, "cuda-nvcc-impl",
                   "cuda-nvcc-tools",        "cuda-cccl",
                   "cuda-cudart-dev",        "cuda-cudart-static",
                   "libcurand-dev"};
  if (Part.HasLibraries)
    append_range(Names, Strings{"cuda-libraries-dev", "cuda-nvtx-dev"});
  return Names;
}

std::string pipPackages(const DepotPart &Part) {
  std::vector<StringRef> Extras = {"nvcc", "cudart", "cccl", "curand"};
  if (Part.HasLibraries)
    Extras.insert(Extras.end(), {"cublas", "cufft", "cusolver", "cusparse",
                                 "npp", "nvjpeg", "nvrtc", "nvtx"});
  return pipRequirement(Part.Version, Extras);
}

Error run(const Strings &Command, const DepotPart &Part) {
  StringRef Program = sys::path::filename(Command.front());
  errs() << "cuport: installing " << Part.name() << " in " << Part.folder()
         << ", with " << Program << '\n';
  RunOptions Options;
  Options.Log = Part.folder() + "/install.log";
  // pip refuses --target beside these settings.
  Options.Variables = {"PIP_USER=0", "PIP_REQUIRE_VIRTUALENV=0",
                       "CONDA_REGISTER_ENVS=false"};
  Exit End = runProgram(Command, Options);
  if (End.Status == 0)
    return Error::success();
  constexpr size_t ShownLines = 20;
  std::string Log = expectedToOptional(readFile(Options.Log)).value_or("");
  SmallVector<StringRef> Lines;
  StringRef(Log).split(Lines, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  std::string Message = Part.name() + " was not installed: " + Program.str() +
                        " " + (End.Status ? "failed" : End.Fate);
  for (StringRef Line : ArrayRef(Lines).take_back(End.Status ? ShownLines : 0))
    Message += "\n  " + Line.str();
  return failure(Message);
}

/// Links the folder of \p Part to what its packages hold. For a toolkit, that
/// gives the layout that clang and most builds expect.
Error layOut(const DepotPart &Part, const std::string &Prefix) {
  std::string Folder = Part.folder();
  std::vector<std::pair<std::string, std::string>> Links = {
      {Folder + "/bin", Prefix + "/bin"}};
  if (Part.isToolkit()) {
    std::optional<Toolkit> Kit = toolkitAt(Prefix);
    if (!Kit)
      return Error::success();
    if (Part.What == Kind::Headers)
      Links = {{Folder + "/nvidia", Prefix + "/nvidia"}};
    else
      Links = {{Folder + "/bin", Kit->Root + "/bin"},
               {Folder + "/nvvm", Kit->Root + "/nvvm"},
               {Folder + "/include", Kit->headers()},
               {Folder + "/lib64", Kit->LibraryDir}};
    // pip's nvcc looks for a folder that its packages do not have.
    if (Part.What == Kind::Nvcc && isFromPip(*Kit))
      Links.emplace_back(Kit->Root + "/lib64", Kit->LibraryDir);
  }
  for (const auto &[Link, Target] : Links)
    if (sys::fs::exists(Target) && !sys::fs::exists(Link))
      if (std::error_code Code = sys::fs::create_link(Target, Link))
        return createFileError(Link, Code);
  return Error::success();
}

bool isInPlace(const DepotPart &Part) {
  if (Part.isToolkit()) {
    std::optional<Toolkit> Kit = toolkitAt(Part.folder());
    return Kit && Kit->Version == Part.Version &&
           (Part.What == Kind::Headers || !Kit->Nvcc.empty());
  }
  std::optional<HostCompiler> Compiler = identifyCompiler(findProgram(
      Part.folder() + (Part.What == Kind::Gcc ? "/bin/g++" : "/bin/clang++")));
  return Compiler && Compiler->Major == Part.Version.getMajor();
}

} // namespace

Installer::Installer()
    // In a shell that they have set up, these are functions and not on PATH.
    : Conda(firstProgram({"micromamba", "mamba", environment("MAMBA_EXE"),
                          "conda", environment("CONDA_EXE")})) {
  std::string Program =
      firstProgram({ownEnvironment() + "/bin/pip", "pip3", "pip", "uv"});
  if (!Program.empty())
    Pip = {Program};
  if (sys::path::filename(Program) == "uv")
    Pip.emplace_back("pip");
}

Error Installer::require(const DepotPart &Part) const {
  bool PipHasIt = Part.What == Kind::Headers ||
                  (Part.What == Kind::Nvcc && Part.Version.getMajor() >= 13);
  if (hasConda() || (PipHasIt && !Pip.empty()))
    return Error::success();
  std::string Need = "installing " + Part.name() + " takes " +
                     (PipHasIt ? "pip, uv, " : "") +
                     "micromamba, mamba or conda, and none is on PATH";
  if (!PipHasIt && Part.isToolkit())
    Need += "; pip has its headers, which are enough for check and fix: "
            "cuport toolchain install cuda" +
            Part.Version.getAsString();
  return failure(Need);
}

Error Installer::fill(const DepotPart &Part) const {
  std::string Prefix = Part.folder() + "/packages";
  Strings Command;
  if (hasConda()) {
    Command = {Conda, "create",     "-y", "-p", Prefix, "--override-channels",
               "-c",  "conda-forge"};
    append_range(Command, condaPackages(Part));
  } else {
    Command = Pip;
    append_range(Command,
                 Strings{"install", "--target", Prefix, pipPackages(Part)});
  }
  if (Error Failed = run(Command, Part))
    return Failed;
  if (Error Failed = layOut(Part, Prefix))
    return Failed;
  if (!isInPlace(Part))
    return failure(Part.name() + " was not installed: " +
                   sys::path::filename(Command.front()) +
                   " ended well, but its packages do not hold it");
  return Error::success();
}

} // namespace cuport

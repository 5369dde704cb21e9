#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Doctor/Rules.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

/// Adds an error whose remedy is the flags that lead clang to \p Kit.
void pointTo(const Toolkit *Kit, const std::string &Cause, Diagnoses &Out,
             Severity Level = Severity::Error) {
  if (!Kit) {
    Out.emplace_back(
        Level, DoctorRule::CudaPath, Cause,
        "install a CUDA toolkit that this clang supports, and name "
        "it with --cuda-path");
    return;
  }
  Expected<Words> Flags = Kit->clangFlags();
  if (!Flags) {
    Out.emplace_back(Level, DoctorRule::CudaPath, Cause,
                     toString(Flags.takeError()));
    return;
  }
  Out.emplace_back(Level, DoctorRule::CudaPath, Cause,
                   "use " + shellText(*Flags) +
                       (Kit->nativeCudaPath()
                            ? ""
                            : ", a folder of links to the toolkit's parts"),
                   *Flags);
}

const Toolkit *usableToolkit(const Machine &Here, const HostCompiler &Clang) {
  auto Kit = find_if(Here.Toolkits, [&](const Toolkit &Candidate) {
    return !Candidate.LibdeviceDir.empty() &&
           oldestClangFor(Candidate.Version) <= Clang.Major;
  });
  return Kit == Here.Toolkits.end() ? nullptr : &*Kit;
}

bool namesFolder(const Description &Command, StringRef Folder) {
  return any_of(Command.Preprocessor, [&](const PreprocessorOption &Option) {
    return Option.namesFolder() && Option.Name != "-idirafter" &&
           realPath(Option.Value) == Folder;
  });
}

/// clang looks for ptxas and fatbinary in -B, the toolkit's bin, and PATH.
void judgeTools(const Subject &Build, StringRef Installation, Diagnoses &Out) {
  const Toolkit &Kit = *Build.Kit;
  if (sys::fs::exists(Installation + "/bin/fatbinary") || Build.has("-S") ||
      Build.has("-fsyntax-only") || Build.has("--cuda-host-only") ||
      any_of(Build.Command.DriverFlags,
             [](StringRef Flag) { return Flag.starts_with("-B"); }))
    return;
  std::string OnPath = findProgram("fatbinary");
  StringRef Folder = sys::path::parent_path(OnPath);
  if (!OnPath.empty() && realPath(Folder) == Kit.ToolDir)
    return;
  std::optional<Toolkit> Other =
      OnPath.empty() ? std::nullopt : toolkitAt(sys::path::parent_path(Folder));
  // An older ptxas refuses newer PTX, and CUDA 13's fatbinary the options of an
  // older clang.
  bool Breaks = OnPath.empty() ||
                (Other && (Other->Version < Kit.Version ||
                           Build.Host->Major < oldestClangFor(Other->Version)));
  pointTo(
      Kit.ToolDir.empty() ? nullptr : &Kit,
      formatv("{0}/bin lacks ptxas and fatbinary, so clang {1}", Installation,
              OnPath.empty() ? "finds none" : "runs those in " + Folder.str()),
      Out, errorIf(Breaks));
}

/// clang searches the system's folders before the toolkit's.
void judgeShadowing(const Subject &Build, Machine &Here, Diagnoses &Out) {
  const Toolkit &Kit = *Build.Kit;
  std::string Header =
      Here.Ask.facts(*Build.Host, Build.Command).findHeader("cuda_runtime.h");
  if (Header.empty() || namesFolder(Build.Command, Kit.headers()) ||
      sys::fs::equivalent(Header, Kit.headers() + "/cuda_runtime.h"))
    return;
  Words Flags = {"-isystem", Kit.headers()};
  Out.emplace_back(Severity::Note, DoctorRule::ShadowedToolkit,
                   formatv("clang reads another toolkit's headers from {0} "
                           "before those of CUDA {1}",
                           sys::path::parent_path(Header),
                           Kit.Version.getAsString()),
                   "add " + shellText(Flags), Flags);
}

/// A distribution's /usr/lib/cuda leaves the headers in /usr/include.
std::optional<Toolkit> toolkitOnSearchPath(const Subject &Build,
                                           Machine &Here) {
  std::string Header =
      Here.Ask.facts(*Build.Host, Build.Command).findHeader("cuda_runtime.h");
  for (const Toolkit &Kit : Here.Toolkits)
    if (sys::fs::equivalent(Header, Kit.headers() + "/cuda_runtime.h"))
      return Kit;
  return std::nullopt;
}

} // namespace

void judgeCudaPath(Subject &Build, Machine &Here, Diagnoses &Out) {
  if (!Build.isClangCuda() || Build.has("-nocudainc") || Build.has("-nogpuinc"))
    return;
  const std::string &Named = Build.Command.CudaPath;
  ClangCudaFacts Facts = Here.Ask.cudaFacts(*Build.Host, Build.Command);
  const std::string &Folder = Named.empty() ? Facts.Installation : Named;
  const Toolkit *Usable = usableToolkit(Here, *Build.Host);
  constexpr const char *Symptom =
      " (\"cannot find CUDA installation\", \"cannot find libdevice\")";

  Build.Kit = Folder.empty() ? std::nullopt : toolkitAt(Folder);
  if (!Build.Kit && !Facts.Installation.empty()) {
    Build.Kit = toolkitOnSearchPath(Build, Here);
    if (Build.Kit)
      return;
  }
  if (!Build.Kit)
    return pointTo(Usable,
                   (Folder.empty()
                        ? "no CUDA toolkit is where clang looks for one"
                        : Folder + ", clang's CUDA path, holds no toolkit") +
                       Symptom,
                   Out);

  const Toolkit &Kit = *Build.Kit;
  if (Kit.LibdeviceDir.empty() && !Build.has("-nocudalib") &&
      !Build.has("-nogpulib")) {
    Out.emplace_back(Severity::Error, DoctorRule::CudaPath,
                     "the toolkit in " + Kit.Root + " lacks nvvm/libdevice" +
                         Symptom,
                     "install the package cuda-nvvm");
    return;
  }
  if (Facts.Installation.empty() ||
      !sys::fs::exists(Folder + "/include/cuda_runtime.h")) {
    bool IsConda = sys::fs::exists(Folder + "/conda-meta");
    return pointTo(
        &Kit,
        formatv("{0} is {1}, not laid out as clang's CUDA path must "
                "be{2}",
                Folder, IsConda ? "a conda prefix" : "part of a split toolkit",
                Symptom),
        Out);
  }
  judgeTools(Build, Folder, Out);
  judgeShadowing(Build, Here, Out);
  if (Facts.WarnsOfVersion && Build.failsOnWarning("unknown-cuda-version"))
    Out.emplace_back(
        Severity::Error, DoctorRule::UnknownCudaVersion,
        formatv("{0} warns that CUDA {1} is newer than it knows, and -Werror "
                "is on",
                compilerName(*Build.Host), Kit.Version.getAsString()),
        "add -Wno-unknown-cuda-version", Words{"-Wno-unknown-cuda-version"});
}

} // namespace cuport

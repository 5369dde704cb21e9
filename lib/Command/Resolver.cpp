#include "Command/Resolver.h"

#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Toolchain/InstallPlan.h"
#include "Toolchain/PipPackages.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

template <typename Value, typename Function>
const Value &remember(StringMap<Value> &Known, StringRef Key, Function Make) {
  auto Found = Known.find(Key);
  return Found != Known.end() ? Found->second
                              : Known.try_emplace(Key, Make()).first->second;
}

Resolver::ToolkitRef share(std::optional<Toolkit> Kit) {
  return Kit ? std::make_shared<Toolkit>(std::move(*Kit)) : nullptr;
}

bool isReadable(const Toolkit &Kit) {
  return oldestClangFor(Kit.Version) <= LLVM_VERSION_MAJOR;
}

/// What cuport's own clang needs to parse CUDA with \p Kit.
Expected<Words> flagsToParseWith(const Toolkit &Kit) {
  if (!isReadable(Kit))
    return failure(formatv(
        "this cuport is built on LLVM {0}, which cannot read CUDA {1}'s "
        "headers; build cuport with LLVM {2} or later, or use an older toolkit",
        LLVM_VERSION_MAJOR, Kit.Version.getAsString(),
        oldestClangFor(Kit.Version)));
  if (!Kit.hasHeader("crt/host_config.h"))
    return failure(
        isFromPip(Kit)
            ? pipShortfall(Kit)
            : "the toolkit in " + Kit.Root +
                  " lacks crt/host_config.h; install the compiler's headers "
                  "(the package cuda-crt or cuda-nvcc)");
  Expected<Words> Flags = Kit.clangFlags();
  if (!Flags)
    return Flags;
  // The rest is for generating code.
  Flags->resize(1);
  if (Kit.LibdeviceDir.empty())
    Flags->push_back("-nocudalib");
  if (!Kit.hasHeader(CurandHeader)) {
    Expected<std::string> StandIn = Kit.curandStandIn();
    if (!StandIn)
      return StandIn.takeError();
    Flags->insert(Flags->end(), {"-idirafter", *StandIn});
  }
  return Flags;
}

/// What \p Kit lacks that cuport can start without, or "".
std::string warningAbout(const Toolkit &Kit) {
  if (isFromPip(Kit))
    return pipShortfall(Kit);
  if (Kit.hasHeader(CurandHeader))
    return "";
  return formatv("the toolkit in {0} lacks {1}; cuport does without, but clang "
                 "needs it to compile (install libcurand-dev)",
                 Kit.Root, CurandHeader);
}

} // namespace

Expected<Entry> withToolkit(const Entry &File,
                            std::shared_ptr<const Toolkit> Kit) {
  // Its gaps would be taken for the release's.
  if (std::string Shortfall = pipShortfall(*Kit); !Shortfall.empty())
    return failure(Shortfall);
  Entry Result = File;
  Result.Command = File.forRelease(Kit->Version).Command;
  Result.Kit = std::move(Kit);
  if (File.IsCuda)
    if (Error Failed =
            flagsToParseWith(*Result.Kit).moveInto(Result.ToolkitFlags))
      return Failed;
  return Result;
}

Resolver::ToolkitRef Resolver::toolkitIn(const std::string &Folder) {
  return remember(ByFolder, Folder, [&] { return share(toolkitAt(Folder)); });
}

const std::string &Resolver::realFolder(const std::string &Folder) {
  return remember(RealFolders, Folder, [&] { return realPath(Folder); });
}

Resolver::ToolkitRef Resolver::namedToolkit(const Description &Command,
                                            StringRef Directory) {
  if (!Command.CudaPath.empty() && Command.Written != OptionStyle::Nvcc)
    if (ToolkitRef Kit = toolkitIn(Command.CudaPath))
      return Kit;
  // A wrapper of another name might do anything with nvcc's options.
  if (sys::path::filename(Command.Program).contains("nvcc")) {
    std::string Nvcc = findProgram(Command.Program, Directory);
    if (!Nvcc.empty())
      if (ToolkitRef Kit = remember(ByNvcc, Nvcc,
                                    [&] { return share(toolkitOfNvcc(Nvcc)); }))
        return Kit;
    // A build that was learned with headers alone names the nvcc they lack.
    if (StringRef Root = Command.Program;
        Nvcc.empty() && Root.consume_back("/bin/nvcc"))
      if (ToolkitRef Kit = toolkitIn(absolutePath(Root, Directory));
          Kit && Kit->Root == Root)
        return Kit;
  }
  for (const PreprocessorOption &Option : Command.Preprocessor) {
    if (!Option.namesFolder())
      continue;
    ToolkitRef Kit = remember(ByHeaders, Option.Value, [&]() -> ToolkitRef {
      if (!sys::fs::exists(Option.Value + "/cuda_runtime_api.h"))
        return nullptr;
      return toolkitIn(realPath(Option.Value + "/.."));
    });
    if (Kit)
      return Kit;
  }
  return nullptr;
}

std::optional<HostCompiler> Resolver::hostCompiler(const Description &Command,
                                                   StringRef Directory) {
  std::string Name = Command.Program;
  if (Command.Written == OptionStyle::Nvcc) {
    Name = Command.HostProgram.empty() ? "gcc" : Command.HostProgram;
    if (StringRef(Name).contains('/') && sys::fs::is_directory(Name))
      Name += "/gcc";
  }
  if (StringRef(Name).contains('/'))
    Name = absolutePath(Name, Directory);
  return remember(Compilers, Name, [&]() -> std::optional<HostCompiler> {
    // Only what is named like a compiler is ever run.
    StringRef Base = sys::path::filename(Name);
    bool IsCompiler = Base.contains("clang") || Base.contains("++") ||
                      Base.starts_with("gcc") || Base.contains("-gcc") ||
                      Base == "cc" || Base.ends_with("-cc");
    return identifyCompiler(IsCompiler ? findProgram(Name) : "");
  });
}

Expected<Resolver::ToolkitRef> Resolver::defaultToolkit() {
  if (Default)
    return *Default;
  // The search starts processes, which the usual case can do without.
  const char *Home = std::getenv("CUDA_HOME");
  if (ToolkitRef Kit =
          Home && *Home && Named.empty() ? toolkitIn(Home) : nullptr;
      Kit && isReadable(*Kit))
    return *(Default = Kit);

  Expected<std::vector<Toolkit>> Found = findToolkits(Named);
  if (!Found)
    return Found.takeError();
  auto Best = find_if(*Found, isReadable);
  Default = Found->empty()
                ? nullptr
                : share(Best == Found->end() ? Found->front() : *Best);
  return *Default;
}

Error Resolver::prepareForCuda(Entry &File, Words &Warnings) {
  const Toolkit &Kit = *File.Kit;
  if (!FlagsByToolkit.contains(Kit.headers())) {
    Expected<Words> Flags = flagsToParseWith(Kit);
    if (!Flags)
      return Flags.takeError();
    FlagsByToolkit[Kit.headers()] = std::move(*Flags);
  }
  File.ToolkitFlags = FlagsByToolkit[Kit.headers()];
  const std::string &Warning = remember(WarningByToolkit, Kit.headers(),
                                        [&] { return warningAbout(Kit); });
  if (!Warning.empty())
    Warnings.push_back(Warning);

  unsigned Clang = File.Host && File.Host->IsClang ? File.Host->Major : 0;
  if (File.Command.Written != OptionStyle::Clang)
    File.Own = Toolchain{Driver::Nvcc, Kit.Version, Clang};
  else
    File.Own = Toolchain{Driver::Clang, Kit.Version,
                         Clang ? Clang : LLVM_VERSION_MAJOR};
  return Error::success();
}

Expected<Entry> Resolver::resolve(Description Command, StringRef File,
                                  StringRef Directory, Words &Warnings) {
  Entry Result;
  Result.File = File.str();
  Result.Directory = Directory.str();
  Result.IsCuda = Command.Source == Language::Cuda;
  Result.Host = hostCompiler(Command, Directory);
  Result.Kit = namedToolkit(Command, Directory);

  if (!Result.Kit && (Result.IsCuda || Command.Written == OptionStyle::Nvcc)) {
    Expected<ToolkitRef> Kit = defaultToolkit();
    if (!Kit)
      return Kit.takeError();
    Result.Kit = *Kit;
    std::string Lost;
    if (!Command.CudaPath.empty())
      Lost = "--cuda-path=" + Command.CudaPath + " holds no CUDA toolkit";
    else if (Command.Written == OptionStyle::Nvcc && !Command.Program.empty())
      Lost = Command.Program + (findProgram(Command.Program, Directory).empty()
                                    ? " does not exist"
                                    : " does not tell where its toolkit is");
    if (!Result.Kit && Result.IsCuda)
      return failure((Lost.empty() ? "" : Lost + ", and ") +
                     "no CUDA toolkit was found; " + howToGetToolkit());
    if (Result.Kit && !Lost.empty())
      Warnings.push_back(Lost + "; using CUDA " +
                         Result.Kit->Version.getAsString() + " in " +
                         Result.Kit->Root);
  }

  // The toolkit's folders come back as system folders, of whichever toolkit
  // the file is then compiled with.
  if (Result.Kit) {
    const Toolkit &Kit = *Result.Kit;
    size_t Before = Command.Preprocessor.size();
    erase_if(Command.Preprocessor, [&](const PreprocessorOption &Option) {
      return Option.namesFolder() &&
             is_contained(Kit.IncludeDirs, realFolder(Option.Value));
    });
    // Some conda prefixes keep other libraries' headers beside the toolkit's.
    if (Command.Preprocessor.size() != Before &&
        sys::fs::exists(Kit.headers() + "/../conda-meta"))
      Command.Preprocessor.push_back({"-idirafter", Kit.headers()});
  }
  for (const std::string &Option : Command.Unknown)
    Warnings.push_back("ignoring the unknown option '" + Option + "'");
  Result.Command = std::move(Command);
  if (Result.IsCuda)
    if (Error Failed = prepareForCuda(Result, Warnings))
      return Failed;
  return Result;
}

} // namespace cuport

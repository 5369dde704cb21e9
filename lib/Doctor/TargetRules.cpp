#include "Doctor/TargetRules.h"

#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Command/AllArguments.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {
namespace {

bool defines(const Description &Command, StringRef Prefix) {
  return any_of(Command.Preprocessor, [&](const PreprocessorOption &Option) {
    return Option.Name == "-D" && StringRef(Option.Value).starts_with(Prefix);
  });
}

bool isCcclHeader(StringRef Name) {
  return Name.starts_with("thrust/") || Name.starts_with("cub/") ||
         Name.starts_with("cuda/");
}

bool namesCcclFolder(const Description &Command) {
  return any_of(allArguments(Command.Arguments), [](const Argument *Option) {
    return any_of(Option->Preprocessor, [](const PreprocessorOption &Each) {
      return Each.namesFolder() &&
             StringRef(Each.Value).rtrim('/').ends_with("/cccl");
    });
  });
}

} // namespace

bool isBeforeCxx17(StringRef Standard) {
  return is_contained({"98", "03", "0x", "11", "1y", "14"},
                      Standard.split("++").second);
}

std::optional<CommandFault> architectureFault(Architecture Arch,
                                              const Toolchain &Chain) {
  CommandFault Fault{DoctorRule::Architecture, Arch.name(), "", ""};
  VersionTuple First = firstToolkitFor(Arch);
  if (isDropped(Arch, Chain.Cuda)) {
    unsigned Major = isDropped(Arch, VersionTuple(12, 0)) ? 12 : 13;
    Fault.Cause = formatv("CUDA {0} has dropped {1}", Major, Arch.name());
    Fault.Remedy =
        formatv("with CUDA {0}, leave it out or name {1} in its place", Major,
                Major == 12          ? "sm_50 (for CUDA 13, sm_75)"
                : Arch.Number == 101 ? "sm_110"
                                     : "sm_75");
    return Fault;
  }
  Fault.IsTooNew = true;
  Fault.Remedy = "name it only for the toolchains that have it";
  if (Chain.Cuda < First)
    Fault.Cause =
        formatv("{0} needs CUDA {1}", Arch.name(), First.getAsString());
  // The table cannot speak for a clang that is newer than cuport's own.
  else if (Chain.Compiler == Driver::Clang &&
           Chain.Clang <= LLVM_VERSION_MAJOR && !First.empty() &&
           !compilesFor(Chain, Arch))
    Fault.Cause = "clang cannot compile for " + Arch.name();
  else
    return std::nullopt;
  return Fault;
}

CommandFaults optionFaults(const Description &Command, const Toolchain &Chain) {
  CommandFaults Faults;
  if (Chain.Compiler != Driver::Nvcc)
    return Faults;
  if (Chain.Cuda <= VersionTuple(13, 0) &&
      is_contained({"23", "2b", "26", "2c"},
                   StringRef(Command.Standard).split("++").second))
    Faults.push_back({DoctorRule::LanguageStandard, Command.Standard,
                      "nvcc has no -std=" + Command.Standard,
                      "use -std=c++20"});
  if (Command.Written != OptionStyle::Nvcc)
    return Faults;
  for (const Argument *Option : allArguments(Command.Arguments)) {
    if (!Option->Nvcc)
      continue;
    std::string Name =
        StringRef(Option->Spelling.front()).split('=').first.str();
    NvccReleases Known = releasesOf(*Option->Nvcc);
    if (Chain.Cuda <= Known.LastWithout)
      Faults.push_back({DoctorRule::UnknownOption, Name,
                        formatv("nvcc {0} does not have {1} yet",
                                Known.LastWithout.getAsString(), Name),
                        "give it only to the releases that have it",
                        /*IsTooNew=*/true});
    else if (!Known.Removed.empty() && Chain.Cuda >= Known.Removed &&
             Name != "-r")
      Faults.push_back({DoctorRule::UnknownOption, Name,
                        formatv("nvcc {0} no longer has {1}",
                                Known.Removed.getAsString(), Name),
                        "use -r"});
  }
  return Faults;
}

CommandFaults libraryFaults(ArrayRef<std::string> Link, VersionTuple Cuda) {
  if (Cuda < VersionTuple(12, 9) ||
      none_of(
          Link,
          [](StringRef Word) {
            return Word == "-lnvToolsExt" || Word == "nvToolsExt" ||
                   sys::path::filename(Word).starts_with("libnvToolsExt.so");
          }))
    return {};
  return {{DoctorRule::RemovedLibrary, "nvToolsExt",
           "the library nvToolsExt is gone since CUDA 12.9",
           "include <nvtx3/nvToolsExt.h>, and link -ldl in its place"}};
}

// clang declares the functions for every GPU, so only generating code tells.
bool TargetRules::needsMoreThanSm52(const Entry &File) {
  static const Regex Named(
      "atomicAdd|atomic[A-Za-z]+_(block|system)|__dp[24]a");
  auto CommandFor = [&](unsigned Number) {
    Words Command = analysisArguments(File, Side::Device, Architecture{Number});
    append_range(Command, Words{"-nocudalib", "-S", "-emit-llvm", "-o",
                                "/dev/null", File.File});
    return Command;
  };
  auto NamesOne = [](const std::string &Path) {
    return Named.match(expectedToOptional(readFile(Path)).value_or(""));
  };
  auto Passes = [](const OwnClangRun &Run) { return Run.Passed; };
  Words Old = CommandFor(52);
  auto [Result, IsNew] =
      Known.try_emplace(join(Old, StringRef("\0", 1)), false);
  if (IsNew &&
      any_of(Includes.scan(File.File, File.Command, File.Kit->headers()).Files,
             NamesOne))
    Result->second =
        !Clang.ask(Old, Passes) && Clang.ask(CommandFor(75), Passes);
  return Result->second;
}

bool TargetRules::readsCccl(const Entry &Given) {
  Entry File = Given;
  for (const Toolkit &Kit : Installed)
    if (File.Kit->Version.getMajor() < 13 && Kit.Version.getMajor() >= 13)
      File =
          expectedToOptional(withToolkit(File, std::make_shared<Toolkit>(Kit)))
              .value_or(File);
  Words Command = analysisArguments(File, Side::Host);
  if (File.IsCuda && File.Command.Written == OptionStyle::Nvcc)
    Command.emplace_back("-D__NVCC__");
  append_range(Command, Words{"-E", File.File});
  if (std::optional<bool> Answer = Clang.known(Command))
    return *Answer;

  // The text rules most files out. It cannot tell which branches count.
  if (none_of(Includes.scan(Given.File, Given.Command, Given.Kit->headers())
                  .External,
              [](StringRef Name) {
                return isCcclHeader(Name) ||
                       Name.starts_with("cooperative_groups");
              }))
    return false;
  return Clang.ask(Command, [&](const OwnClangRun &Run) {
    for (StringRef Name : Run.Files)
      for (const std::string &Folder : File.Kit->IncludeDirs)
        if (Name.starts_with(Folder) &&
            isCcclHeader(Name.drop_front(Folder.size()).ltrim('/')))
          return true;
    return false;
  });
}

bool TargetRules::usesCccl(const Entry &File) {
  std::string Key = File.File;
  for (const PreprocessorOption &Option : File.Command.Preprocessor)
    if (Option.Name == "-D")
      Key += Option.Value;
  auto [Result, IsNew] = Known.try_emplace(Key, false);
  if (IsNew)
    Result->second = readsCccl(File);
  return Result->second;
}

CommandFaults TargetRules::judge(const Entry &File, const Toolchain &Chain) {
  const Description &Command = File.Command;
  CommandFaults Faults;
  if (File.IsCuda) {
    Faults = optionFaults(Command, Chain);
    std::vector<Architecture> Built = Command.Architectures;
    // Machine code may be for a later GPU than the source is compiled for.
    for (StringRef Name : deviceCodeOf(Command))
      if (Architecture Arch = *Architecture::parse(Name);
          Arch.Number < 1000 && !is_contained(Built, Arch))
        Built.push_back(Arch);
    if (!Command.ChoosesArchitecture && !Command.Program.empty() &&
        Command.Written == OptionStyle::Clang &&
        Chain.Compiler == Driver::Clang)
      Built = {defaultArchitecture(Chain)};
    // What nvcc 12 builds today needs no look.
    if (!Command.ChoosesArchitecture && !Command.Program.empty() &&
        Command.Written == OptionStyle::Nvcc &&
        Chain.Compiler == Driver::Nvcc && Chain.Cuda.getMajor() < 13 &&
        File.Kit->Version.getMajor() >= 13 && needsMoreThanSm52(File))
      Faults.push_back({DoctorRule::Architecture, "the default",
                        "the code needs a later GPU than sm_52, which nvcc 12 "
                        "takes by default",
                        "add -arch=sm_75, which is nvcc 13's default"});
    for (Architecture Arch : Built)
      if (std::optional<CommandFault> Fault = architectureFault(Arch, Chain)) {
        if (!Command.ChoosesArchitecture) {
          Fault->Cause += ", which clang takes by default";
          Fault->Remedy = "add --cuda-gpu-arch=sm_75, or your GPU's";
        }
        Faults.push_back(std::move(*Fault));
      }
  }
  if (Chain.Cuda.getMajor() < 13 || !File.Kit)
    return Faults;

  if (isBeforeCxx17(Command.Standard) &&
      !defines(Command, "CCCL_IGNORE_DEPRECATED_CPP") && usesCccl(File))
    Faults.push_back({DoctorRule::LanguageStandard, Command.Standard,
                      "CUDA 13's Thrust, CUB and libcu++ need C++17, and the "
                      "build asks for " +
                          Command.Standard,
                      "use -std=c++17"});
  if (Command.Written != OptionStyle::Nvcc && !File.IsCuda &&
      !namesCcclFolder(Command) && usesCccl(File))
    Faults.push_back({DoctorRule::CcclPath, "cccl",
                      "CUDA 13 keeps Thrust, CUB and libcu++ in include/cccl, "
                      "where a plain C++ compiler does not look",
                      "add -I with that folder"});
  return Faults;
}

} // namespace cuport

#include "Command/Invocation.h"

#include "Basic/Paths.h"
#include "Command/Translate.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;

namespace cuport {
namespace {

Translation translationFor(const Entry &File, const InstalledToolchain &Chain) {
  OptionStyle From = File.Command.Written;
  bool ByNvcc = Chain.Id.Compiler == Driver::Nvcc &&
                (File.IsCuda || From == OptionStyle::Nvcc);
  bool IsClang = Chain.Host.IsClang;
  bool WasClang = File.Host ? File.Host->IsClang : From == OptionStyle::Clang;
  // A name such as c++ does not tell which compiler it is.
  if (From == OptionStyle::Gcc && WasClang)
    From = OptionStyle::Clang;
  OptionStyle To = ByNvcc    ? OptionStyle::Nvcc
                   : IsClang ? OptionStyle::Clang
                             : OptionStyle::Gcc;
  // Another maker's compiler takes gcc's options, and some of its own.
  bool IsKnown = File.Host || From != OptionStyle::Gcc;
  return {From, To, IsClang ? Chain.Host.Major : 0,
          IsKnown && (From == To || WasClang == IsClang), File.IsCuda};
}

bool isPrecompiled(const PreprocessorOption &Option) {
  return Option.Name == "-include" && sys::fs::exists(Option.Value + ".gch");
}

/// Writes one entry's command for one toolchain.
class CommandWriter {
public:
  CommandWriter(const Entry &File, const InstalledToolchain &Chain,
                std::optional<Architecture> PtxFor)
      : File(File), Own(File.Command), Chain(Chain), PtxFor(PtxFor),
        Way(translationFor(File, Chain)) {}

  Expected<Invocation> write(StringRef Output);
  Expected<Words> writeOptions();

private:
  bool byNvcc() const { return Way.To == OptionStyle::Nvcc; }
  bool isTranslated() const { return Way.From != Way.To; }
  bool leavesNvcc() const { return Way.From == OptionStyle::Nvcc && !byNvcc(); }
  bool keepsToolkit() const;
  bool keepsHost() const;
  bool isOwnWords(const Argument &Option) const;
  bool needsNoChange(const Argument &Option) const;
  std::optional<PreprocessorOption>
  relocated(const PreprocessorOption &Option) const;

  Error addProgram();
  Error addOptions(bool WithArchitectures);
  void add(const Words &Flags) { append_range(Out.Command, Flags); }
  void addArgument(const Argument &Option);
  bool addTranslation(const Argument &Option);
  void addArchitectures();
  void addDefaultsOfOwnCompiler();
  Error addToolkit();
  void addAction();

  const Entry &File;
  const Description &Own;
  const InstalledToolchain &Chain;
  const std::optional<Architecture> PtxFor;
  const Translation Way;
  const bool HasFolder = sys::fs::is_directory(Own.Directory);
  Invocation Out;
  /// The folders that took the place of the own toolkit's.
  std::set<std::string> NewFolders;
  bool LacksAction = Own.Makes == Product::Program;
};

bool CommandWriter::keepsToolkit() const {
  if (!File.Kit)
    return true;
  // Unless it is told, clang looks for a toolkit in places of its own.
  bool IsChosen = byNvcc() || !File.IsCuda ||
                  (!Own.CudaPath.empty() &&
                   isUnder(File.Kit->headers(), realPath(Own.CudaPath)));
  return IsChosen && File.Kit->headers() == Chain.Kit.headers();
}

/// Every gcc has one name among the toolchains, so the command's own counts.
bool CommandWriter::keepsHost() const {
  if (isTranslated() || !File.Host || File.Host->IsClang != Chain.Host.IsClang)
    return false;
  if (Chain.Host.IsClang)
    return File.Host->Major == Chain.Host.Major;
  return !byNvcc() || !Own.HostProgram.empty() ||
         (!Own.Program.empty() && keepsToolkit());
}

bool CommandWriter::isOwnWords(const Argument &Option) const {
  if (isTranslated() || !Way.KeepsHostKind || Option.IsAdded ||
      Option.For == Recipient::HostOfNvcc)
    return false;
  // A wrapper sorts out the options that nvcc itself would refuse.
  return !byNvcc() || Option.Nvcc || sys::path::filename(Own.Program) == "nvcc";
}

bool CommandWriter::needsNoChange(const Argument &Option) const {
  switch (Option.Role) {
  case Purpose::Input:
  case Purpose::Output:
    return false;
  case Purpose::Link:
    return Own.Makes != Product::Program;
  case Purpose::Action:
  case Purpose::Architecture:
    return !PtxFor;
  case Purpose::HostCompiler:
    return keepsHost();
  case Purpose::Toolkit:
    return keepsToolkit();
  case Purpose::Container:
    return HasFolder && all_of(Option.Parts, [&](const Argument &Part) {
             return needsNoChange(Part);
           });
  default:
    return all_of(Option.Preprocessor, [&](const PreprocessorOption &Each) {
      return HasFolder && relocated(Each) == Each;
    });
  }
}

/// \p Option, with the target's toolkit in place of the command's.
std::optional<PreprocessorOption>
CommandWriter::relocated(const PreprocessorOption &Option) const {
  if (!Option.namesFolder())
    return Option;
  std::string Folder = realPath(Option.Value);
  bool IsHeaders = File.Kit && Folder == File.Kit->headers();
  bool IsCccl = File.Kit && Folder == File.Kit->headers() + "/cccl";
  bool IsToolkits =
      IsCccl || (File.Kit && is_contained(File.Kit->IncludeDirs, Folder));
  // They come back as system folders, whose warnings clang keeps to itself.
  if (IsToolkits && leavesNvcc())
    return std::nullopt;
  if (IsToolkits && !keepsToolkit()) {
    // Naming it would put it before the C++ library, and break #include_next.
    if (!(IsHeaders || IsCccl) || Chain.Kit.headers() == "/usr/include")
      return std::nullopt;
    return {{Option.Name, Chain.Kit.headers() + (IsCccl ? "/cccl" : "")}};
  }
  // With the build folder gone, a path that leads through it leads nowhere.
  return HasFolder ? Option : PreprocessorOption{Option.Name, Folder};
}

Error CommandWriter::addProgram() {
  const HostCompiler &Host = keepsHost() ? *File.Host : Chain.Host;
  if (byNvcc()) {
    add({Chain.Kit.Nvcc});
    if (!keepsHost())
      add({"-ccbin", Host.Path});
    return Error::success();
  }
  add({Own.Source == Language::C && !keepsHost() ? Host.cCompiler()
                                                 : Host.Path});
  if (Out.Command.front().empty())
    return failure("there is no C compiler beside " + Host.Path);
  return Error::success();
}

bool CommandWriter::addTranslation(const Argument &Option) {
  std::optional<Words> Flags = translateOption(Option, Way);
  if (Flags)
    add(*Flags);
  else
    Out.Untranslated.push_back(join(Option.Spelling, " "));
  return Flags.has_value();
}

void CommandWriter::addArgument(const Argument &Option) {
  if (isOwnWords(Option) && needsNoChange(Option))
    return add(Option.Spelling);
  for (const PreprocessorOption &Each : Option.Preprocessor)
    if (std::optional<PreprocessorOption> Moved = relocated(Each)) {
      add(preprocessorFlags(*Moved, Way.To));
      NewFolders.insert(Moved->Value);
    }
  switch (Option.Role) {
  case Purpose::Container:
    for (const Argument &Part : Option.Parts)
      addArgument(Part);
    break;
  case Purpose::Action:
    // nvcc has one option for what clang says with two.
    if (PtxFor || (byNvcc() && !Option.Nvcc) || !addTranslation(Option))
      LacksAction = true;
    break;
  case Purpose::Architecture:
  case Purpose::DeviceMath:
    // In a translation they are taken together, for each bears on the others.
    if (!isTranslated() && needsNoChange(Option))
      addTranslation(Option);
    break;
  case Purpose::HostCompiler:
  case Purpose::Toolkit:
    if (!isTranslated() && byNvcc() == (Option.Nvcc != nullptr) &&
        needsNoChange(Option))
      add(Option.Spelling);
    break;
  case Purpose::HostMath:
  case Purpose::Other:
    addTranslation(Option);
    break;
  default:
    break;
  }
}

void CommandWriter::addArchitectures() {
  // nvcc takes its default on a machine with no GPU, where clang gives up.
  if (Own.ArchitectureGroup == "native") {
    if (byNvcc() || sys::fs::exists("/dev/nvidiactl"))
      return add({byNvcc() ? "-arch=native" : "--offload-arch=native"});
    Out.Untranslated.emplace_back("-arch=native");
  }
  if (!byNvcc() || Own.ChoosesArchitecture)
    add(architectureFlags(architecturesFor(Own, Chain.Id), Way.To));
}

/// Asks for what the command's own compiler does unasked.
void CommandWriter::addDefaultsOfOwnCompiler() {
  if (byNvcc()) {
    add(nvccMathFlags(Own.Math));
    if (Way.From == OptionStyle::Clang)
      add({"--expt-relaxed-constexpr", "--extended-lambda"});
    return;
  }
  add(clangMathFlags(Own, Way.Clang));
  add({"-Xarch_device", Own.DeviceDebug ? "-O0" : "-O3"});
  if (Own.Standard.empty())
    add({"-std=gnu++17"});
}

Error CommandWriter::addToolkit() {
  bool IsNewCompiler = leavesNvcc() || (isTranslated() && File.IsCuda);
  if (!File.Kit || (keepsToolkit() && !IsNewCompiler))
    return Error::success();
  if (File.IsCuda && !byNvcc()) {
    Expected<Words> Flags = Chain.Kit.clangFlags();
    if (!Flags)
      return Flags.takeError();
    add(*Flags);
  }
  for (const std::string &Folder : Chain.Kit.IncludeDirs)
    if (!byNvcc() && Folder != "/usr/include" && !NewFolders.count(Folder))
      add({"-isystem", Folder});
  // The libraries that share a conda prefix with the own toolkit are needed.
  PreprocessorOption Prefix{"-idirafter", File.Kit->headers()};
  if (is_contained(Own.Preprocessor, Prefix))
    add(preprocessorFlags(Prefix, Way.To));
  return Error::success();
}

void CommandWriter::addAction() {
  if (PtxFor) {
    add(architectureFlags(*PtxFor, Way.To));
    if (Own.Relocatable)
      add({"-fgpu-rdc"});
    return add({"--cuda-device-only", "-S", "-Qunused-arguments"});
  }
  if (!LacksAction)
    return;
  bool HasOneArchitecture = Own.Architectures.size() < 2;
  if (byNvcc() && Own.Makes == Product::Preprocessed)
    add({"-E"});
  else if (byNvcc() && Own.Makes == Product::Ptx && HasOneArchitecture)
    add({"-ptx"});
  else if (byNvcc() && Own.Makes == Product::Cubin && HasOneArchitecture)
    add({"-cubin"});
  else
    add({"-c"});
  if (byNvcc() && Own.Makes > Product::Object && Out.Command.back() == "-c")
    for (const Argument &Option : Own.Arguments)
      if (Option.Role == Purpose::Action && Option.Spelling != Words{"-c"})
        Out.Untranslated.push_back(join(Option.Spelling, " "));
}

Error CommandWriter::addOptions(bool WithArchitectures) {
  if (Error Failed = addProgram())
    return Failed;
  // The command's -Werror was not meant for what the translation brings.
  if (isTranslated() && Way.To == OptionStyle::Clang)
    add({"-Wno-unknown-cuda-version", "-Wno-unknown-warning-option",
         "-Qunused-arguments"});
  // gcc trusts a precompiled header however stale, but only as the first one.
  if (Way.To == OptionStyle::Gcc && any_of(Own.Preprocessor, isPrecompiled))
    add({"-include", "/dev/null"});
  bool NamesLanguage = false;
  for (const Argument &Option : Own.Arguments) {
    addArgument(Option);
    if (Option.Role == Purpose::Language)
      NamesLanguage = isOwnWords(Option);
  }
  if (isTranslated() && File.IsCuda) {
    if (WithArchitectures)
      addArchitectures();
    addDefaultsOfOwnCompiler();
  }
  if (Error Failed = addToolkit())
    return Failed;
  if (!NamesLanguage && languageOfName(File.File) != Own.Source)
    add(languageFlags(Own.Source, Way.To));
  return Error::success();
}

Expected<Words> CommandWriter::writeOptions() {
  if (Error Failed = addOptions(/*WithArchitectures=*/false))
    return Failed;
  return std::move(Out.Command);
}

Expected<Invocation> CommandWriter::write(StringRef Output) {
  Out.Variables = Own.Variables;
  if (Error Failed = addOptions(/*WithArchitectures=*/!PtxFor))
    return Failed;
  addAction();
  add({File.File, "-o", Output.str()});
  return std::move(Out);
}

} // namespace

Expected<Invocation> invocationFor(const Entry &File,
                                   const InstalledToolchain &Chain,
                                   StringRef Output) {
  return CommandWriter(File.forRelease(Chain.Id.Cuda), Chain, std::nullopt)
      .write(Output);
}

Expected<Invocation> ptxInvocationFor(const Entry &File,
                                      const InstalledToolchain &Chain,
                                      Architecture Arch, StringRef Output) {
  return CommandWriter(File.forRelease(Chain.Id.Cuda), Chain, Arch)
      .write(Output);
}

Expected<Words> optionsFor(const Entry &File, const InstalledToolchain &Chain) {
  return CommandWriter(File, Chain, std::nullopt).writeOptions();
}

} // namespace cuport

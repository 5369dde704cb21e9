#include "Command/Translate.h"

#include "Basic/Error.h"
#include "Toolchain/OpenMP.h"

#include "clang/Basic/Cuda.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

void add(Words &Command, std::initializer_list<std::string> More) {
  Command.insert(Command.end(), More);
}

bool isForNvcc(const Description &Command) {
  return Command.Written != Dialect::Clang;
}

/// The source's own options, then the toolkit's folders.
std::vector<PreprocessorOption> preprocessorOptions(const Description &Command,
                                                    const Toolkit *Kit) {
  std::vector<PreprocessorOption> Options = Command.Preprocessor;
  if (Command.PerThreadStream)
    Options.push_back({"-D", "CUDA_API_PER_THREAD_DEFAULT_STREAM=1"});
  if (Kit)
    for (const std::string &Folder : Kit->IncludeDirs)
      // Naming it would put it before the C++ library, and break #include_next.
      if (Folder != "/usr/include")
        Options.push_back({"-isystem", Folder});
  return Options;
}

/// What gcc and clang spell alike.
void addCommonFlags(Words &Out, const Description &Command,
                    const Toolkit *Kit) {
  const char *Language = Command.Source == Language::Cuda ? "cuda"
                         : Command.Source == Language::C  ? "c"
                                                          : "c++";
  add(Out, {"-x", Language});
  if (!Command.Standard.empty())
    Out.push_back("-std=" + Command.Standard);
  else if (Command.Source == Language::Cuda)
    Out.emplace_back("-std=gnu++17");
  if (!Command.Optimization.empty())
    Out.push_back("-O" + Command.Optimization);
  for (const auto &[Name, Value] : preprocessorOptions(Command, Kit))
    if (Name.size() == 2)
      Out.push_back(Name + Value);
    else
      add(Out, {Name, Value});
  append_range(Out, Command.HostFlags);
  if (Command.HostFastMath && Command.Source != Language::Cuda)
    Out.emplace_back("-ffast-math");
}

void addClangCudaFlags(Words &Out, const Description &Command,
                       Architecture Arch) {
  add(Out, {"--cuda-gpu-arch=" + Arch.name(), "-Wno-unknown-cuda-version"});
  // nvcc defines the macro, and libraries test it.
  if (Command.Relocatable)
    Out.emplace_back("-fgpu-rdc");
  if (Command.Relocatable && isForNvcc(Command))
    Out.emplace_back("-D__CUDACC_RDC__");
}

/// Tells the checks what the nvcc command allowed.
void addNvccMacros(Words &Out, const Description &Command) {
  std::map<std::string, std::string> Settings = Command.NvccSettings;
  if (Command.Relocatable)
    Settings["relocatable-device-code"];
  Out.emplace_back("-D__cuport_nvcc");
  for (std::string Name :
       {"expt-relaxed-constexpr", "extended-lambda",
        "static-global-template-stub", "relocatable-device-code",
        "device-entity-has-hidden-visibility"}) {
    auto Setting = Settings.find(Name);
    if (Setting == Settings.end())
      continue;
    std::replace(Name.begin(), Name.end(), '-', '_');
    Out.push_back("-D__cuport_nvcc_" + Name +
                  (Setting->second.empty() ? "" : "=" + Setting->second));
  }
}

/// nvcc knows neither the GNU dialects nor the drafts' names.
std::string nvccStandard(StringRef Standard) {
  StringRef Year = Standard.split("++").second;
  return ("c++" + StringSwitch<StringRef>(Year)
                      .Case("98", "03")
                      .Case("0x", "11")
                      .Case("1y", "14")
                      .Case("1z", "17")
                      .StartsWith("2", "20")
                      .Default(Year))
      .str();
}

/// Puts \p Escape before each of \p Special in \p Text.
std::string escaped(StringRef Text, StringRef Special,
                    StringRef Escape = "\\") {
  std::string Result;
  for (char C : Text) {
    if (Special.contains(C))
      Result += Escape;
    Result += C;
  }
  return Result;
}

// nvcc splits a value at commas, and then hands it to a shell: a macro or a
// path between double quotes, a host option bare.

std::string nvccMacro(StringRef Macro) {
  return escaped(escaped(Macro, "\\$`"), "\\,\"");
}

std::string nvccPath(StringRef Path) {
  std::string Result = escaped(Path, "\\$`");
  return Path.contains(',') ? '"' + Result + '"' : Result;
}

std::string nvccHostOption(StringRef Word) {
  std::string Quoted = Word.str();
  if (!all_of(Word, [](char C) {
        return isAlnum(C) || StringRef("+-./=_").contains(C);
      }))
    Quoted = "'" + escaped(Word, "'", R"('\')") + "'";
  return "-Xcompiler=" + escaped(Quoted, "\\,\"");
}

void addNvccSettings(Words &Out, const Description &Command,
                     VersionTuple Cuda) {
  std::map<std::string, std::string> Settings = Command.NvccSettings;
  Settings["allow-unsupported-compiler"];
  // clang allows both without being asked.
  if (!isForNvcc(Command))
    Settings.insert({{"expt-relaxed-constexpr", ""}, {"extended-lambda", ""}});
  if (Cuda < VersionTuple(12, 8)) {
    Settings.erase("static-global-template-stub");
    Settings.erase("device-entity-has-hidden-visibility");
  }
  for (const auto &[Name, Value] : Settings)
    Out.push_back("--" + Name + (Value.empty() ? "" : "=" + Value));
}

Words nvccCommand(const Description &Command, const InstalledToolchain &Chain) {
  Words Out = {Chain.Kit.Nvcc, "-ccbin", Chain.Host.Path, "-x", "cu"};
  Architecture Arch = chooseArchitecture(Command.Architectures, Chain.Id);
  add(Out, {"-arch=" + Arch.name(), "-Wno-deprecated-gpu-targets"});
  if (!Command.Standard.empty())
    Out.push_back("-std=" + nvccStandard(Command.Standard));

  Words Host = Command.HostFlags;
  append_range(Host,
               Chain.Host.IsClang ? Command.ClangFlags : Command.GccFlags);
  erase_if(Host, [](StringRef Flag) {
    return Flag.contains("cuda-") || Flag.contains("gpu-");
  });
  if (!Command.Optimization.empty())
    Host.push_back("-O" + Command.Optimization);
  if (Command.HostFastMath)
    Host.emplace_back("-ffast-math");
  for (const auto &[Name, Value] : preprocessorOptions(Command, nullptr))
    if (Name == "-D" || Name == "-U")
      Out.push_back(Name + nvccMacro(Value));
    else if (Name == "-I")
      Out.push_back(Name + nvccPath(Value));
    else if (Name == "-isystem" || Name == "-include")
      Out.push_back(Name + "=" + nvccPath(Value));
    else
      add(Host, {Name, Value});
  for (const std::string &Flag : Host)
    Out.push_back(nvccHostOption(Flag));

  if (Command.DeviceDebug)
    Out.emplace_back("-G");
  if (Command.Relocatable)
    Out.emplace_back("-rdc=true");
  append_range(Out, nvccMathFlags(Command.Math));
  addNvccSettings(Out, Command, Chain.Kit.Version);
  return Out;
}

Expected<Words> clangCommand(const Description &Command,
                             const InstalledToolchain &Chain) {
  Expected<Words> Out = Chain.Kit.clangFlags();
  if (!Out)
    return Out;
  Out->insert(Out->begin(), Chain.Host.Path);
  addCommonFlags(*Out, Command, &Chain.Kit);
  append_range(*Out, Command.ClangFlags);
  addClangCudaFlags(*Out, Command,
                    chooseArchitecture(Command.Architectures, Chain.Id));
  // nvcc optimises device code whatever -O says.
  if (isForNvcc(Command))
    add(*Out, {"-Xarch_device", Command.DeviceDebug ? "-O0" : "-O3"});
  if (Command.HostFastMath)
    add(*Out, {"-Xarch_host", "-ffast-math"});
  append_range(*Out, clangMathFlags(Command, Chain.Host.Major));
  return Out;
}

Expected<Words> plainCommand(const Entry &File,
                             const InstalledToolchain &Chain) {
  const Description &Command = File.Command;
  Words Out = {Command.Source == Language::C ? Chain.Host.cCompiler()
                                             : Chain.Host.Path};
  if (Out.front().empty())
    return failure("there is no C compiler beside " + Chain.Host.Path);
  addCommonFlags(Out, Command, File.Kit ? &Chain.Kit : nullptr);
  append_range(Out, Chain.Host.IsClang ? Command.ClangFlags : Command.GccFlags);
  return Out;
}

} // namespace

Words nvccMathFlags(const DeviceMath &Math) {
  Words Out;
  auto Set = [&](StringRef Name, bool Value, bool Default) {
    if (Value != Default)
      Out.push_back((Name + (Value ? "=true" : "=false")).str());
  };
  bool Fast = Math.FastIntrinsics;
  if (Fast)
    Out.emplace_back("--use_fast_math");
  Set("--ftz", Math.FlushToZero.value_or(false), Fast);
  Set("--prec-div", Math.PreciseDivision.value_or(true), !Fast);
  Set("--prec-sqrt", Math.PreciseSqrt.value_or(true), !Fast);
  Set("--fmad", Math.FuseMultiply.value_or(true), true);
  return Out;
}

Words clangMathFlags(const Description &Command, unsigned Major) {
  const DeviceMath &Math = Command.Math;
  Words Out;
  if (Math.FastIntrinsics)
    Out.emplace_back(Major >= 18 ? "-fgpu-approx-transcendentals"
                                 : "-fcuda-approx-transcendentals");
  if (Math.FlushToZero.value_or(false))
    Out.emplace_back("-fgpu-flush-denormals-to-zero");
  if (!Math.PreciseDivision.value_or(true))
    add(Out, {"-mllvm", Math.FastIntrinsics ? "-nvptx-prec-divf32=0"
                                            : "-nvptx-prec-divf32=1"});
  if (Math.PreciseSqrt.value_or(isForNvcc(Command)) && Major >= 21)
    add(Out, {"-mllvm", "-nvvm-reflect-add=__CUDA_PREC_SQRT=1"});
  if (!Math.FuseMultiply.value_or(true))
    add(Out, {"-Xarch_device", "-ffp-contract=off"});
  return Out;
}

Expected<Words> compileCommand(const Entry &File,
                               const InstalledToolchain &Chain, Product Kind,
                               StringRef Output) {
  bool ByNvcc = Chain.Id.Compiler == Driver::Nvcc;
  Expected<Words> Out = !File.IsCuda ? plainCommand(File, Chain)
                        : ByNvcc     ? nvccCommand(File.Command, Chain)
                                     : clangCommand(File.Command, Chain);
  if (!Out)
    return Out;
  if (Kind == Product::Object || !File.IsCuda)
    Out->emplace_back("-c");
  else if (ByNvcc)
    Out->emplace_back("-ptx");
  else
    add(*Out, {"--cuda-device-only", "-S"});
  add(*Out, {File.File, "-o", Output.str()});
  return Out;
}

Words editorArguments(const Entry &File, std::optional<Architecture> Arch) {
  const Description &Command = File.Command;
  bool IsC = Command.Source == Language::C;
  Words Out = {IsC ? CUPORT_LLVM_BIN "/clang" : CUPORT_LLVM_BIN "/clang++"};
  addCommonFlags(Out, Command, File.Kit.get());
  append_range(Out, Command.ClangFlags);
  if (!ownClangHasOpenMP()) {
    // Code that tests _OPENMP may need more than gcc's header offers clang.
    erase(Out, "-fopenmp");
    if (!folderWithGccOpenMP().empty())
      append_range(Out, Words{"-idirafter", folderWithGccOpenMP()});
  }
  // gcc only warns about these.
  if (IsC && Command.Written != Dialect::Clang)
    add(Out,
        {"-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
         "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types"});
  if (!File.IsCuda)
    return Out;

  append_range(Out, File.ToolkitFlags);
  Toolchain Parser{Driver::Clang, File.Kit->Version, LLVM_VERSION_MAJOR};
  Architecture Usual = chooseArchitecture(Command.Architectures, Parser);
  if (Arch &&
      clang::StringToOffloadArch(Arch->name()) == clang::OffloadArch::UNKNOWN)
    Arch = chooseArchitecture(*Arch, Parser);
  addClangCudaFlags(Out, Command, Arch.value_or(Usual));
  // Another toolkit's architecture still selects its branches.
  if (Arch && !(*Arch == chooseArchitecture(*Arch, Parser)))
    Out.emplace_back("--no-cuda-version-check");
  if (isForNvcc(Command))
    addNvccMacros(Out, Command);
  return Out;
}

Words analysisArguments(const Entry &File, Side Which,
                        std::optional<Architecture> Arch) {
  Words Out = editorArguments(File, Arch);
  Out.emplace_back("-w");
  if (File.IsCuda)
    Out.emplace_back(Which == Side::Host ? "--cuda-host-only"
                                         : "--cuda-device-only");
  return Out;
}

} // namespace cuport

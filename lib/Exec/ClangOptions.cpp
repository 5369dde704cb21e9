#include "Exec/ClangOptions.h"

#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Command/HostOptions.h"
#include "Command/Invocation.h"
#include "Command/Translate.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace cuport {
namespace {

/// \p Arguments, with what -Xcompiler holds in its place.
std::vector<Argument> singleOptions(ArrayRef<Argument> Arguments) {
  std::vector<Argument> Out;
  for (const Argument &Option : Arguments)
    if (Option.Role == Purpose::Container)
      append_range(Out, singleOptions(Option.Parts));
    else
      Out.push_back(Option);
  return Out;
}

/// Moves the values of clang's \p Option out of \p Flags.
Words takeValuesOf(StringRef Option, Words &Flags) {
  Words Values;
  for (auto Flag = Flags.begin();
       (Flag = std::find(Flag, Flags.end(), Option)) != Flags.end();) {
    Values.push_back(Flag[1]);
    Flag = Flags.erase(Flag, Flag + 2);
  }
  return Values;
}

class OptionSorter {
public:
  OptionSorter(const Substitute &Self, const Request &Asked, const Images &Code,
               Language Source)
      : Self(Self), Chain(Self.Chain), Asked(Asked), Code(Code), Source(Source),
        IsCuda(Source == Language::Cuda) {}

  Expected<ToolOptions> sort();

private:
  Error add(Argument Option);
  Error addNvccOption(const Argument &Option);
  Error addHostOption(const Argument &Option);
  Error leaveOut(const Argument &Option, bool ChangesMeaning) const;
  bool clangTakes(const Words &Spelling) const;
  bool translates(const Argument &Option) const;
  Expected<Words> commandFor(std::vector<Argument> Arguments) const;
  void addOpenMP();
  void addAbi();
  void addCudaSettings();
  void addToBoth(const Words &Flags) {
    append_range(Extra.Host, Flags);
    append_range(Extra.Device, Flags);
  }

  const Substitute &Self;
  const InstalledToolchain &Chain;
  const Request &Asked;
  const Images &Code;
  const Language Source;
  const bool IsCuda;
  /// What the option table translates, and what is added to that.
  std::vector<Argument> ForHost, ForDevice;
  ToolOptions Extra;
};

Error OptionSorter::leaveOut(const Argument &Option,
                             bool ChangesMeaning) const {
  std::string Text =
      "clang has no counterpart of '" + join(Option.Spelling, " ") + "'";
  if (ChangesMeaning)
    return failure(Text + ", and the result would not be the same without it");
  Self.Notes.warn(Text + "; it is left out");
  return Error::success();
}

bool OptionSorter::clangTakes(const Words &Spelling) const {
  Words Command = {Chain.Host.Path,
                   "-###",
                   "-c",
                   "-Werror=ignored-optimization-argument",
                   "-xc++",
                   "/dev/null"};
  append_range(Command, Spelling);
  return Self.Notes.remember(quoteShellWords(Command), [&] {
    ProgramOutput Answer = outputOf(Command);
    // Older releases exit with 0 from -### whatever they said.
    return Answer.Passed && !StringRef(Answer.Text).contains(" error: ");
  });
}

bool OptionSorter::translates(const Argument &Option) const {
  return translateOption(Option, {OptionStyle::Nvcc, OptionStyle::Clang,
                                  Chain.Host.Major, /*KeepsHostKind=*/false})
      .has_value();
}

Error OptionSorter::addNvccOption(const Argument &Option) {
  StringRef Name = Option.Nvcc->Long;
  if (clangCannotHonour(Option))
    return leaveOut(Option, /*ChangesMeaning=*/true);
  if (Option.Role == Purpose::Toolkit)
    return leaveOut(Option, /*ChangesMeaning=*/false);
  if (Option.Role != Purpose::Other || (Name == "std" && Source == Language::C))
    return Error::success();
  if (!translates(Option))
    return leaveOut(Option, /*ChangesMeaning=*/false);
  ForHost.push_back(Option);
  if (Name != "debug" && Name != "profile")
    ForDevice.push_back(Option);
  return Error::success();
}

/// nvcc gives these to the host compiler, which also preprocesses device code.
Error OptionSorter::addHostOption(const Argument &Option) {
  StringRef Name = Option.Spelling.front();
  if (Option.Role == Purpose::Link || Name == "-fopenmp" ||
      (Source == Language::C && StringRef(Option.Value).contains("++")))
    return Error::success();
  // The host's linker cannot read clang's bitcode.
  if (Name.starts_with("-flto") || Name == "-ffat-lto-objects")
    return leaveOut(Option, /*ChangesMeaning=*/false);
  bool ReachesDevice =
      !Option.Value.empty() || Name == "-w" || Name.starts_with("-Wno-") ||
      Name.starts_with("--sysroot") || Name.starts_with("--gcc-") ||
      Name.starts_with("-fdiagnostics-") || Name.contains("-prefix-map=") ||
      Name.starts_with("-fpack-struct") ||
      knowersOfLanguageFlag(Name) != KnownTo::Unknown;
  if (Option.Role != Purpose::Output && translates(Option)) {
    ForHost.push_back(Option);
    if (ReachesDevice)
      ForDevice.push_back(Option);
    return Error::success();
  }
  // clang is told to pass over the warnings that it lacks.
  bool IsWarning = Name.starts_with("-W") && !Name.contains(',');
  if (!IsWarning && (clangCannotHonour(Option) || !clangTakes(Option.Spelling)))
    return leaveOut(Option, clangCannotHonour(Option));
  append_range(Extra.Host, Option.Spelling);
  if (ReachesDevice)
    append_range(Extra.Device, Option.Spelling);
  return Error::success();
}

Error OptionSorter::add(Argument Option) {
  if (Option.Role == Purpose::Input || Option.Role == Purpose::Language)
    return Error::success();
  if (Option.Role != Purpose::Preprocessor)
    return Option.Nvcc ? addNvccOption(Option) : addHostOption(Option);
  // A path that was relative stays so: it ends up in __FILE__, and make knows
  // a generated header by it.
  for (PreprocessorOption &Each : Option.Preprocessor)
    if (Each.Name != "-D" && Each.Name != "-U" &&
        !StringRef(join(Option.Spelling, " ")).contains(Each.Value))
      Each.Value = relativePath(Each.Value, Asked.Command.Directory);
  ForHost.push_back(Option);
  ForDevice.push_back(Option);
  return Error::success();
}

Expected<Words>
OptionSorter::commandFor(std::vector<Argument> Arguments) const {
  Entry File;
  File.IsCuda = IsCuda;
  File.Kit = std::make_shared<Toolkit>(Chain.Kit);
  File.Command = Asked.Command;
  File.Command.Source = Source;
  File.Command.Arguments = std::move(Arguments);
  return optionsFor(File, Chain);
}

void OptionSorter::addOpenMP() {
  if (!Self.OpenMPHeaders.empty())
    addToBoth({"-idirafter", Self.OpenMPHeaders});
  if (!hasHostFlag(Asked, "-fopenmp"))
    return;
  // Version 4.5, which gcc claims. clang defines none for device code.
  constexpr const char *Macro = "-D_OPENMP=201511";
  Extra.Device.emplace_back(Macro);
  Extra.Host.emplace_back(Self.OpenMPLibrary.empty() ? Macro : "-fopenmp");
  if (Self.OpenMPLibrary.empty())
    Self.Notes.warn("clang " + Twine(Chain.Host.Major) +
                    " has no libomp, so the code of '-fopenmp' runs in one "
                    "thread; install libomp-" +
                    Twine(Chain.Host.Major) + "-dev");
}

/// The objects are linked with those of the build's own host compiler.
void OptionSorter::addAbi() {
  std::string Host = Asked.Command.HostProgram;
  if (Host.empty())
    Host = sys::Process::GetEnv("NVCC_CCBIN").value_or("");
  // Since 18, clang mangles templates such as those with enable_if unlike gcc.
  if (Chain.Host.Major >= 18 && !sys::path::filename(Host).contains("clang"))
    addToBoth({"-fclang-abi-compat=17"});
}

void OptionSorter::addCudaSettings() {
  const Description &Command = Asked.Command;
  // The new driver's objects need clang's own linker wrapper, not nvlink.
  addToBoth({"--no-offload-new-driver", "--no-cuda-version-check"});
  // Thrust and CUB put the list into their kernels' names, so each step needs
  // the whole of it.
  if (Chain.Host.Major >= 22)
    addToBoth(
        {"-U__CUDA_ARCH_LIST__", "-D__CUDA_ARCH_LIST__=" + Code.archList()});
  if (Command.Relocatable) {
    // Without the macro, the toolkit's headers define device-side cudaMalloc
    // and its like as stubs that fail.
    addToBoth({"-fgpu-rdc", "-D__CUDACC_RDC__"});
    Extra.Ptxas.emplace_back("--compile-only");
  }
  // The macro alone redirects the runtime's functions, but no launch. clang's
  // driver passes this option on only for HIP.
  if (Command.PerThreadStream)
    addToBoth({"-Xclang", "-fgpu-default-stream=per-thread"});
  append_range(Extra.Device, clangMathMacros(Command, Chain.Id));
  if (!Command.Math.FuseMultiply.value_or(true))
    Extra.Ptxas.emplace_back("--fmad=false");
  if (Asked.has({"disable-warnings"}))
    Extra.Ptxas.emplace_back("--disable-warnings");
  if (Command.DeviceDebug)
    append_range(Extra.Ptxas,
                 Words{"-g", "--dont-merge-basicblocks", "--return-at-end"});
  else if (Asked.has({"generate-line-info"}))
    Extra.Ptxas.emplace_back("--generate-line-info");
}

Expected<ToolOptions> OptionSorter::sort() {
  for (const Argument &Option : singleOptions(Asked.Command.Arguments))
    if (Error Failed = add(Option))
      return Failed;
  if (IsCuda && Asked.Command.PerThreadStream && Chain.Host.Major < 19)
    return failure("a default stream per thread needs clang 19 or later");
  addOpenMP();
  addAbi();
  if (IsCuda)
    addCudaSettings();
  if (IsCuda && !Chain.Kit.hasHeader(CurandHeader)) {
    Expected<std::string> Folder = Chain.Kit.curandStandIn();
    if (!Folder)
      return Folder.takeError();
    addToBoth({"-idirafter", *Folder});
  }

  ToolOptions Out = Extra;
  if (Error Failed = commandFor(ForHost).moveInto(Out.Host))
    return Failed;
  append_range(Out.Host, Extra.Host);
  if (!IsCuda)
    return Out;
  if (Error Failed = commandFor(ForDevice).moveInto(Out.Device))
    return Failed;
  append_range(Out.Ptxas, takeValuesOf("-Xcuda-ptxas", Out.Device));
  Out.Fatbinary = takeValuesOf("-Xcuda-fatbinary", Out.Device);
  append_range(Out.Device, Extra.Device);
  return Out;
}

} // namespace

bool hasHostFlag(const Request &Asked, StringRef Flag) {
  return any_of(
      singleOptions(Asked.Command.Arguments),
      [&](const Argument &Option) { return Option.Spelling.front() == Flag; });
}

Expected<ToolOptions> toolOptionsFor(const Substitute &Self,
                                     const Request &Asked, const Images &Code,
                                     Language Source) {
  return OptionSorter(Self, Asked, Code, Source).sort();
}

} // namespace cuport

#include "Command/AllArguments.h"
#include "Command/Project.h"
#include "Command/Translate.h"
#include "Toolchain/OpenMP.h"
#include "Toolchain/OwnClang.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

void add(Words &Command, const Words &More) { append_range(Command, More); }

/// Whether \p Folder is that of an installed PyTorch or of Python. Its CMake
/// package makes them system folders, but setuptools names them with -I.
bool isOfPyTorch(StringRef Folder) {
  constexpr StringLiteral Headers = "-packages/torch/include";
  if (size_t At = Folder.rfind(Headers); At != StringRef::npos)
    return sys::fs::exists(Folder.take_front(At) + Headers + "/ATen/ATen.h");
  return sys::path::filename(Folder).starts_with("python3") &&
         sys::fs::exists(Folder + "/Python.h");
}

/// The flags that decide what the source means, whether or not it is CUDA.
void addLanguageFlags(Words &Out, const Entry &File) {
  const Description &Command = File.Command;
  add(Out, languageFlags(Command.Source, OptionStyle::Clang));
  if (!Command.Standard.empty())
    Out.push_back("-std=" + Command.Standard);
  else if (File.IsCuda)
    Out.emplace_back("-std=gnu++17");
  if (!Command.Optimization.empty())
    Out.push_back("-O" + Command.Optimization);
  for (PreprocessorOption Option : Command.Preprocessor) {
    if (Option.Name == "-I" && isOfPyTorch(Option.Value))
      Option.Name = "-isystem";
    add(Out, preprocessorFlags(Option, OptionStyle::Clang));
  }
  if (Command.PerThreadStream)
    Out.emplace_back("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
  if (File.Kit)
    for (const std::string &Folder : File.Kit->IncludeDirs)
      // Naming it would put it before the C++ library, and break #include_next.
      if (Folder != "/usr/include")
        add(Out, {"-isystem", Folder});
  add(Out, Command.HostFlags);
  if (Command.HostFastMath && !File.IsCuda)
    Out.emplace_back("-ffast-math");
  add(Out, Command.ClangFlags);
}

void addArchitecture(Words &Out, const Entry &File,
                     std::optional<Architecture> Wanted) {
  Toolchain Nvcc{Driver::Nvcc, File.Kit->Version};
  std::vector<Architecture> Named = File.Command.Architectures;
  auto IsTooNew = [](Architecture Arch) {
    return nearestKnownToClang(Arch, LLVM_VERSION_MAJOR).Number != Arch.Number;
  };
  if (!all_of(Named, IsTooNew))
    erase_if(Named, IsTooNew);
  Architecture Arch = nearestKnownToClang(
      Wanted.value_or(chooseArchitecture(Named, Nvcc)), LLVM_VERSION_MAJOR);
  add(Out, architectureFlags(Arch, OptionStyle::Clang));
  Out.emplace_back("-Wno-unknown-cuda-version");
  // Another toolkit's architecture still selects its branches.
  if (!compilesFor(Nvcc, Arch))
    Out.emplace_back("--no-cuda-version-check");
}

/// Tells the checks what the nvcc command allowed.
void addNvccMacros(Words &Out, const Description &Command) {
  std::map<std::string, std::string> Settings = Command.NvccSettings;
  if (Command.Relocatable) {
    Settings["relocatable-device-code"];
    // nvcc defines the macro, and libraries test it.
    Out.emplace_back("-D__CUDACC_RDC__");
  }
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

/// Tells the checks whether a deprecation would stop the build.
void addDeprecationMacro(Words &Out, const Description &Command) {
  StringRef Macro;
  for (const Argument *Each : allArguments(Command.Arguments)) {
    const Argument &Option = *Each;
    StringRef Flag = Option.Spelling.front(), Value = Option.Value;
    if (is_contained({"-w", "--disable-warnings", "-Wno-error",
                      "-Wno-deprecated-declarations",
                      "--Wno-deprecated-declarations",
                      "-Wno-error=deprecated-declarations"},
                     Flag))
      return;
    bool IsNvccs = Option.Nvcc && Option.Nvcc->Long == "Werror";
    if (IsNvccs
            ? !Value.contains("all-warnings") &&
                  !Value.contains("deprecated-declarations")
            : Flag != "-Werror" && Flag != "-Werror=deprecated-declarations")
      continue;
    bool IsForHost =
        Option.For == Recipient::HostOfNvcc ||
        (Command.Written == OptionStyle::Nvcc && !Command.Program.empty());
    if (IsNvccs || !IsForHost)
      Macro = "-D__cuport_deprecation_fails";
    else if (Macro.empty())
      Macro = "-D__cuport_deprecation_fails_on_host";
  }
  if (!Macro.empty())
    Out.emplace_back(Macro);
}

bool choosesLibraries(StringRef Flag) {
  return Flag.starts_with("--gcc-") || Flag.starts_with("--sysroot") ||
         Flag.starts_with("--target");
}

/// What any clang needs to parse \p File. \p HasOpenMP says whether it has its
/// own omp.h.
Words argumentsForAnyClang(const Entry &File, std::optional<Architecture> Arch,
                           bool HasOpenMP) {
  const Description &Command = File.Command;
  bool IsC = Command.Source == Language::C;
  Words Out = {ownClangName(IsC, File.Host)};
  addLanguageFlags(Out, File);
  if (none_of(Out, choosesLibraries))
    add(Out, standardLibraryFlags(File.Host));
  if (!HasOpenMP) {
    // Code that tests _OPENMP may need more than gcc's header offers clang.
    erase(Out, "-fopenmp");
    if (!folderWithGccOpenMP().empty())
      append_range(Out, Words{"-idirafter", folderWithGccOpenMP()});
  }
  // gcc only warns about these.
  if (IsC && Command.Written != OptionStyle::Clang)
    add(Out,
        {"-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
         "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types"});
  if (!File.IsCuda)
    return Out;

  append_range(Out, File.ToolkitFlags);
  addArchitecture(Out, File, Arch);
  if (Command.Relocatable)
    Out.emplace_back("-fgpu-rdc");
  if (Command.Written != OptionStyle::Clang)
    addNvccMacros(Out, Command);
  return Out;
}

} // namespace

Words editorArguments(const Entry &File, std::optional<Architecture> Arch) {
  // Other tools read their own clang's headers, never the bundled ones.
  return argumentsForAnyClang(File, Arch,
                              !ownClangIsBundled() && ownClangHasOpenMP());
}

Words analysisArguments(const Entry &File, Side Which,
                        std::optional<Architecture> Arch) {
  Words Out = argumentsForAnyClang(File, Arch, ownClangHasOpenMP());
  if (ownClangIsBundled())
    Out.push_back("-resource-dir=" + ownResourceFolder());
  Out.emplace_back("-w");
  addDeprecationMacro(Out, File.Command);
  // nvcc gives __CUDA_ARCH_LIST__ to plain C++ too.
  if (!File.IsCuda && File.Command.Written == OptionStyle::Nvcc &&
      !File.Command.Program.empty())
    Out.emplace_back("-D__cuport_plain_by_nvcc");
  if (File.IsCuda)
    Out.emplace_back(Which == Side::Host ? "--cuda-host-only"
                                         : "--cuda-device-only");
  return Out;
}

} // namespace cuport

#include "Doctor/PairRules.h"
#include "Doctor/Rules.h"
#include "Toolchain/Features.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace cuport {
namespace {

bool fileContains(const Twine &Path, StringRef Text) {
  auto Buffer = MemoryBuffer::getFile(Path);
  return Buffer && (*Buffer)->getBuffer().contains(Text);
}

std::string cudaName(const Toolkit &Kit) {
  return "CUDA " + Kit.Version.getAsString();
}

/// \p Flag as the command must spell it to reach clang or gcc.
Words forHost(const Subject &Build, const std::string &Flag) {
  return {Build.isNvcc() ? "-Xcompiler=" + Flag : Flag};
}

bool defines(const Subject &Build, StringRef Macro) {
  return any_of(Build.Command.Preprocessor, [&](const auto &Option) {
    return Option.Name == "-D" &&
           StringRef(Option.Value).split('=').first == Macro;
  });
}

/// The folder of an installed gcc that has its C++ headers, or "".
std::string completeGcc(Machine &Here) {
  for (const HostCompiler &Gcc : Here.Compilers)
    if (!Gcc.IsClang && !Here.Ask.facts(Gcc).StandardLibrary.empty())
      return sys::path::parent_path(Here.Ask.findLibrary(Gcc, "crtbegin.o"))
          .str();
  return "";
}

void judgeStandardHeaders(const Subject &Build, Machine &Here, Diagnoses &Out) {
  const HostCompiler &Host = *Build.Host;
  const CompilerFacts &Facts = Here.Ask.facts(Host, Build.Command);
  // With no search path the compiler did not run; its error is then another.
  if (!Facts.StandardLibrary.empty() || Facts.SearchPath.empty() ||
      !Facts.findHeader("cstddef").empty())
    return;
  for (const PreprocessorOption &Option : Build.Command.Preprocessor)
    if (Option.namesFolder() && sys::fs::exists(Option.Value + "/cstddef"))
      return;

  std::string Cause = compilerName(Host) + " finds no C++ headers";
  std::string Package = formatv("g++-{0}", Host.Major);
  Words Flags;
  if (Host.IsClang && Build.has("-stdlib=libc++")) {
    Package = formatv("libc++-{0}-dev", Host.Major);
    Flags = forHost(Build, "-stdlib=libstdc++");
  } else if (Host.IsClang) {
    StringRef Version = sys::path::filename(Facts.GccInstallation);
    Package =
        Version.empty()
            ? "g++"
            : formatv("libstdc++-{0}-dev", Version.split('.').first).str();
    if (!Version.empty())
      Cause = formatv("{0} chose the GCC installation {1}, whose libstdc++ "
                      "headers are absent",
                      compilerName(Host), Facts.GccInstallation);
    if (std::string Gcc = completeGcc(Here); !Gcc.empty() && Host.Major >= 16)
      Flags = forHost(Build, "--gcc-install-dir=" + Gcc);
  }
  Out.emplace_back(Severity::Error, DoctorRule::StandardHeaders,
                   Cause + " (\"'atomic' file not found\")",
                   "install " + Package +
                       (Flags.empty() ? "" : ", or use " + shellText(Flags)),
                   Flags);
}

void judgeClangAge(const Subject &Build, const Machine &Here, Diagnoses &Out) {
  unsigned Oldest = oldestClangFor(Build.Kit->Version);
  if (Build.Host->Major >= Oldest)
    return;
  auto Newer = find_if(reverse(Here.Compilers), [&](const HostCompiler &Other) {
    return Other.IsClang && Other.Major >= Oldest;
  });
  Out.emplace_back(
      Severity::Error, DoctorRule::OldClang,
      formatv("{0} is too old for {1} (\"{2}\")", compilerName(*Build.Host),
              cudaName(*Build.Kit),
              Build.Kit->Version.getMajor() >= 13
                  ? "'texture_fetch_functions.h' file not found"
                  : "no template named 'texture'"),
      formatv("use clang {0} or later{1}, or an older toolkit", Oldest,
              Newer == Here.Compilers.rend() ? "" : " such as " + Newer->Path));
}

void judgeHostAge(const Subject &Build, const Machine &Here, Diagnoses &Out) {
  const HostCompiler &Host = *Build.Host;
  auto IsAccepted = [&](const HostCompiler &Compiler) {
    std::optional<unsigned> Newest =
        newestHostFor(*Build.Kit, Compiler.IsClang);
    return !Newest || Compiler.Major <= *Newest;
  };
  if (IsAccepted(Host) || defines(Build, "__NV_NO_HOST_COMPILER_CHECK") ||
      Build.Command.NvccSettings.count("allow-unsupported-compiler"))
    return;
  const HostCompiler *Best = nullptr;
  for (const HostCompiler &Other : Here.Compilers)
    if (IsAccepted(Other) && (!Best || Other.IsClang == Host.IsClang))
      Best = &Other;

  Words Flags = {"-allow-unsupported-compiler"};
  std::string Remedy = "add " + Flags.front() + " at your own risk";
  if (Best) {
    Flags = {"-ccbin", Best->Path};
    Remedy = "use " + shellText(Flags) + ", or " + Remedy;
  } else {
    Remedy = "install an older compiler and name it with -ccbin, or " + Remedy;
  }
  Out.emplace_back(
      Severity::Error, DoctorRule::HostCompiler,
      formatv("nvcc {0} refuses {1}; the newest that it takes is {2} "
              "(\"unsupported {3} version\")",
              Build.Kit->Version.getAsString(), compilerName(Host),
              *newestHostFor(*Build.Kit, Host.IsClang),
              Host.IsClang ? "clang" : "GNU"),
      Remedy, Flags);
}

void judgeLibcxx(const Subject &Build, Machine &Here, Diagnoses &Out) {
  StringRef Library =
      Here.Ask.facts(*Build.Host, Build.Command).StandardLibrary;
  if (!Library.starts_with("libc++") ||
      !Triple(sys::getProcessTriple()).isX86() ||
      defines(Build, "_ALLOW_UNSUPPORTED_LIBCPP") ||
      !fileContains(Build.Kit->headers() + "/crt/host_defines.h",
                    "libc++ is not supported"))
    return;
  Words Flags = forHost(Build, "-stdlib=libstdc++");
  Out.emplace_back(
      Severity::Error, DoctorRule::Libcxx,
      cudaName(*Build.Kit) +
          " refuses libc++ (\"libc++ is not supported on x86 system\")",
      "use " + shellText(Flags) +
          ", or add -D_ALLOW_UNSUPPORTED_LIBCPP at your own risk",
      Flags);
}

IncludeSummary includesOf(const Subject &Build, Machine &Here) {
  return Build.File.empty() ? IncludeSummary()
                            : Here.Includes.scan(Build.File, Build.Command,
                                                 Build.Kit->headers());
}

void judgeNoinline(const Subject &Build, Machine &Here, Diagnoses &Out) {
  struct Clash {
    StringRef Header;
    /// The public header, and then the others that always include it.
    std::vector<StringRef> Includers;
  };
  const Clash Clashes[] = {
      {"bits/shared_ptr_base.h",
       {"memory", "future", "filesystem", "regex", "bits/stdc++.h"}},
      {"bits/basic_string.h",
       {"string", "iostream", "sstream", "fstream", "stdexcept", "random"}}};
  // CUDA 13 no longer defines the macro.
  if (Build.Kit->Version.getMajor() >= 13)
    return;
  Toolchain Cured{Driver::Clang, Build.Kit->Version, Build.Host->Major};
  while (lacking(Feature::NoinlineInStandardLibrary).contains(Cured))
    ++Cured.Clang;
  const CompilerFacts &Facts = Here.Ask.facts(*Build.Host, Build.Command);
  for (const Clash &One : Clashes) {
    if (!Facts.findHeader(("cuda_wrappers/" + One.Header).str()).empty() ||
        !fileContains(Facts.findHeader(One.Header), "__noinline__"))
      continue;
    IncludeSummary Includes = includesOf(Build, Here);
    bool IsReached = any_of(Includes.External, [&](StringRef Name) {
      return is_contained(One.Includers, Name) || Name.starts_with("thrust/");
    });
    Out.emplace_back(
        errorIf(IsReached && !Includes.UndefinesNoinline),
        DoctorRule::NoinlineClash,
        formatv("with {0}, {1}'s __noinline__ macro breaks <{2}> of {3} (\"use "
                "of undeclared identifier 'noinline'\")",
                compilerName(*Build.Host), cudaName(*Build.Kit),
                One.Includers.front(), Facts.StandardLibrary),
        formatv("use clang {0} or later, or let `cuport fix --target {1}` "
                "guard the include",
                Cured.Clang, Build.toolchain()->name()));
  }
}

void judgeClangHeaders(const Subject &Build, Machine &Here, Diagnoses &Out) {
  const Toolkit &Kit = *Build.Kit;
  const CompilerFacts &Facts = Here.Ask.facts(*Build.Host, Build.Command);
  auto IsFound = [&](StringRef Name) {
    return !Facts.findHeader(Name).empty() ||
           sys::fs::exists(Kit.headers() + "/" + Name) ||
           any_of(Build.Command.Preprocessor, [&](const auto &Option) {
             return Option.namesFolder() &&
                    sys::fs::exists(Option.Value + "/" + Name);
           });
  };
  if (!IsFound(CurandHeader))
    Out.emplace_back(Severity::Error, DoctorRule::CurandHeader,
                     formatv("clang always includes {0}, which the toolkit in "
                             "{1} lacks",
                             CurandHeader, Kit.Root),
                     "install the package libcurand-dev");

  std::string Cccl = Kit.headers() + "/cccl";
  if (!sys::fs::is_directory(Cccl) || IsFound("cuda/std/type_traits"))
    return;
  bool IsNeeded = any_of(includesOf(Build, Here).External, [&](StringRef Name) {
    return Name.starts_with("cooperative_groups") ||
           sys::fs::exists(Cccl + "/" + Name);
  });
  Words Flags = {"-isystem", Cccl};
  Out.emplace_back(errorIf(IsNeeded), DoctorRule::CcclPath,
                   cudaName(Kit) +
                       " keeps CUB, Thrust and libcu++ in include/cccl, where "
                       "clang does not look (\"'cub/cub.cuh' file not found\")",
                   "add " + shellText(Flags), Flags);
}

void judgeArchitectures(const Subject &Build, Machine &Here, Diagnoses &Out) {
  const Toolkit &Kit = *Build.Kit;
  if (Build.has("-fsyntax-only") || Build.has("--cuda-host-only"))
    return;
  Toolchain Chain = *Build.toolchain();
  auto Report = [&](Architecture Arch, const std::string &Cause) {
    Architecture Nearest = chooseArchitecture({Arch}, Chain);
    Words Flags = {(Build.isNvcc() ? "-arch=" : "--cuda-gpu-arch=") +
                   Nearest.name()};
    Out.emplace_back(Severity::Error, DoctorRule::Architecture, Cause,
                     formatv("use {0} or your GPU's architecture in its place, "
                             "or another toolkit",
                             Flags.front()),
                     Flags);
  };

  for (Architecture Arch : Build.Command.Architectures)
    if (std::optional<CommandFault> Fault = architectureFault(Arch, Chain))
      Report(Arch, Fault->Cause + " (the toolchain is " + Chain.name() + ")");
  if (!Build.isClangCuda() || Build.Command.ChoosesArchitecture)
    return;
  std::optional<Architecture> Default =
      Here.Ask.cudaFacts(*Build.Host, Build.Command).DefaultArchitecture;
  if (Default && isDropped(*Default, Kit.Version))
    Report(*Default,
           formatv("{0} has dropped {1}, which {2} takes by default",
                   cudaName(Kit), Default->name(), compilerName(*Build.Host)));
}

} // namespace

void judgeToolchain(const Subject &Build, Machine &Here, Diagnoses &Out) {
  bool UsesLibrary = Build.isCuda() || Build.Command.Source == Language::Cxx;
  if (Build.Host && UsesLibrary && !Build.has("-nostdinc++") &&
      !Build.has("-nostdinc"))
    judgeStandardHeaders(Build, Here, Out);
  if (!Build.isCuda() || !Build.Kit)
    return;
  judgeArchitectures(Build, Here, Out);
  for (const CommandFault &Fault :
       optionFaults(Build.Command, *Build.toolchain()))
    Out.emplace_back(Severity::Error, Fault.Kind, Fault.Cause, Fault.Remedy);
  if (!Build.Host)
    return;
  judgeLibcxx(Build, Here, Out);
  if (Build.isNvcc()) {
    judgeHostAge(Build, Here, Out);
    if (std::optional<CommandFault> Fault =
            glibcFault(Build.Command, Build.Kit->Version, &*Build.Kit,
                       Here.Ask.facts(*Build.Host, Build.Command).Glibc))
      Out.emplace_back(Severity::Error, Fault->Kind, Fault->Cause,
                       Fault->Remedy);
  } else if (Build.isClangCuda()) {
    judgeClangAge(Build, Here, Out);
    judgeNoinline(Build, Here, Out);
    judgeClangHeaders(Build, Here, Out);
  }
}

} // namespace cuport

#include "Doctor/PairRules.h"

#include "Basic/Files.h"
#include "Doctor/CompilerFacts.h"
#include "Toolchain/ReleaseFacts.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

std::optional<CommandFault> glibcFault(const Description &Command,
                                       VersionTuple Cuda,
                                       const Toolkit *Installed,
                                       unsigned Glibc) {
  // From 2.N on, glibc declares them as noexcept.
  static constexpr std::pair<unsigned, StringLiteral> Functions[] = {
      {41, "cospi"}, {42, "rsqrt"}};
  const ReleaseFacts *Known = releaseFor(Cuda);
  if (!Known || !Known->FirstClashingGlibc ||
      any_of(Command.Preprocessor, [](const PreprocessorOption &Option) {
        return Option.Name == "-U" && Option.Value == "_GNU_SOURCE";
      }))
    return std::nullopt;
  for (auto [Since, Name] : Functions) {
    if (Since < Known->FirstClashingGlibc || Since > Glibc)
      continue;
    if (Installed &&
        !StringRef(expectedToOptional(
                       readFile(Installed->headers() + "/crt/math_functions.h"))
                       .value_or(""))
             .contains((" " + Name + "(double x);").str()))
      continue;
    const ReleaseFacts *Cured =
        find_if(cudaReleases(), [&](const ReleaseFacts &Each) {
          return !Each.FirstClashingGlibc || Each.FirstClashingGlibc > Glibc;
        });
    return CommandFault{
        DoctorRule::NewGlibc, Name.str(),
        formatv("glibc 2.{0} declares {1} otherwise than nvcc's headers do "
                "(\"exception specification is incompatible\")",
                Glibc, Name),
        formatv("use {0}clang, or a host compiler with an older glibc",
                Cured == cudaReleases().end()
                    ? ""
                    : "CUDA " + Cured->Cuda.getAsString() + " or later, ")};
  }
  return std::nullopt;
}

static std::optional<CommandFault>
hostFault(const Target &Named, const Toolchain &Chain, const Entry &File) {
  bool IsClang = Chain.Clang != 0;
  bool IsNamed = IsClang ? Named.Clang.Relation == VersionRange::Kind::Prefix
                         : !File.Command.HostProgram.empty() && File.Host &&
                               !File.Host->IsClang;
  if (!IsNamed || File.Command.NvccSettings.count("allow-unsupported-compiler"))
    return std::nullopt;
  unsigned Major = IsClang ? Chain.Clang : File.Host->Major;
  if (!refusesHost(Chain.Cuda, IsClang, Major))
    return std::nullopt;
  std::string Name = formatv("{0} {1}", IsClang ? "clang" : "gcc", Major);
  return CommandFault{DoctorRule::HostCompiler, Name,
                      "nvcc refuses " + Name + " as too new for its host",
                      "name an older one with -ccbin, or add "
                      "-allow-unsupported-compiler at your own risk",
                      /*IsTooNew=*/true};
}

std::optional<CommandFault>
pairFault(const Targets &Wanted, const Toolchain &Chain, const Entry &File) {
  if (!File.IsCuda)
    return std::nullopt;
  if (!Chain.canWork()) {
    std::string Name = formatv("clang {0}", Chain.Clang);
    return CommandFault{DoctorRule::OldClang, Name,
                        formatv("{0} is too old for the headers of CUDA {1}",
                                Name, Chain.Cuda.getMajor()),
                        formatv("use clang {0} or later, or an older toolkit",
                                oldestClangFor(Chain.Cuda))};
  }
  static Interviewer Ask;
  for (const Target &Each : Wanted.list()) {
    if (Chain.Compiler != Driver::Nvcc || !Each.matches(Chain))
      continue;
    if (std::optional<CommandFault> Fault = hostFault(Each, Chain, File))
      return Fault;
    // A family is not about this machine's C library.
    if (File.Host && Each.Cuda.Relation == VersionRange::Kind::Prefix &&
        Each.Cuda.Bound.getMinor())
      return glibcFault(File.Command, Chain.Cuda,
                        File.Kit->Version == Chain.Cuda ? File.Kit.get()
                                                        : nullptr,
                        Ask.facts(*File.Host, File.Command).Glibc);
  }
  return std::nullopt;
}

} // namespace cuport

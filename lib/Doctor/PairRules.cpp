#include "Doctor/PairRules.h"

#include "Basic/Files.h"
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
        Rule::NewGlibc, "glibc",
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

} // namespace cuport

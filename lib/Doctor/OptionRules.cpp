#include "Command/Translate.h"
#include "Doctor/Rules.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

Diagnosis misplaced(Severity Level, DoctorRule Kind, std::string Cause,
                    const Argument &Option, const Translation &Way) {
  StringRef Compiler = Way.To == OptionStyle::Nvcc ? "nvcc" : "clang";
  std::optional<Words> Flags = translateOption(Option, Way);
  std::string Remedy =
      !Flags ? ("remove it: " + Compiler + " has no counterpart").str()
      : Flags->empty() ? ("remove it: it is not needed with " + Compiler).str()
                       : "replace it with " + shellText(*Flags);
  return {Level, Kind, std::move(Cause), Remedy, Flags.value_or(Words())};
}

void judgeNvccOptionsInClang(const Subject &Build, Diagnoses &Out) {
  Translation Way{OptionStyle::Nvcc, OptionStyle::Clang,
                  Build.Host ? Build.Host->Major : 0};
  for (const Argument &Option : Build.Command.Misplaced) {
    const Words &Spelling = Option.Spelling;
    // clang reads -dc, -use_fast_math and -lineinfo as its own -d, -u and -l.
    bool IsMisread =
        Spelling.size() == 1 && StringRef("dul").contains(Spelling.front()[1]);
    bool Breaks = !IsMisread || meaningOf(Option).Relocatable ||
                  Build.failsOnWarning("unused-command-line-argument");
    Out.push_back(misplaced(
        errorIf(Breaks), DoctorRule::NvccOption,
        formatv("'{0}' is an option of nvcc, which clang {1}",
                shellText(Spelling),
                IsMisread ? "takes for another and ignores" : "rejects"),
        Option, Way));
  }
}

void judgeForeignOptionsInNvcc(const Subject &Build, Diagnoses &Out) {
  // Wrappers such as nvcc_wrapper sort the options out themselves.
  if (sys::path::filename(Build.Command.Program) != "nvcc")
    return;
  for (const Argument &Option : Build.Command.Misplaced)
    Out.push_back(
        misplaced(Severity::Error, DoctorRule::ClangOption,
                  formatv("'{0}' is an option of clang, which nvcc rejects",
                          shellText(Option.Spelling)),
                  Option, {OptionStyle::Clang, OptionStyle::Nvcc}));
  for (const std::string &Option : Build.Command.Unforwarded) {
    Words Flags = {"-forward-unknown-to-host-compiler"};
    Out.emplace_back(
        Severity::Error, DoctorRule::ClangOption,
        formatv("nvcc does not know '{0}' (\"Unknown option\")", Option),
        "if it is for the host compiler, put -Xcompiler before it or add " +
            Flags.front(),
        Flags);
  }
}

void judgeUnusedCudaOptions(const Subject &Build, Machine &Here,
                            Diagnoses &Out) {
  const Description &Command = Build.Command;
  if (Build.isNvcc() || Build.isCuda() || Command.Source == Language::Other ||
      Command.CudaPath.empty() || !Build.Host || !Build.Host->IsClang ||
      !Build.failsOnWarning("unused-command-line-argument") ||
      !Here.Ask.mindsCudaPath(*Build.Host))
    return;
  Words Flags = {"-Wno-unused-command-line-argument"};
  Out.emplace_back(
      Severity::Error, DoctorRule::UnusedCudaPath,
      formatv("--cuda-path on a C or C++ file is \"argument unused "
              "during compilation\" to {0}, and -Werror is on",
              compilerName(*Build.Host)),
      "give --cuda-path to CUDA files only, or add " + Flags.front(), Flags);
}

void noteNvccDefaults(const Description &Command, Diagnoses &Out) {
  if (Command.Math.PreciseSqrt.value_or(true))
    Out.emplace_back(Severity::Note, DoctorRule::DifferentDefault,
                     "sqrtf is correctly rounded in this nvcc build, and would "
                     "be approximate with clang",
                     "call __fsqrt_rn where the last bit matters");
  if (Command.Optimization.empty() && !Command.DeviceDebug &&
      Command.Math.FuseMultiply.value_or(true))
    Out.emplace_back(Severity::Note, DoctorRule::DifferentDefault,
                     "nvcc optimises device code and fuses multiply-add "
                     "without -O; clang would do neither",
                     "give clang -O3");
  if (Command.Math.FastIntrinsics && Command.Math.FlushToZero.value_or(false))
    Out.emplace_back(Severity::Note, DoctorRule::DifferentDefault,
                     "--use_fast_math flushes denormals to zero; clang's "
                     "-ffast-math would not",
                     "give clang -fgpu-flush-denormals-to-zero as well");
}

void noteClangDefaults(const Subject &Build, Diagnoses &Out) {
  const Description &Command = Build.Command;
  if (!Command.Math.PreciseSqrt) {
    Description Precise;
    Precise.Written = OptionStyle::Nvcc;
    Words Flags = clangMathFlags(Precise, Build.Host->Major);
    Out.emplace_back(Severity::Note, DoctorRule::DifferentDefault,
                     "sqrtf is approximate in this clang build, and would be "
                     "correctly rounded with nvcc",
                     "call __fsqrt_rn where the last bit matters" +
                         (Flags.empty() ? "" : ", or add " + shellText(Flags)),
                     Flags);
  }
  if (Command.Optimization.empty() || Command.Optimization == "0")
    Out.emplace_back(Severity::Note, DoctorRule::DifferentDefault,
                     "clang without -O does not fuse multiply-add, which nvcc "
                     "would do",
                     "add -O3", Words{"-O3"});
  if (Command.Math.FastIntrinsics && !Command.Math.FlushToZero)
    Out.emplace_back(Severity::Note, DoctorRule::DifferentDefault,
                     "clang's -ffast-math keeps denormals, which nvcc's "
                     "--use_fast_math would flush to zero",
                     "add -fgpu-flush-denormals-to-zero",
                     Words{"-fgpu-flush-denormals-to-zero"});
}

} // namespace

void judgeOptions(const Subject &Build, Machine &Here, Diagnoses &Out) {
  if (Build.isNvcc())
    judgeForeignOptionsInNvcc(Build, Out);
  else
    judgeNvccOptionsInClang(Build, Out);
  judgeUnusedCudaOptions(Build, Here, Out);
  if (Build.isClangCuda())
    noteClangDefaults(Build, Out);
  else if (Build.isCuda())
    noteNvccDefaults(Build.Command, Out);
}

} // namespace cuport

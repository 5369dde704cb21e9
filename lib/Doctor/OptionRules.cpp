#include "Command/Translate.h"
#include "Doctor/Rules.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

/// What \p Option alone asks for, whichever compiler it belongs to.
Description meaningOf(const Words &Option) {
  Expected<Description> Meaning = describe({"nvcc"}, "a.cu", "/", Option);
  if (Meaning)
    return std::move(*Meaning);
  consumeError(Meaning.takeError());
  return {};
}

Words clangEquivalent(const Words &Option, unsigned Major) {
  StringRef Name = StringRef(Option.front()).ltrim('-').split('=').first;
  StringRef Value = Option.size() > 1
                        ? StringRef(Option.back())
                        : StringRef(Option.front()).split('=').second;
  if (Name == "x")
    return {"-x", "cuda"};
  if (Name == "lineinfo" || Name == "generate-line-info")
    return {"-Xarch_device", "-gline-tables-only"};
  if (Name == "G" || Name == "device-debug")
    return {"-g", "--cuda-noopt-device-debug"};
  if (Name == "maxrregcount")
    return {"-Xcuda-ptxas", ("--maxrregcount=" + Value).str()};
  if (Name == "optf" || Name == "options-file")
    return {("@" + Value).str()};

  Words Flags;
  bool ForPtxas = Name == "Xptxas" || Name == "ptxas-options";
  if (ForPtxas || Name == "Xcompiler" || Name == "compiler-options") {
    for (const std::string &Item : splitNvccList(Value, /*Escapes=*/true))
      for (const std::string &Word : splitShellWords(Item)) {
        if (ForPtxas)
          Flags.emplace_back("-Xcuda-ptxas");
        Flags.push_back(Word);
      }
    return Flags;
  }

  Description Meaning = meaningOf(Option);
  Meaning.Written = Dialect::Clang;
  Flags = clangMathFlags(Meaning, Major);
  for (Architecture Arch : Meaning.Architectures)
    Flags.push_back("--cuda-gpu-arch=" + Arch.name());
  if (Value == "native")
    Flags.emplace_back("--offload-arch=native");
  if (Meaning.Relocatable)
    Flags.emplace_back("-fgpu-rdc");
  if (Name == "dc" || Name == "device-c" || Name == "compile")
    Flags.emplace_back("-c");
  if (Meaning.PerThreadStream)
    Flags.emplace_back("-fgpu-default-stream=per-thread");
  append_range(Flags, Meaning.HostFlags);
  return Flags;
}

Words nvccEquivalent(const Words &Option) {
  if (Option.front() == "-x")
    return {"-x", "cu"};
  if (Option.front() == "-Xcuda-ptxas")
    return {"-Xptxas", Option.back()};
  if (Option.front() == "-Xarch_host")
    return {"-Xcompiler", Option.back()};
  Description Meaning = meaningOf(Option);
  Words Flags = nvccMathFlags(Meaning.Math);
  for (Architecture Arch : Meaning.Architectures)
    Flags.push_back(formatv("-gencode=arch=compute_{0},code=sm_{0}",
                            StringRef(Arch.name()).drop_front(3)));
  if (StringRef(Option.front()).ends_with("-arch=native"))
    Flags.emplace_back("-arch=native");
  if (Meaning.Relocatable)
    Flags.emplace_back("-rdc=true");
  if (Meaning.PerThreadStream)
    Flags.emplace_back("--default-stream=per-thread");
  if (Meaning.DeviceDebug)
    Flags.emplace_back("-G");
  return Flags;
}

std::string replaceWith(const Words &Flags, StringRef Compiler) {
  return Flags.empty() ? ("remove it: it is not needed with " + Compiler).str()
                       : "replace it with " + shellText(Flags);
}

void judgeNvccOptionsInClang(const Subject &Build, Diagnoses &Out) {
  for (const Words &Option : Build.Command.Misplaced) {
    Words Flags = clangEquivalent(Option, Build.Host ? Build.Host->Major : 0);
    // clang reads -dc, -use_fast_math and -lineinfo as its own -d, -u and -l.
    bool IsMisread =
        Option.size() == 1 && StringRef("dul").contains(Option.front()[1]);
    bool Breaks = !IsMisread || meaningOf(Option).Relocatable ||
                  Build.failsOnWarning("unused-command-line-argument");
    Out.emplace_back(
        errorIf(Breaks), "nvcc-option",
        formatv("'{0}' is an option of nvcc, which clang {1}",
                shellText(Option),
                IsMisread ? "takes for another and ignores" : "rejects"),
        replaceWith(Flags, "clang"), Flags);
  }
}

void judgeForeignOptionsInNvcc(const Subject &Build, Diagnoses &Out) {
  // Wrappers such as nvcc_wrapper sort the options out themselves.
  if (sys::path::filename(Build.Command.Program) != "nvcc")
    return;
  for (const Words &Option : Build.Command.Misplaced) {
    Words Flags = nvccEquivalent(Option);
    Out.emplace_back(Severity::Error, "clang-option",
                     formatv("'{0}' is an option of clang, which nvcc rejects",
                             shellText(Option)),
                     replaceWith(Flags, "nvcc"), Flags);
  }
  for (const std::string &Option : Build.Command.Unforwarded) {
    Words Flags = {"-forward-unknown-to-host-compiler"};
    Out.emplace_back(
        Severity::Error, "clang-option",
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
      Severity::Error, "unused-cuda-path",
      formatv("--cuda-path on a C or C++ file is \"argument unused "
              "during compilation\" to {0}, and -Werror is on",
              compilerName(*Build.Host)),
      "give --cuda-path to CUDA files only, or add " + Flags.front(), Flags);
}

void noteNvccDefaults(const Description &Command, Diagnoses &Out) {
  if (Command.Math.PreciseSqrt.value_or(true))
    Out.emplace_back(Severity::Note, "different-default",
                     "sqrtf is correctly rounded in this nvcc build, and would "
                     "be approximate with clang",
                     "call __fsqrt_rn where the last bit matters");
  if (Command.Optimization.empty() && !Command.DeviceDebug &&
      Command.Math.FuseMultiply.value_or(true))
    Out.emplace_back(Severity::Note, "different-default",
                     "nvcc optimises device code and fuses multiply-add "
                     "without -O; clang would do neither",
                     "give clang -O3");
  if (Command.Math.FastIntrinsics && Command.Math.FlushToZero.value_or(false))
    Out.emplace_back(Severity::Note, "different-default",
                     "--use_fast_math flushes denormals to zero; clang's "
                     "-ffast-math would not",
                     "give clang -fgpu-flush-denormals-to-zero as well");
}

void noteClangDefaults(const Subject &Build, Diagnoses &Out) {
  const Description &Command = Build.Command;
  if (!Command.Math.PreciseSqrt) {
    Description Precise;
    Precise.Written = Dialect::Nvcc;
    Words Flags = clangMathFlags(Precise, Build.Host->Major);
    Out.emplace_back(Severity::Note, "different-default",
                     "sqrtf is approximate in this clang build, and would be "
                     "correctly rounded with nvcc",
                     "call __fsqrt_rn where the last bit matters" +
                         (Flags.empty() ? "" : ", or add " + shellText(Flags)),
                     Flags);
  }
  if (Command.Optimization.empty() || Command.Optimization == "0")
    Out.emplace_back(Severity::Note, "different-default",
                     "clang without -O does not fuse multiply-add, which nvcc "
                     "would do",
                     "add -O3", Words{"-O3"});
  if (Command.Math.FastIntrinsics && !Command.Math.FlushToZero)
    Out.emplace_back(Severity::Note, "different-default",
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

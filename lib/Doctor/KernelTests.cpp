#include "Basic/Process.h"
#include "Command/Invocation.h"
#include "Doctor/Doctor.h"

#include "Basic/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/ThreadPool.h"

using namespace llvm;

namespace cuport {
namespace {

constexpr StringLiteral Kernel =
    "__global__ void root(float *x) { *x = sqrtf(*x); }\n"
    "void launch(float *x) { root<<<1, 1>>>(x); }\n";

Description kernelCommand(const InstalledToolchain &Chain) {
  Description Command;
  Command.Written = Chain.Id.Compiler == Driver::Nvcc ? OptionStyle::Nvcc
                                                      : OptionStyle::Clang;
  Command.Source = Language::Cuda;
  Command.ChoosesArchitecture = true;
  return Command;
}

std::string knownObstacle(const InstalledToolchain &Chain, Machine &Here) {
  Diagnoses Found;
  judgeToolchain({kernelCommand(Chain), Chain.Host, Chain.Kit, ""}, Here,
                 Found);
  for (const Diagnosis &One : Found)
    if (One.Level == Severity::Error)
      return One.Cause + "; " + One.Remedy;
  return "";
}

std::string firstError(StringRef Output) {
  for (StringRef Line : split(Output, '\n'))
    if (Line.contains_insensitive("error") || Line.contains("fatal"))
      return Line.trim().str();
  return Output.trim().empty() ? "it fails without a message"
                               : Output.trim().split('\n').first.str();
}

void compileKernel(KernelTest &Pair, StringRef Source) {
  Entry File;
  File.File = Source.str();
  File.IsCuda = true;
  File.Kit = std::make_shared<Toolkit>(Pair.Chain.Kit);
  // nvcc's default architecture is one that the toolkit has; clang's may not
  // be.
  File.Command = cantFail(describe({"nvcc"}, Source, "/"));
  std::string Object = (Source + "." + Pair.Chain.Id.name() + ".o").str();
  FileRemover Remover(Object);
  Expected<Invocation> Command = invocationFor(File, Pair.Chain, Object);
  if (!Command) {
    Pair.Reason = toString(Command.takeError());
    return;
  }
  ProgramOutput Result = outputOf(Command->Command);
  Pair.WasCompiled = true;
  Pair.Works = Result.Passed;
  if (!Result.Passed)
    Pair.Reason = firstError(Result.Text);
}

} // namespace

Expected<std::vector<KernelTest>> tryToolchains(Machine &Here, unsigned Jobs) {
  SmallString<128> Source;
  if (std::error_code Code =
          sys::fs::createTemporaryFile("cuport-kernel", "cu", Source))
    return failure("cannot create a temporary file: " + Code.message());
  FileRemover Remover(Source);
  if (Error Failed = writeFile(Source, Kernel))
    return Failed;

  std::vector<KernelTest> KernelTests;
  for (const InstalledToolchain &Chain : pairUp(Here.Toolkits, Here.Compilers))
    KernelTests.push_back({Chain, false, false, knownObstacle(Chain, Here)});
  DefaultThreadPool Pool(hardware_concurrency(Jobs));
  for (KernelTest &Pair : KernelTests)
    if (Pair.Reason.empty())
      Pool.async([&] { compileKernel(Pair, Source); });
  Pool.wait();
  return KernelTests;
}

} // namespace cuport

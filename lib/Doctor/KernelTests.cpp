#include "Basic/Process.h"
#include "Command/Invocation.h"
#include "Doctor/Doctor.h"

#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Verify/CompileMemory.h"
#include "Verify/CompilerLog.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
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

Build compile(const CompilerRun &Run, const Words &Variables) {
  RunOptions Options{Run.Scratch + "/log", Variables, Run.Seconds, ""};
  Options.Variables.insert(Options.Variables.end(),
                           {"TMPDIR=" + Run.Scratch, "LC_ALL=C"});
  Exit End = runProgram(Run.Call.Command, Options);
  std::string Log = expectedToOptional(readFile(Options.Log)).value_or("");
  Build Result;
  Result.Result = End.Status == 0 ? Build::State::Built : Build::State::Failed;
  if (!Result.built())
    Result.Fault.Message = firstError(Log + End.Fate);
  Result.IsRepeatable =
      Result.built() ||
      (End.Status && blamesCode(*End.Status, Log, Run.Scratch));
  return Result;
}

Error compileKernel(KernelTest &Pair, const std::string &Scratch,
                    CompileMemory &Memory) {
  constexpr unsigned Seconds = 120;
  std::string Source = Scratch + "/kernel.cu";
  if (std::error_code Code = sys::fs::create_directory(Scratch))
    return createFileError(Scratch, Code);
  if (Error Failed = writeFile(Source, Kernel))
    return Failed;
  Entry File;
  File.File = Source;
  File.IsCuda = true;
  File.Kit = std::make_shared<Toolkit>(Pair.Chain.Kit);
  // nvcc's default architecture is one that the toolkit has; clang's may not
  // be.
  File.Command = cantFail(describe({"nvcc"}, Source, "/"));
  Expected<Invocation> Call = invocationFor(File, Pair.Chain, Source + ".o");
  if (!Call)
    return Call.takeError();
  CompilerRun Run{std::move(*Call), Pair.Chain.Id.Compiler == Driver::Nvcc,
                  Source,           absolutePath("."),
                  Scratch,          Seconds};
  Build Result = Memory.recall(Run, "kernel test", [&](const Words &Variables) {
    return compile(Run, Variables);
  });
  Pair.WasCompiled = true;
  Pair.Works = Result.built();
  Pair.Reason = Result.Fault.Message;
  return Error::success();
}

} // namespace

Expected<std::vector<KernelTest>> tryToolchains(Machine &Here,
                                                const DoctorRequest &Request) {
  SmallString<128> Scratch;
  if (std::error_code Code =
          sys::fs::createUniqueDirectory("cuport-kernel", Scratch))
    return failure("cannot create a temporary folder: " + Code.message());

  std::vector<KernelTest> KernelTests;
  for (const InstalledToolchain &Chain : pairUp(Here.Toolkits, Here.Compilers))
    KernelTests.push_back({Chain, false, false, knownObstacle(Chain, Here)});
  CompileMemory Memory(Request.CacheFolder);
  DefaultThreadPool Pool(hardware_concurrency(Request.Jobs));
  for (size_t Index = 0; Index < KernelTests.size(); ++Index)
    if (KernelTests[Index].Reason.empty())
      Pool.async([&, Index] {
        if (Error Failed =
                compileKernel(KernelTests[Index],
                              absolutePath(utostr(Index), Scratch), Memory))
          KernelTests[Index].Reason = toString(std::move(Failed));
      });
  Pool.wait();
  std::ignore = sys::fs::remove_directories(Scratch);
  return KernelTests;
}

} // namespace cuport

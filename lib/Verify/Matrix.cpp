#include "Verify/Matrix.h"

#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Basic/Progress.h"
#include "Command/Invocation.h"
#include "Verify/CompileMemory.h"
#include "Verify/CompilerLog.h"
#include "Verify/HostDigests.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"

using namespace llvm;

namespace cuport {
namespace {

/// Runs the compiler on one file, with everything that it writes in Folder.
struct Compilation {
  const Entry &File;
  const InstalledToolchain &Chain;
  std::string Folder;
  unsigned Seconds;
  /// Besides the command's own.
  Words Variables = {};

  Build ended(Build::State Result, const Twine &Message) const {
    return {Result, {realPath(File.File), 0, Message.str()}, {}, std::nullopt};
  }

  Build run(Expected<Invocation> Call, const Words &More) const {
    if (!Call)
      return ended(Build::State::Unfinished, toString(Call.takeError()));
    append_range(Call->Command, More);
    RunOptions Options{Folder + "/log",
                       {"TMPDIR=" + Folder, "LC_ALL=C"},
                       Seconds,
                       File.Directory};
    append_range(Options.Variables, Call->Variables);
    append_range(Options.Variables, Variables);
    Exit End = runProgram(Call->Command, Options);
    if (!End.Status)
      return ended(Build::State::Unfinished,
                   "the compiler " + End.Fate +
                       (End.TimedOut ? "; raise --timeout" : ""));
    Expected<std::string> Log = readFile(Options.Log);
    if (!Log)
      return ended(Build::State::Unfinished, toString(Log.takeError()));
    Build Result = *End.Status ? failed(*End.Status, *Log) : passed(*Log);
    Result.IsRepeatable = !*End.Status || blamesCode(*End.Status, *Log, Folder);
    return Result;
  }

  Problem placed(Problem Fault) const {
    Fault.File =
        realPath(Fault.File.empty() ? File.File : Fault.File, File.Directory);
    return Fault;
  }

  Build passed(StringRef Log) const {
    if (std::optional<Problem> Fault = firstLostCode(Log))
      return {Build::State::LostCode, placed(*Fault), {}, std::nullopt};
    return ended(Build::State::Built, "");
  }

  Build failed(int Status, StringRef Log) const {
    std::vector<Problem> Errors = errorsIn(Log);
    if (Errors.empty())
      Errors.push_back({"", 0,
                        formatv("the compiler exited with status {0}: {1}",
                                Status, Log.trim().split('\n').first)});
    for (Problem &Fault : Errors)
      Fault = placed(Fault);
    return {Build::State::Failed, Errors.front(), Errors, std::nullopt};
  }

  /// Of the PTX files in Folder, which are one for each architecture.
  std::optional<PtxDigests> digests() const {
    std::optional<PtxDigests> Code;
    std::error_code Failure;
    for (sys::fs::directory_iterator Next(Folder, Failure), End;
         !Failure && Next != End; Next.increment(Failure)) {
      StringRef Name = sys::path::filename(Next->path());
      if (Name.ends_with(".ptx"))
        addPtx(Code ? *Code : Code.emplace(), Name,
               expectedToOptional(readFile(Next->path())).value_or(""));
    }
    return Code;
  }

  std::string output() const {
    bool IsPtx =
        Chain.Id.Compiler == Driver::Nvcc && File.Command.Makes == Product::Ptx;
    return Folder + (IsPtx ? "/output.ptx" : "/output.o");
  }

  Build build(bool WantsCode) const {
    Product Makes = File.Command.Makes;
    bool WantsHostCode = WantsCode && Makes <= Product::Object;
    WantsCode &= File.IsCuda && Makes <= Product::Ptx;
    // `nvcc -ptx` skips some checks, but a full build can leave its PTX behind.
    bool ByNvcc = Chain.Id.Compiler == Driver::Nvcc;
    std::string Output = output();
    Words More;
    if (WantsCode && ByNvcc)
      More = {"--keep", "--keep-dir", Folder};
    Expected<Invocation> Call = invocationFor(File, Chain, Output);
    if (WantsHostCode && Call)
      More.emplace_back(sys::path::stem(Call->Command.front()) == "nvcc"
                            ? "-Xcompiler=-ffunction-sections"
                            : "-ffunction-sections");
    Build Result = run(std::move(Call), More);
    if (WantsHostCode && Result.compiled())
      Result.HostCode = digestHostCode(Output);
    if (!WantsCode || !Result.compiled())
      return Result;

    if (!ByNvcc)
      for (Architecture Arch : architecturesFor(File.Command, Chain.Id)) {
        std::string Path = Folder + "/" + Arch.name() + ".ptx";
        Build Device = run(ptxInvocationFor(File, Chain, Arch, Path), {});
        Result.IsRepeatable &= Device.IsRepeatable;
        // Only the project's own command decides whether the file builds.
        if (!Device.compiled())
          return Device.unfinished() ? Device : Result;
      }
    Result.Code = digests();
    return Result;
  }
};

} // namespace

Expected<std::unique_ptr<Matrix>>
Matrix::plan(ArrayRef<Entry> Entries, Selection Chosen, Limits Allowed) {
  std::unique_ptr<Matrix> Plan(
      new Matrix(std::move(Chosen), std::move(Allowed)));
  SmallString<128> Folder;
  if (std::error_code Code =
          sys::fs::createUniqueDirectory("cuport-verify", Folder))
    return failure("cannot make a temporary folder: " + Code.message() +
                   "; set TMPDIR to a folder that can be written");
  Plan->Scratch = absolutePath(Folder);

  for (const Entry &File : Entries) {
    std::map<Words, size_t> JobOf;
    for (const ChosenToolchain &Chain : Plan->Chosen.Toolchains) {
      if (!Chain.compiles(File))
        continue;
      Expected<Invocation> Call = invocationFor(File, Chain, "");
      if (!Call)
        return Call.takeError();
      auto [Job, IsNew] = JobOf.try_emplace(Call->Command, Plan->Jobs.size());
      Plan->Cells.push_back({&File, &Chain, Job->second, Call->Untranslated});
      if (IsNew)
        Plan->Jobs.push_back(Plan->Cells.back());
    }
  }
  return Plan;
}

/// A leftover in the temporary folder is not worth failing for.
static void discard(const std::string &Folder) {
  std::ignore = sys::fs::remove_directories(Folder);
}

Matrix::~Matrix() {
  if (!Scratch.empty())
    discard(Scratch);
}

Build Matrix::compileOne(const Cell &Job, bool WantsCode,
                         CompileMemory &Memory) const {
  Compilation Run{*Job.File, *Job.Chain, formatv("{0}/{1}", Scratch, Job.Job),
                  Allowed.Seconds};
  if (std::error_code Code = sys::fs::create_directory(Run.Folder))
    return Run.ended(Build::State::Unfinished,
                     "cannot make " + Run.Folder + ": " + Code.message());
  Expected<Invocation> Call = invocationFor(Run.File, Run.Chain, Run.output());
  if (!Call)
    return Run.ended(Build::State::Unfinished, toString(Call.takeError()));
  bool ByNvcc = Call->Command.front() == Run.Chain.Kit.Nvcc;
  Build Result = Memory.recall({std::move(*Call), ByNvcc, Run.File.File,
                                Run.File.Directory, Run.Folder, Run.Seconds},
                               WantsCode ? "code" : "verdict",
                               [&](const Words &Variables) {
                                 Run.Variables = Variables;
                                 return Run.build(WantsCode);
                               });
  discard(Run.Folder);
  return Result;
}

std::vector<Build> Matrix::compile(StringRef Activity,
                                   function_ref<bool(size_t)> WantsCode) const {
  std::vector<Build> Builds(Jobs.size());
  Progress Line(Activity, Jobs.size());
  CompileMemory Memory(Jobs.empty() ? "" : Allowed.CacheFolder);
  DefaultThreadPool Pool(hardware_concurrency(Allowed.Jobs));
  for (const Cell &Job : Jobs)
    Pool.async([&] {
      Builds[Job.Job] = compileOne(Job, WantsCode(Job.Job), Memory);
      Line.advance(displayPath(Job.File->File) + " " + Job.Chain->Id.name());
    });
  Pool.wait();
  return Builds;
}

} // namespace cuport

#include "Verify/Matrix.h"

#include "Basic/Paths.h"
#include "Basic/Progress.h"
#include "Command/Translate.h"
#include "Verify/CompilerLog.h"
#include "Verify/Process.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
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

  Build ended(Build::State Result, const Twine &Message) const {
    return {Result, {realPath(File.File), 0, Message.str()}, std::nullopt};
  }

  Build run(Product Kind, const std::string &Output, const Words &More) const {
    Expected<Words> Command = compileCommand(File, Chain, Kind, Output);
    if (!Command)
      return ended(Build::State::Unfinished, toString(Command.takeError()));
    append_range(*Command, More);
    std::string LogPath = Output + ".log";
    Exit End = runProgram(*Command,
                          {LogPath, {"TMPDIR=" + Folder, "LC_ALL=C"}, Seconds});
    if (!End.Status)
      return ended(Build::State::Unfinished, "the compiler " + End.Fate);
    auto Log = MemoryBuffer::getFile(LogPath);
    if (!Log)
      return ended(Build::State::Unfinished,
                   "cannot read " + LogPath + ": " + Log.getError().message());
    return judge(*End.Status, (*Log)->getBuffer());
  }

  Build judge(int Status, StringRef Log) const {
    if (std::optional<Problem> Fault =
            Status ? firstError(Log) : firstLostCode(Log)) {
      Fault->File = realPath(Fault->File.empty() ? File.File : Fault->File);
      return {Status ? Build::State::Failed : Build::State::LostCode, *Fault,
              std::nullopt};
    }
    if (Status == 0)
      return ended(Build::State::Built, "");
    return ended(Build::State::Failed,
                 formatv("the compiler exited with status {0}: {1}", Status,
                         Log.trim().split('\n').first));
  }

  Build build(bool WantsCode) const {
    // `nvcc -ptx` skips some checks, but a full build can leave its PTX behind.
    bool ByNvcc = Chain.Id.Compiler == Driver::Nvcc;
    Words Keep = {"--keep", "--keep-dir", Folder};
    Build Result = run(Product::Object, Folder + "/object.o",
                       WantsCode && ByNvcc ? Keep : Words());
    if (!WantsCode || !Result.compiled())
      return Result;

    std::string Path =
        (Folder + "/" + sys::path::stem(File.File) + ".ptx").str();
    if (!ByNvcc || !sys::fs::exists(Path))
      Result = run(Product::Ptx, Path, {});
    if (!Result.compiled())
      return Result;
    auto Ptx = MemoryBuffer::getFile(Path);
    if (!Ptx)
      return ended(Build::State::Unfinished, "the compiler wrote no PTX");
    Result.Code = digestPtx((*Ptx)->getBuffer());
    return Result;
  }
};

} // namespace

Expected<std::unique_ptr<Matrix>>
Matrix::plan(ArrayRef<Entry> Entries, Selection Chosen, Limits Allowed) {
  std::unique_ptr<Matrix> Plan(new Matrix(std::move(Chosen), Allowed));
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
      Expected<Words> Command =
          compileCommand(File, Chain, Product::Object, "");
      if (!Command)
        return Command.takeError();
      auto [Job, IsNew] = JobOf.try_emplace(*Command, Plan->Jobs.size());
      Plan->Cells.push_back({&File, &Chain, Job->second});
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

Build Matrix::compileOne(const Cell &Job, bool WantsCode) const {
  Compilation Run{*Job.File, *Job.Chain, formatv("{0}/{1}", Scratch, Job.Job),
                  Allowed.Seconds};
  if (std::error_code Code = sys::fs::create_directory(Run.Folder))
    return Run.ended(Build::State::Unfinished,
                     "cannot make " + Run.Folder + ": " + Code.message());
  Build Result = Run.build(WantsCode && Job.File->IsCuda);
  discard(Run.Folder);
  return Result;
}

std::vector<Build> Matrix::compile(StringRef Activity,
                                   function_ref<bool(size_t)> WantsCode) const {
  std::vector<Build> Builds(Jobs.size());
  Progress Line(Activity, Jobs.size());
  DefaultThreadPool Pool(hardware_concurrency(Allowed.Jobs));
  for (const Cell &Job : Jobs)
    Pool.async([&] {
      Builds[Job.Job] = compileOne(Job, WantsCode(Job.Job));
      Line.advance(displayPath(Job.File->File) + " " + Job.Chain->Id.name());
    });
  Pool.wait();
  return Builds;
}

} // namespace cuport

#include "Build/ProjectBuilds.h"

#include "Basic/Error.h"
#include "Basic/Json.h"
#include "Build/Learn.h"
#include "Build/Scratch.h"
#include "Build/Text.h"
#include "Exec/Substitute.h"
#include "Verify/Outputs.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

using State = ProjectResult::State;

static StringRef nameOf(State End) {
  return End == State::Passed          ? "passes"
         : End == State::OutputDiffers ? "output differs"
         : End == State::TestsFailed   ? "tests fail"
         : End == State::BuildFailed   ? "build fails"
                                       : "unfinished";
}

/// Runs \p Command, and tells whether it passed. If not, \p Result says why.
static bool passes(const Scratch &Copy, StringRef Command,
                   const Words &Variables, State IfFails,
                   ProjectResult &Result) {
  Exit End = Copy.run(Command, Variables, /*Seconds=*/0);
  if (IfFails == State::TestsFailed)
    Result.TestStatus = End.Status;
  if (End.Status == 0)
    return true;
  Result.End = End.Status ? IfFails : State::Unfinished;
  Result.Complaint = End.Status ? Copy.complaint() : End.Fate;
  return false;
}

void ProjectBuilds::test(const Scratch &Copy, const Words &Variables,
                         ArrayRef<ProjectResult> Earlier,
                         ProjectResult &Result) const {
  if (!passes(Copy, Settings.Tests, Variables, State::TestsFailed, Result))
    return;
  Result.Outputs = {Copy.output()};
  // Tests that pass only once in a folder have not failed.
  auto RunAgain = [&] {
    if (Copy.run(Settings.Tests, Variables, /*Seconds=*/0).Status == 0)
      Result.Outputs.push_back(Copy.output());
  };
  const auto *Reference = find_if(
      Earlier, [](const ProjectResult &Each) { return !Each.Outputs.empty(); });
  if (Reference == Earlier.end()) {
    if (Earlier.size() + 1 < Chains.size() && !Result.Outputs.front().empty())
      RunAgain();
    return;
  }

  Result.Reference = Chains[Reference - Earlier.begin()].Id.name();
  auto Compare = [&] {
    return compareOutputs(Reference->Outputs, Result.Outputs,
                          Settings.Tolerance);
  };
  if (!Compare())
    return;
  // The reference's two runs may have agreed by chance.
  RunAgain();
  std::optional<OutputDifference> Found = Compare();
  if (!Found)
    return;
  auto Shown = [](StringRef Line) {
    return Line.empty() ? "(no such line)" : Line;
  };
  Result.End = State::OutputDiffers;
  Result.Complaint =
      formatv("{0} from the output with {1}; the first:\n- {2}\n+ {3}",
              Found->Lines == 1 ? "1 line differs"
                                : utostr(Found->Lines) + " lines differ",
              Result.Reference, Shown(Found->Reference), Shown(Found->Other));
}

Error ProjectBuilds::build(const InstalledToolchain &Chain,
                           const Overlay &Edited,
                           ArrayRef<ProjectResult> Earlier,
                           ProjectResult &Result) const {
  std::unique_ptr<Scratch> Copy;
  if (Error Failed =
          Scratch::create(Tree, Edited, temporaryFolder()).moveInto(Copy))
    return Failed;
  Expected<Substitute> Nvcc = Substitute::of(Chain);
  if (!Nvcc)
    return Nvcc.takeError();
  const BuildNotes &Notes = Nvcc->Notes = {Copy->folder() + "/notes"};
  if (std::error_code Code = sys::fs::create_directory(Notes.Folder))
    return createFileError(Notes.Folder, Code);
  Nvcc->Measures = Chains.size() > 1;
  Expected<Words> Variables = Nvcc->install(Copy->toolkit(), Settings.StandIn);
  if (!Variables)
    return Variables.takeError();
  Variables->push_back("CMAKE_BUILD_PARALLEL_LEVEL=" + utostr(Settings.Jobs));

  if (passes(*Copy, Tree.Command, *Variables, State::BuildFailed, Result) &&
      !Settings.Tests.empty())
    test(*Copy, *Variables, Earlier, Result);
  Result.Warnings = Notes.warnings();
  for (const auto &[File, Log] : Notes.usage())
    readResources(File, Log, Result.Kernels);
  if (Result.End < State::BuildFailed && !Notes.wasCalled() &&
      Chain.Id.Compiler == Driver::Clang)
    return failure("the build never ran the nvcc that stands for clang; it "
                   "may name another by its full path");
  return Error::success();
}

void ProjectBuilds::run(StringRef Title, const Overlay &Edited) {
  std::vector<ProjectResult> Results;
  for (const InstalledToolchain &Chain : Chains) {
    errs() << formatv(
        "cuport: [{0}/{1}] {2}: building a scratch copy with {3}\n",
        Results.size() + 1, Chains.size(), Title, Chain.Id.name());
    ProjectResult Result;
    if (Error Failed = build(Chain, Edited, Results, Result)) {
      Result.End = State::Unfinished;
      Result.Complaint = toString(std::move(Failed));
    }
    Results.push_back(std::move(Result));
  }
  Columns.emplace_back(Title, std::move(Results));
}

bool ProjectBuilds::passed() const {
  return all_of(latest(), [](const ProjectResult &Each) {
    return Each.End == State::Passed;
  });
}

bool ProjectBuilds::regressed() const {
  for (auto [Before, After] : zip(Columns.front().second, latest()))
    if (After.End > Before.End)
      return true;
  return false;
}

bool ProjectBuilds::isUnfinished() const {
  for (const auto &[Title, Results] : Columns)
    for (const ProjectResult &Each : Results)
      if (Each.End == State::Unfinished)
        return true;
  return false;
}

/// The nvcc of the same toolkit, or else the first toolchain with kernels.
std::optional<size_t> ProjectBuilds::baselineOf(size_t Row) const {
  std::optional<size_t> Best;
  auto HasKernels = [&](size_t Index) {
    return latest()[Index].End < State::BuildFailed &&
           !latest()[Index].Kernels.empty();
  };
  auto SharesToolkit = [&](size_t Index) {
    return Chains[Index].Id.Cuda == Chains[Row].Id.Cuda;
  };
  for (size_t Other = 0; Other < Row && HasKernels(Row); ++Other)
    if (HasKernels(Other) &&
        (!Best || (SharesToolkit(Other) && !SharesToolkit(*Best))))
      Best = Other;
  return Best;
}

std::string ProjectBuilds::resourceText(size_t Row) const {
  std::optional<size_t> Baseline = baselineOf(Row);
  if (!Baseline)
    return "";
  ResourceComparison Found =
      compareResources(latest()[*Baseline].Kernels, latest()[Row].Kernels);
  if (!Found.Compared)
    return "";
  std::string Lines;
  unsigned Count = 0;
  const KernelId *Last = nullptr;
  for (const ResourceChange &Change : Found.Changes) {
    const KernelId &Kernel = Change.Kernel;
    bool IsNext = !Last || *Last < Kernel;
    Count += IsNext;
    Last = &Kernel;
    Lines += IsNext ? formatv("\n  {0}, {1}: {2}\n    ", Kernel.File,
                              Kernel.Arch, Kernel.Name)
                          .str()
                    : ", ";
    Lines += formatv("{0} {1} -> {2}", Change.Resource, Change.Reference,
                     Change.Value);
  }
  std::string Unmatched =
      Found.Unmatched
          ? formatv(" ({0} more found no match)", Found.Unmatched).str()
          : "";
  return formatv("{0} -> {1}: resources differ much in {2} of {3} kernel{4}{5}"
                 "{6}\n\n",
                 Chains[*Baseline].Id.name(), Chains[Row].Id.name(), Count,
                 Found.Compared, Found.Compared == 1 ? "" : "s", Unmatched,
                 Lines);
}

json::Value ProjectBuilds::resourceJson(size_t Row, size_t Baseline) const {
  ResourceComparison Found =
      compareResources(latest()[Baseline].Kernels, latest()[Row].Kernels);
  json::Array Changes;
  for (const ResourceChange &Change : Found.Changes)
    Changes.push_back(json::Object{{"file", jsonText(Change.Kernel.File)},
                                   {"kernel", jsonText(Change.Kernel.Name)},
                                   {"architecture", Change.Kernel.Arch},
                                   {"resource", Change.Resource},
                                   {"reference", Change.Reference},
                                   {"value", Change.Value}});
  return json::Object{{"reference", Chains[Baseline].Id.name()},
                      {"compared", Found.Compared},
                      {"unmatched", Found.Unmatched},
                      {"changes", std::move(Changes)}};
}

std::string ProjectBuilds::text() const {
  std::string Text;
  for (size_t Row = 0; Row < Chains.size(); ++Row)
    Text += resourceText(Row);
  for (auto [Chain, Last] : zip(Chains, latest())) {
    Words Lines = Last.Warnings;
    if (Last.End != State::Passed && !Last.Complaint.empty())
      Lines.push_back(replaceAll(Last.Complaint, "\n", "\n  "));
    if (Last.End == State::TestsFailed)
      Lines.push_back(
          formatv("the tests exited with {0}", Last.TestStatus.value_or(0)));
    if (!Lines.empty())
      Text += Chain.Id.name() + ":\n  " + join(Lines, "\n  ") + "\n\n";
  }
  auto AddRow = [&](StringRef Name, auto Cell) {
    std::string Row = formatv("{0,-20}", Name);
    for (const auto &Column : Columns)
      Row += formatv("{0,-16}", Cell(Column));
    Text += StringRef(Row).rtrim().str() + "\n";
  };
  AddRow("toolchain", [](const auto &Column) { return Column.first; });
  for (size_t Row = 0; Row < Chains.size(); ++Row)
    AddRow(Chains[Row].Id.name(),
           [&](const auto &Column) { return nameOf(Column.second[Row].End); });
  return Text;
}

json::Array ProjectBuilds::json() const {
  json::Array Rows;
  for (auto [Index, Chain] : enumerate(Chains)) {
    const ProjectResult &Last = latest()[Index];
    json::Object Row{{"toolchain", Chain.Id.name()},
                     {"message", jsonText(Last.Complaint)}};
    if (Last.TestStatus)
      Row["status"] = *Last.TestStatus;
    if (!Last.Reference.empty())
      Row["reference"] = Last.Reference;
    if (!Last.Warnings.empty())
      Row["warnings"] = json::Array(map_range(Last.Warnings, jsonText));
    if (std::optional<size_t> Baseline = baselineOf(Index))
      Row["resources"] = resourceJson(Index, *Baseline);
    for (const auto &[Title, Results] : Columns)
      Row[Title] = nameOf(Results[Index].End);
    Rows.push_back(std::move(Row));
  }
  return Rows;
}

} // namespace cuport

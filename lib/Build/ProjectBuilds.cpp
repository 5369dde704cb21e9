#include "Build/ProjectBuilds.h"

#include "Basic/Json.h"
#include "Build/Learn.h"
#include "Build/Scratch.h"
#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

using State = ProjectResult::State;

static StringRef nameOf(State End) {
  return End == State::Passed        ? "passes"
         : End == State::TestsFailed ? "tests fail"
         : End == State::BuildFailed ? "build fails"
                                     : "unfinished";
}

ProjectResult ProjectBuilds::build(const InstalledToolchain &Chain,
                                   const Overlay &Edited) const {
  Expected<std::unique_ptr<Scratch>> Made =
      Scratch::create(Tree, Edited, temporaryFolder());
  if (!Made)
    return {State::Unfinished, toString(Made.takeError())};
  Scratch &Copy = **Made;
  // Of two -ccbin options nvcc takes the last, so the build's own still counts.
  Words Nvcc = {Chain.Kit.Nvcc};
  Words Variables = {"CMAKE_BUILD_PARALLEL_LEVEL=" + utostr(Jobs)};
  if (Chain.Host.Path != findProgram("g++")) {
    append_range(Nvcc, Words{"-ccbin", Chain.Host.Path});
    append_range(Variables, Words{"CUDAHOSTCXX=" + Chain.Host.Path,
                                  "CXX=" + Chain.Host.Path});
  }
  if (Error Failed = Copy.toolkit().create(Chain.Kit, Nvcc))
    return {State::Unfinished, toString(std::move(Failed))};

  for (const auto &[Command, IfFails] :
       {std::pair(Tree.Command, State::BuildFailed),
        std::pair(Tests, State::TestsFailed)}) {
    Exit End = Copy.run(Command, Variables, /*Seconds=*/0);
    if (!End.Status)
      return {State::Unfinished, End.Fate};
    if (*End.Status)
      return {IfFails, Copy.complaint()};
  }
  return {State::Passed, ""};
}

void ProjectBuilds::run(StringRef Title, const Overlay &Edited) {
  std::vector<ProjectResult> Results;
  for (const InstalledToolchain &Chain : Chains) {
    errs() << formatv(
        "cuport: [{0}/{1}] {2}: building a scratch copy with {3}\n",
        Results.size() + 1, Chains.size(), Title, Chain.Id.name());
    Results.push_back(build(Chain, Edited));
  }
  Columns.emplace_back(Title, std::move(Results));
}

bool ProjectBuilds::passed() const {
  return all_of(Columns.back().second, [](const ProjectResult &Each) {
    return Each.End == State::Passed;
  });
}

bool ProjectBuilds::regressed() const {
  for (auto [Before, After] :
       zip(Columns.front().second, Columns.back().second))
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

std::string ProjectBuilds::text() const {
  std::string Text;
  for (auto [Chain, Last] : zip(Chains, Columns.back().second))
    if (Last.End != State::Passed)
      Text += Chain.Id.name() + ":\n  " +
              replaceAll(Last.Complaint, "\n", "\n  ") + "\n\n";
  auto AddRow = [&](StringRef Name, auto Cell) {
    std::string Row = formatv("{0,-20}", Name);
    for (const auto &Column : Columns)
      Row += formatv("{0,-14}", Cell(Column));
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
    json::Object Row{
        {"toolchain", Chain.Id.name()},
        {"message", jsonText(Columns.back().second[Index].Complaint)}};
    for (const auto &[Title, Results] : Columns)
      Row[Title] = nameOf(Results[Index].End);
    Rows.push_back(std::move(Row));
  }
  return Rows;
}

} // namespace cuport

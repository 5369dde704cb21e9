#include "Verify/Results.h"

#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Report/Envelope.h"
#include "Toolchain/InstallPlan.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace cuport {
namespace {

/// In the order of Verdict.
constexpr StringLiteral VerdictNames[] = {
    "ok",           "failed",    "repaired",  "still fine",
    "still broken", "regressed", "unfinished"};

StringRef nameOf(Verdict Result) {
  return VerdictNames[static_cast<size_t>(Result)];
}

std::string nameOf(const Entry *File) {
  return displayPath(realPath(File->File));
}

Verdict verdictOn(const Build &Before, const Build &After) {
  if (Before.unfinished() || After.unfinished())
    return Verdict::Unfinished;
  if (After.Result > Before.Result)
    return Verdict::Regressed;
  if (Before.built())
    return Verdict::StillFine;
  return After.built() ? Verdict::Repaired : Verdict::StillBroken;
}

/// The cells of each file in turn.
std::vector<ArrayRef<CellResult>> rowsOf(ArrayRef<CellResult> Cells) {
  std::vector<ArrayRef<CellResult>> Rows;
  while (!Cells.empty()) {
    Rows.push_back(Cells.take_while(
        [&](const CellResult &Next) { return Next.File == Cells[0].File; }));
    Cells = Cells.drop_front(Rows.back().size());
  }
  return Rows;
}

size_t widthOf(StringRef Text) {
  int Columns = sys::unicode::columnWidthUTF8(Text);
  return Columns < 0 ? Text.size() : Columns;
}

void printAligned(raw_ostream &Out, ArrayRef<std::vector<std::string>> Lines) {
  std::vector<size_t> Widths(Lines.front().size());
  for (const std::vector<std::string> &Line : Lines)
    for (auto [Width, Text] : zip(Widths, Line))
      Width = std::max(Width, widthOf(Text));
  for (const std::vector<std::string> &Line : Lines) {
    std::string Padded;
    for (auto [Width, Text] : zip(Widths, Line))
      Padded += Text + std::string(Width - widthOf(Text) + 2, ' ');
    Out << StringRef(Padded).rtrim() << '\n';
  }
}

/// Says each thing about a file once, with the toolchains that it holds for.
void printDetails(raw_ostream &Out, ArrayRef<CellResult> Row) {
  MapVector<std::string, std::vector<StringRef>, StringMap<unsigned>> Details;
  for (const CellResult &Next : Row) {
    if (Next.Fault)
      Details[describeProblem(*Next.Fault)].push_back(Next.Toolchain);
    auto Add = [&](StringRef Side,
                   const std::optional<std::vector<CodeChange>> &Changes) {
      if (!Changes)
        return;
      if (Changes->empty())
        Details[(Side + " code unchanged").str()].push_back(Next.Toolchain);
      for (const CodeChange &Change : *Changes)
        Details[(Side + " code " + Change.How + ": " + Change.Function).str()]
            .push_back(Next.Toolchain);
    };
    Add("device", Next.Changes);
    Add("host", Next.HostChanges);
  }
  std::string Heading;
  for (const auto &[Text, Toolchains] : Details) {
    std::string With = join(Toolchains, ", ");
    if (std::exchange(Heading, With) != With)
      Out << nameOf(Row.front().File) << " with " << With << ":\n";
    Out << "  " << Text << '\n';
  }
}

json::Array jsonChanges(ArrayRef<CodeChange> Changes) {
  json::Array List;
  for (const CodeChange &Change : Changes)
    List.push_back(json::Object{{"function", jsonText(Change.Function)},
                                {"change", Change.How}});
  return List;
}

json::Object jsonCell(const CellResult &Next) {
  json::Object Result{{"file", jsonText(nameOf(Next.File))},
                      {"toolchain", Next.Toolchain},
                      {"result", nameOf(Next.Result)}};
  if (Next.Fault)
    Result["error"] = jsonProblem(displayed(*Next.Fault));
  if (!Next.Untranslated.empty())
    Result["untranslated"] =
        json::Array(map_range(Next.Untranslated, jsonText));
  if (Next.Changes)
    Result["device_code_changes"] = jsonChanges(*Next.Changes);
  if (Next.HostChanges)
    Result["host_code_changes"] = jsonChanges(*Next.HostChanges);
  return Result;
}

} // namespace

Problem displayed(Problem Fault) {
  Fault.File = displayPath(Fault.File);
  return Fault;
}

std::string describeProblem(const Problem &Fault) {
  std::string Where = displayPath(Fault.File);
  if (Fault.Line)
    Where += ":" + utostr(Fault.Line);
  return Where.empty() ? Fault.Message : Where + ": " + Fault.Message;
}

Results::Results(const Selection &Chosen) : Missing(Chosen.Missing) {
  for (const ChosenToolchain &Chain : Chosen.Toolchains)
    Toolchains.push_back(Chain.Id.name());
}

Results::Results(const Matrix &Plan, ArrayRef<Build> Builds)
    : Results(Plan.selection()) {
  for (const Cell &Next : Plan.cells()) {
    const Build &Only = Builds[Next.Job];
    Verdict Result = Only.built()        ? Verdict::Ok
                     : Only.unfinished() ? Verdict::Unfinished
                                         : Verdict::Failed;
    Cells.push_back(
        {Next.File, Next.Chain->Id.name(), Result, {}, {}, Next.Untranslated});
    if (!Only.built())
      Cells.back().Fault = Only.Fault;
  }
}

Results::Results(const Matrix &Plan, ArrayRef<Build> Before,
                 ArrayRef<Build> After)
    : Results(Plan, After) {
  for (auto [Result, Next] : zip(Cells, Plan.cells())) {
    const Build &Old = Before[Next.Job], &New = After[Next.Job];
    Result.Result = verdictOn(Old, New);
    if (Old.Code && New.Code)
      Result.Changes = compare(*Old.Code, *New.Code);
    if (Old.HostCode && New.HostCode)
      Result.HostChanges = compare(*Old.HostCode, *New.HostCode);
  }
}

bool Results::has(Verdict Wanted) const {
  return any_of(Cells,
                [&](const CellResult &Next) { return Next.Result == Wanted; });
}

bool Results::runTests(StringRef Command) {
  TestCommand = Command;
  TestExit = runShellCommand(Command);
  return TestExit->Status == 0;
}

void Results::printTable(raw_ostream &Out) const {
  // Names are split at their plus sign, to keep the table narrow.
  std::vector<std::vector<std::string>> Lines = {{""}, {""}};
  for (StringRef Name : Toolchains) {
    size_t Plus = Name.find('+');
    Lines[0].emplace_back(Name.take_front(Plus));
    Lines[1].emplace_back(Name.substr(Plus));
  }
  for (ArrayRef<CellResult> Row : rowsOf(Cells)) {
    std::vector<std::string> &Line = Lines.emplace_back(Lines[0].size(), "-");
    Line[0] = nameOf(Row.front().File);
    for (const CellResult &Next : Row) {
      StringRef Name = nameOf(Next.Result);
      Line[1 + find(Toolchains, Next.Toolchain) - Toolchains.begin()] =
          Next.Fault && Next.Result != Verdict::StillBroken ? Name.upper()
                                                            : Name.str();
    }
  }
  printAligned(Out, Lines);
}

void Results::printUntranslated(raw_ostream &Out) const {
  MapVector<std::string, std::vector<StringRef>, StringMap<unsigned>> Lists;
  for (const std::string &Name : Toolchains) {
    SetVector<StringRef> Options;
    for (const CellResult &Next : Cells)
      if (Next.Toolchain == Name)
        Options.insert(Next.Untranslated.begin(), Next.Untranslated.end());
    if (!Options.empty())
      Lists[join(Options, "', '")].push_back(Name);
  }
  for (const auto &[Options, Names] : Lists)
    Out << "No counterpart in " << join(Names, ", ") << ", so left out: '"
        << Options << "'.\n";
}

void Results::printSummary(raw_ostream &Out) const {
  std::map<Verdict, size_t> Counts;
  for (const CellResult &Next : Cells)
    ++Counts[Next.Result];
  Out << Cells.size() << (Cells.size() == 1 ? " build" : " builds");
  StringRef Separator = ": ";
  for (auto [Result, Count] : Counts)
    Out << std::exchange(Separator, ", ") << Count << ' ' << nameOf(Result);
  Out << ".\n";
  printUntranslated(Out);
  if (!Missing.empty())
    Out << "Not installed, so not verified: " << join(Missing, ", ")
        << ".\nTo get them: " << installCommand(Missing) << '\n';
  if (!TestExit)
    return;
  Out << '`' << TestCommand << "` ";
  if (!TestExit->Status)
    Out << TestExit->Fate << ".\n";
  else if (*TestExit->Status == 0)
    Out << "passed.\n";
  else
    Out << "failed with status " << *TestExit->Status << ".\n";
}

std::string Results::text() const {
  std::string Text, Details;
  raw_string_ostream Out(Text), DetailsOut(Details);
  for (ArrayRef<CellResult> Row : rowsOf(Cells))
    printDetails(DetailsOut, Row);
  if (!Cells.empty()) {
    printTable(Out);
    Out << '\n' << Details << (Details.empty() ? "" : "\n");
  }
  printSummary(Out);
  return Text;
}

json::Object Results::json() const {
  json::Array Builds;
  for (const CellResult &Next : Cells)
    Builds.push_back(jsonCell(Next));
  json::Object Report{{"toolchains", Toolchains},
                      {"missing", Missing},
                      {"builds", std::move(Builds)}};
  if (TestExit)
    Report["run"] = json::Object{{"command", jsonText(TestCommand)},
                                 {"status", TestExit->Status},
                                 {"passed", TestExit->Status == 0}};
  return Report;
}

json::Array Results::jsonErrors() const {
  json::Array Errors;
  for (const CellResult &Next : Cells) {
    if (!Next.Fault)
      continue;
    json::Object Error = jsonProblem(displayed(*Next.Fault));
    Error["toolchain"] = Next.Toolchain;
    Errors.push_back(std::move(Error));
  }
  return Errors;
}

} // namespace cuport

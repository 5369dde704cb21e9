// The end of a large run's text report, and the wording that Markdown shares.

#include "Report/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

/// With fewer, the findings themselves are the plan.
static constexpr size_t FewestFiles = 10;
static constexpr size_t MostCauses = 6;
static constexpr size_t ScreenWidth = 100;

std::string oneLine(StringRef Text, size_t Width) {
  std::string Line = json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  for (char &Next : Line)
    if (isASCII(Next) && !isPrint(Next))
      Next = ' ';
  const StringRef Ellipsis = "...";
  size_t Cut = 0;
  for (size_t At = 0, Count = 0; At < Line.size();
       At += getNumBytesForUTF8(Line[At]), ++Count) {
    if (Count + Ellipsis.size() == Width)
      Cut = At;
    if (Count == Width)
      return (StringRef(Line).take_front(Cut).rtrim() + Ellipsis).str();
  }
  return Line;
}

std::string sitesOf(const Cause &Common) {
  return counted(Common.Sites.size(), "site") +
         (Common.FileCount ? " in " + counted(Common.FileCount, "file") : "");
}

std::string captionOf(const Report &Outcome) {
  return std::string("Compiled files, by the most that each needs") +
         (Outcome.IsAfterPatch ? " after the patch" : "") +
         (Outcome.BaselineCount ? ", the baseline's hazards aside" : "");
}

static void printTable(raw_ostream &Out, const Report &Outcome) {
  std::vector<Readiness> Table = readinessOf(Outcome);
  if (Table.empty())
    return;
  const StringRef Corner = "target";
  size_t Width = Corner.size();
  for (const Readiness &Row : Table)
    Width = std::max(Width, Row.Target.size());
  Out << '\n' << captionOf(Outcome) << ":\n  " << left_justify(Corner, Width);
  for (const NeedName &Column : NeedNames)
    Out << "   " << Column.Title;
  for (const Readiness &Row : Table) {
    Out << "\n  " << left_justify(Row.Target, Width);
    for (auto [Column, Count] : zip(NeedNames, Row.Files))
      Out << "   " << right_justify(utostr(Count), Column.Title.size());
  }
  Out << '\n';
}

static void printCauses(raw_ostream &Out, ArrayRef<Cause> Causes) {
  auto Row = [&](auto Sites, auto Files, StringRef Takes, StringRef Name) {
    Out << formatv("  {0,5}  {1,9}  {2,-10}  {3}\n", Sites, Files, Takes, Name);
  };
  constexpr size_t Indent = 32;
  Out << "\nThe commonest causes:\n";
  Row("sites", "files hit", "needs", "cause");
  for (const Cause &Each : Causes.take_front(MostCauses)) {
    std::string Message = oneLine(Each.Message, ScreenWidth - Indent);
    Row(Each.Sites.size(), Each.AffectedCount ? utostr(Each.AffectedCount) : "",
        titleOf(Each.Takes), Each.Check.empty() ? Message : Each.Check);
    if (!Each.Check.empty())
      Out.indent(Indent) << Message << '\n';
  }
  if (Causes.size() <= MostCauses)
    return;
  size_t Sites = 0;
  for (const Cause &Each : Causes.drop_front(MostCauses))
    Sites += Each.Sites.size();
  Row(Sites, "", "", counted(Causes.size() - MostCauses, "other cause"));
}

void printConclusion(raw_ostream &Out, const Report &Outcome,
                     const NextStep &Next) {
  bool IsClean = Outcome.Findings.empty() && Outcome.Errors.empty();
  bool IsLarge = !IsClean && !Outcome.Compiled.empty() &&
                 (isLong(Outcome) || Outcome.Compiled.size() >= FewestFiles);
  printSummary(Out, Outcome, /*Advises=*/!IsLarge);
  if (!IsLarge)
    return;
  printTable(Out, Outcome);
  printCauses(Out, causesOf(Outcome));
  if (!Next.Command.empty())
    Out << "\nNext, " << Next.Purpose << ":\n  " << Next.Command << '\n';
}

} // namespace cuport

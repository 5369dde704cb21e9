#include "Report/Text.h"

#include "Basic/Paths.h"
#include "Toolchain/Targets.h"

#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuport {

/// A longer line is generated code, and would fill the screen.
static constexpr size_t LongestQuote = 400;
/// So few sites of one cause are quickly read.
static constexpr size_t MostUnfolded = 4;

void DiagnosticPrinter::print(raw_ostream &Out, const Place &Where,
                              SourceMgr::DiagKind Kind, StringRef Message,
                              bool Quotes) {
  StringRef Line = Quotes ? Texts.lineAt(Where) : "";
  int Column = static_cast<int>(Where.Column) - 1;
  if (Line.consume_front(ByteOrderMark))
    Column = std::max(0, Column - 3);
  if (Line.empty() || Line.size() > LongestQuote)
    Line = "", Column = -1;
  std::string Name = Where.File.empty() ? "cuport" : displayPath(Where.File);
  SMDiagnostic(Sources, SMLoc(), Name,
               Where.Line ? static_cast<int>(Where.Line) : -1, Column, Kind,
               Message, Line, {})
      .print(nullptr, Out);
}

void DiagnosticPrinter::print(raw_ostream &Out, Site At) {
  if (const auto *Error = dyn_cast<const Problem *>(At))
    return print(Out, {Error->File, 0, Error->Line}, SourceMgr::DK_Error,
                 Error->Message, false);
  const Finding &Found = *cast<const Finding *>(At);
  print(Out, Found.Where, SourceMgr::DK_Warning,
        withTargets(Found.Message, Found.Affects) + " [" + Found.Check + "]",
        true);
  for (const Note &Detail : Found.Notes)
    print(Out, Detail.Where, SourceMgr::DK_Note, Detail.Message,
          Detail.Where.File != Found.Where.File ||
              Detail.Where.Offset != Found.Where.Offset);
}

void printText(raw_ostream &Out, const Report &Outcome, bool Folds) {
  std::vector<Cause> Causes;
  if (Folds && isLong(Outcome))
    Causes = causesOf(Outcome);
  DenseMap<Site, const Cause *> Folded;
  for (const Cause &Each : Causes)
    if (Each.Sites.size() > MostUnfolded)
      for (Site At : Each.Sites)
        Folded[At] = &Each;

  DiagnosticPrinter Printer;
  auto Show = [&](Site At) {
    const Cause *Common = Folded.lookup(At);
    if (Common && At != Common->Sites.front())
      return;
    Printer.print(Out, At);
    if (Common)
      WithColor::note(Out) << "this is the first of " << sitesOf(*Common)
                           << "; --all-sites shows them all\n";
  };
  std::vector<const Finding *> Foreign;
  for (const Finding &Found : Outcome.Findings)
    if (Outcome.Foreign.count(Found.Where.File))
      Foreign.push_back(&Found);
    else
      Show(&Found);
  if (!Foreign.empty())
    Out << "In other people's code:\n";
  for_each(Foreign, Show);
  for (const Problem &Error : Outcome.Errors)
    Show(&Error);
}

std::string counted(size_t Count, StringRef Noun, StringRef Ending) {
  return std::to_string(Count) +
         (" " + Noun + (Count == 1 ? "" : Ending)).str();
}

void printSummary(raw_ostream &Out, const Report &Outcome, bool Advises) {
  if (!Outcome.Fixed.empty())
    Out << "Fixed " << counted(Outcome.Fixed.size(), "hazard") << " in "
        << counted(Outcome.ChangedFiles.size(), "file")
        << (Outcome.Extra.get("verification")
                ? ".\n"
                : ". `cuport verify` compiles the result with every target.\n");

  std::map<FixSafety, size_t> Counts;
  size_t Foreign = 0;
  for (const Finding &Found : Outcome.Findings)
    ++(Outcome.Foreign.count(Found.Where.File) ? Foreign : Counts[Found.Fix]);
  if (!Outcome.Findings.empty())
    Out << counted(Outcome.Findings.size(), "hazard")
        << (Outcome.Fixed.empty() ? " found" : " left") << ", "
        << counted(Outcome.FileCount, "file") << " checked.\n";
  else if (Outcome.Errors.empty())
    Out << (Outcome.BaselineCount ? "No new hazards" : "No hazards")
        << (Outcome.Fixed.empty() ? " found" : " left") << ", "
        << counted(Outcome.FileCount, "file") << " checked.\n";
  auto Count = [&](FixSafety Fix, StringRef Kind, const Twine &Command) {
    if (Counts[Fix])
      Out << "  " << Counts[Fix] << ' ' << Kind
          << (Advises ? ": run `cuport " + Command + "`\n" : "\n");
  };
  Count(FixSafety::Safe, "with a safe fix", "fix");
  Count(FixSafety::Unsafe, "with a fix to review", "fix --unsafe --diff");
  if (Counts[FixSafety::None])
    Count(FixSafety::None, "to mend by hand",
          "explain " + find_if(Outcome.Findings, [&](const Finding &Found) {
                         return Found.Fix == FixSafety::None &&
                                !Outcome.Foreign.count(Found.Where.File);
                       })->Check);
  if (Foreign)
    Out << "  " << Foreign
        << " in other people's code: name it as a PATH to fix it, or --exclude "
           "it\n";
  if (Outcome.BaselineCount)
    Out << "The baseline hides " << counted(Outcome.BaselineCount, "hazard")
        << ".\n";
  if (Outcome.Covered && Outcome.Covered->Parses)
    printCoverage(Out, *Outcome.Covered);
  if (!Outcome.Errors.empty())
    Out << "The job is incomplete: " << counted(Outcome.Errors.size(), "error")
        << ", so there may be more hazards.\n";
}

} // namespace cuport

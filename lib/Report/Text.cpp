#include "Report/Report.h"

#include "Basic/Paths.h"
#include "Report/SourceTexts.h"
#include "Toolchain/Targets.h"

#include "llvm/Support/SourceMgr.h"

#include <map>

using namespace llvm;

namespace cuport {

/// A longer line is generated code, and would fill the screen.
static constexpr size_t LongestQuote = 400;

namespace {
class Printer {
public:
  explicit Printer(raw_ostream &Out) : Out(Out) {}

  void print(const Place &Where, SourceMgr::DiagKind Kind, StringRef Message,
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

private:
  raw_ostream &Out;
  SourceMgr Sources;
  SourceTexts Texts;
};
} // namespace

void printText(raw_ostream &Out, const Report &Outcome) {
  Printer To(Out);
  auto IsOwn = [&](const Finding &Found) {
    return !Outcome.Foreign.count(Found.Where.File);
  };
  std::vector<Finding> Sorted;
  copy_if(Outcome.Findings, std::back_inserter(Sorted), IsOwn);
  size_t OwnCount = Sorted.size();
  copy_if(Outcome.Findings, std::back_inserter(Sorted), std::not_fn(IsOwn));
  for (const auto &[Index, Found] : enumerate(Sorted)) {
    if (Index == OwnCount)
      Out << "In other people's code:\n";
    To.print(Found.Where, SourceMgr::DK_Warning,
             withTargets(Found.Message, Found.Affects) + " [" + Found.Check +
                 "]",
             true);
    for (const Note &Detail : Found.Notes)
      To.print(Detail.Where, SourceMgr::DK_Note, Detail.Message,
               Detail.Where.File != Found.Where.File ||
                   Detail.Where.Offset != Found.Where.Offset);
  }
  for (const Problem &Error : Outcome.Errors)
    To.print({Error.File, 0, Error.Line}, SourceMgr::DK_Error, Error.Message,
             false);
}

std::string counted(size_t Count, StringRef Noun, StringRef Ending) {
  return std::to_string(Count) +
         (" " + Noun + (Count == 1 ? "" : Ending)).str();
}

void printSummary(raw_ostream &Out, const Report &Outcome) {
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
  if (size_t Safe = Counts[FixSafety::Safe])
    Out << "  " << Safe << " with a safe fix: run `cuport fix`\n";
  if (size_t Unsafe = Counts[FixSafety::Unsafe])
    Out << "  " << Unsafe
        << " with a fix to review: run `cuport fix --unsafe --diff`\n";
  if (size_t Manual = Counts[FixSafety::None])
    Out << "  " << Manual << " to mend by hand: run `cuport explain "
        << find_if(Outcome.Findings,
                   [&](const Finding &Found) {
                     return Found.Fix == FixSafety::None &&
                            !Outcome.Foreign.count(Found.Where.File);
                   })
               ->Check
        << "`\n";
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

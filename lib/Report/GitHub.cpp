#include "Report/Report.h"

#include "Basic/Paths.h"
#include "Report/PercentEncoding.h"
#include "Report/SourceTexts.h"
#include "Toolchain/Targets.h"

using namespace llvm;

namespace cuport {

static std::string escaped(StringRef Text, StringRef Special = "%\r\n") {
  return percentEncoded(Text,
                        [&](char Next) { return !Special.contains(Next); });
}

static std::string fileProperty(StringRef File, StringRef Root) {
  return "file=" + escaped(relativePath(File, Root), "%\r\n:,");
}

void printGitHub(raw_ostream &Out, const Report &Outcome, StringRef Root) {
  SourceTexts Texts;
  for (const Finding &Found : Outcome.Findings) {
    // The job's log shows the message alone, so it repeats the place.
    auto Describe = [&](const Place &Where, const Twine &Message) {
      return escaped((relativePath(Where.File, Root) + ":" + Twine(Where.Line) +
                      ": " + Message)
                         .str());
    };
    TextPosition At = Texts.positionOf(Found.Where.File, Found.Where.Offset);
    Out << "::warning " << fileProperty(Found.Where.File, Root)
        << ",line=" << At.Line << ",col=" << At.Column
        << ",title=" << Found.Check << "::"
        << Describe(Found.Where, withTargets(Found.Message, Found.Affects));
    for (const Note &Detail : Found.Notes)
      Out << "%0A" << Describe(Detail.Where, "note: " + Detail.Message);
    Out << '\n';
  }
  for (const Problem &Error : Outcome.Errors) {
    Out << "::error ";
    if (!Error.File.empty())
      Out << fileProperty(Error.File, Root) << ',';
    if (Error.Line)
      Out << "line=" << Error.Line << ',';
    Out << "title=cuport::" << escaped(Error.Message) << '\n';
  }
}

} // namespace cuport

#include "Report/Report.h"

#include "Basic/Paths.h"
#include "Report/Envelope.h"
#include "Toolchain/ReleaseFacts.h"
#include "Toolchain/Targets.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

/// The JSON form has them all.
static constexpr size_t MostPlaces = 5;

void printCoverage(raw_ostream &Out, const Coverage &Covered) {
  Out << "Covered " << counted(Covered.Variants, "variant") << " in "
      << counted(Covered.Parses, "parse");
  if (!Covered.Toolkits.empty())
    Out << ", with the headers of CUDA " << join(Covered.Toolkits, " and ");
  Out << ".\n";
  if (!Covered.FromTables.empty())
    Out << "  judged from tables alone: "
        << summarizeTargets(Covered.FromTables)
        << "; name such a toolkit with --toolkit DIR\n";
  if (!Covered.NewerThanTables.empty())
    Out << "  newer than the tables: " << join(Covered.NewerThanTables, ", ")
        << "; judged as the newest known, CUDA "
        << cudaReleases().back().Cuda.getAsString() << " and clang "
        << NewestKnownClang << '\n';
  if (Covered.SwitchedOff)
    Out << "  not covered: " << counted(Covered.SwitchedOff, "branch", "es")
        << " that the project's switches turn off in every command\n";
  size_t Left = Covered.Unparsed.size();
  for (const Problem &Gap : Covered.Unparsed) {
    if (Covered.Unparsed.size() - Left == MostPlaces)
      break;
    --Left;
    Out << "  not parsed: " << displayPath(Gap.File) << ':' << Gap.Line << ": "
        << Gap.Message << '\n';
  }
  if (Left)
    Out << "  not parsed: " << Left << " more, which --format json lists\n";
}

json::Object jsonOf(const Coverage &Covered, size_t FileCount) {
  json::Array Unparsed;
  for (const Problem &Gap : Covered.Unparsed)
    Unparsed.push_back(jsonProblem(Gap));
  return json::Object{{"files", FileCount},
                      {"variants", Covered.Variants},
                      {"parses", Covered.Parses},
                      {"toolkits", json::Array(Covered.Toolkits)},
                      {"fromTables", Covered.FromTables},
                      {"newerThanTables", Covered.NewerThanTables},
                      {"switchedOff", Covered.SwitchedOff},
                      {"unparsed", std::move(Unparsed)}};
}

} // namespace cuport

#include "Verify/CompilerLog.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <set>

using namespace llvm;

namespace cuport {

/// The second group of \p Severity is where the message begins.
static std::vector<Problem> matchesIn(StringRef Log, const Regex &Severity) {
  static const Regex Notice(": (warning|note|remark)( #[-0-9D]+)?: ");
  static const Regex InParentheses("^(.+)\\(([0-9]+)\\)$");
  static const Regex WithColumn("^(.+):([0-9]+):[0-9]+$");
  static const Regex WithoutColumn("^(.+):([0-9]+)$");

  std::vector<Problem> Found;
  std::set<Problem> Seen;
  for (StringRef Line : split(Log, '\n')) {
    SmallVector<StringRef> Parts;
    // Quoted source is indented, or has its line number in front.
    if (Line.starts_with(" ") || Line.ltrim("0123456789").starts_with(" | ") ||
        !Severity.match(Line, &Parts))
      continue;
    size_t Start = Parts[2].data() - Line.data();
    if (Notice.match(Line.take_front(Start)))
      continue;
    StringRef Where = Line.take_front(Start).rtrim(": ");
    Problem Next{"", 0, Line.rtrim().str()};
    for (const Regex *Form : {&InParentheses, &WithColumn, &WithoutColumn})
      if (Next.File.empty() && Form->match(Where, &Parts) &&
          to_integer(Parts[2], Next.Line, 10))
        Next = {Parts[1].str(), Next.Line,
                Line.drop_front(Start).rtrim().str()};
    if (Seen.insert(Next).second)
      Found.push_back(std::move(Next));
  }
  return Found;
}

std::vector<Problem> errorsIn(StringRef Log) {
  return matchesIn(Log,
                   Regex("(^|[:;] |^[-a-z+]+ )((catastrophic |fatal |internal "
                         "compiler )?error|fatal)( #[-0-9D]+)? *: "));
}

bool blamesCode(int Status, StringRef Log, StringRef Scratch) {
  // The first four end a pass early, or keep an older gcc from listing headers.
  static const Regex Mishap(
      "fatal|catastrophic|#error|compilation terminated|internal (compiler "
      ")?error|"
      "out of memory|memory exhausted|cannot allocate|bad_alloc|no space left|"
      "quota exceeded|too many open files|input/output error|permission denied|"
      "killed|died due to|segmentation fault|submit a (full )?bug report",
      Regex::IgnoreCase);
  constexpr int FirstStatusOfShell = 126;
  std::vector<Problem> Errors = errorsIn(Log);
  return Status < FirstStatusOfShell && !Errors.empty() && !Mishap.match(Log) &&
         all_of(
             Errors,
             [&](const Problem &Fault) {
               return Fault.Line && !StringRef(Fault.File).starts_with(Scratch);
             });
}

std::optional<Problem> firstLostCode(StringRef Log) {
  std::vector<Problem> Found =
      matchesIn(Log, Regex("(^|: )(warning #2001[134]-D): "));
  return Found.empty() ? std::nullopt : std::optional(Found.front());
}

} // namespace cuport

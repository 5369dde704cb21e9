#include "Verify/CompilerLog.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {

/// The second group of \p Severity is where the message begins.
static std::optional<Problem> firstMatch(StringRef Log, const Regex &Severity) {
  static const Regex Notice(": (warning|note|remark)( #[-0-9D]+)?: ");
  static const Regex InParentheses("^(.+)\\(([0-9]+)\\)$");
  static const Regex WithColumn("^(.+):([0-9]+):[0-9]+$");
  static const Regex WithoutColumn("^(.+):([0-9]+)$");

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
    unsigned Number = 0;
    for (const Regex *Form : {&InParentheses, &WithColumn, &WithoutColumn})
      if (Form->match(Where, &Parts) && to_integer(Parts[2], Number, 10))
        return Problem{Parts[1].str(), Number,
                       Line.drop_front(Start).rtrim().str()};
    return Problem{"", 0, Line.rtrim().str()};
  }
  return std::nullopt;
}

std::optional<Problem> firstError(StringRef Log) {
  return firstMatch(Log,
                    Regex("(^|[:;] |^[-a-z+]+ )((catastrophic |fatal |internal "
                          "compiler )?error|fatal)( #[-0-9D]+)? *: "));
}

std::optional<Problem> firstLostCode(StringRef Log) {
  return firstMatch(Log, Regex("(^|: )(warning #2001[134]-D): "));
}

} // namespace cuport

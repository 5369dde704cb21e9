#include "Rewrite/Damage.h"

using namespace llvm;

namespace cuport {

bool editsConditional(const Finding &Found, const Workspace &Files) {
  return any_of(Found.Edits, [&](const Edit &Change) {
    StringRef Text = expectedToOptional(Files.text(Change.File)).value_or("");
    StringRef Line = Text.substr(Text.rfind('\n', Change.Offset) + 1);
    Line.consume_front("\xEF\xBB\xBF");
    Line = Line.ltrim(" \t");
    return Line.consume_front("#") &&
           (Line.ltrim().starts_with("if") || Line.ltrim().starts_with("elif"));
  });
}

using Line = std::pair<std::string, unsigned>;

static Line originalLine(const Place &Where, const Workspace &Files) {
  return {Where.File, Files.originOf(Where).Line};
}

static std::multiset<Line> errorLines(const TaskResult &Result,
                                      const Workspace &Files) {
  std::multiset<Line> Lines;
  for (const Place &Where : Result.ErrorPlaces)
    Lines.insert(originalLine(Where, Files));
  return Lines;
}

Damage::Damage(const TaskResult &Before, const Workspace &Old,
               const TaskResult &After, const Workspace &New,
               ArrayRef<const Finding *> Fixes) {
  // A parse that broke down has nothing to compare with.
  if (After.Errors.empty() || Before.Inputs.empty())
    return;
  std::multiset<Line> Was = errorLines(Before, Old),
                      Is = errorLines(After, New);
  bool CanUncover =
      !std::includes(Is.begin(), Is.end(), Was.begin(), Was.end()) ||
      (!Was.empty() && any_of(Fixes, [&](const Finding *Found) {
        return editsConditional(*Found, Old);
      }));
  for (const ParseError &Error : After.Errors) {
    if (Error.Stands == ParseError::Standing::Unparsed ||
        Error.Stands == ParseError::Standing::Explained)
      continue;
    bool IsInNewText = New.wasInserted(Error.Where);
    if (!IsInNewText && Was.count(originalLine(Error.Where, New)))
      continue;
    if (IsInNewText || !CanUncover)
      Caused.push_back(Error);
    else
      MayHaveUncovered = true;
  }
}

} // namespace cuport

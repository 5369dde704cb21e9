#include "NextStep.h"

#include "Options.h"

#include "Command/Words.h"
#include "Report/Plan.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

/// \p Command with the options that decide what is found. Those that only
/// change the speed are left out, so that they never change the report.
static std::string onThisProject(Words Command) {
  using namespace options;
  Command.insert(Command.begin(), "cuport");
  auto Add = [&](const cl::Option &Flag, ArrayRef<std::string> Values) {
    std::string Name =
        (Flag.ArgStr.size() > 1 ? "--" : "-") + Flag.ArgStr.str();
    if (Flag.getNumOccurrences())
      for (const std::string &Value : Values)
        append_range(Command, Words{Name, Value});
  };
  append_range(Command, Operands);
  if (NoBuild)
    Command.emplace_back("--no-build");
  for (const auto *Flag :
       {&BuildDir, &BuildCommand, &Checks, &Root, &Baseline, &Shard})
    Add(*Flag, Flag->getValue());
  Add(TargetNames, TargetNames);
  Add(Toolkits, Toolkits);
  Add(Exclude, Exclude);
  for (const auto *Flag : {&Timeout, &MemoryLimit})
    Add(*Flag, utostr(*Flag));
  if (Trailing) {
    Command.emplace_back("--");
    append_range(Command, *Trailing);
  }
  return quoteShellWords(Command);
}

NextStep nextStep(const Report &Outcome) {
  if (Outcome.Compiled.empty())
    return {};
  if (Outcome.IsAfterPatch)
    return {"apply the patch",
            onThisProject(options::Unsafe ? Words{"fix", "--unsafe"}
                                          : Words{"fix"})};
  std::vector<Cause> Causes = causesOf(Outcome);
  auto Needs = [&](Need Kind) {
    return any_of(Causes,
                  [&](const Cause &Each) { return Each.Takes == Kind; });
  };
  // What this run of `fix` left, another would leave too.
  if (Needs(Need::SafeFix) && !options::Fix)
    return {"apply the safe fixes", onThisProject({"fix"})};
  if (Needs(Need::UnsafeFix) && !(options::Fix && options::Unsafe))
    return {"review the unsafe fixes",
            onThisProject({"fix", "--unsafe", "--diff"})};
  if (Needs(Need::Judging))
    return {"mend the errors, and check again", onThisProject({"check"})};
  if (Causes.empty())
    return {};
  return {"read how to mend the commonest cause",
          quoteShellWords({"cuport", "explain", Causes.front().Check})};
}

} // namespace cuport

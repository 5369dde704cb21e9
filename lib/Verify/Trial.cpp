#include "Verify/Trial.h"

using namespace llvm;

namespace cuport {

StringRef FixTrial::conclusion() const {
  switch (End) {
  case TrialEnd::Kept:
    return "No build regressed, so the fixes stay.";
  case TrialEnd::Regressed:
    return "The fixes broke a build, so they were rolled back.";
  case TrialEnd::TestsFailed:
    return "The tests failed, so the fixes were rolled back.";
  case TrialEnd::Interrupted:
    return "Interrupted; the files are as they were.";
  case TrialEnd::Unfinished:
    return "A compiler did not finish, so the files are as they were.";
  }
  llvm_unreachable("unknown end");
}

static FixTrial judge(const Matrix &Plan, ArrayRef<Build> Before,
                      StringRef TestCommand) {
  std::vector<Build> After = Plan.compile(
      "after the fixes:", [&](size_t Job) { return Before[Job].compiled(); });
  if (interrupted())
    return {TrialEnd::Interrupted, std::nullopt};
  Results Table(Plan, Before, After);
  if (Table.has(Verdict::Regressed))
    return {TrialEnd::Regressed, Table};
  if (Table.has(Verdict::Unfinished))
    return {TrialEnd::Unfinished, Table};
  bool Passed = TestCommand.empty() || Table.runTests(TestCommand);
  if (interrupted())
    return {TrialEnd::Interrupted, Table};
  return {Passed ? TrialEnd::Kept : TrialEnd::TestsFailed, Table};
}

Expected<FixTrial> tryFixes(const Matrix &Plan, StringRef TestCommand,
                            function_ref<Error()> Write,
                            function_ref<Error()> Restore) {
  std::vector<Build> Before =
      Plan.compile("before the fixes:", [](size_t) { return true; });
  if (interrupted())
    return FixTrial{TrialEnd::Interrupted, std::nullopt};
  // Without a first result, a regression could not be told from an old fault.
  if (any_of(Before, std::mem_fn(&Build::unfinished)))
    return FixTrial{TrialEnd::Unfinished, Results(Plan, Before)};

  if (Error Failed = Write())
    return joinErrors(std::move(Failed), Restore());
  FixTrial Result = judge(Plan, Before, TestCommand);
  if (Result.End == TrialEnd::Kept)
    return Result;
  if (Error Failed = Restore())
    return failure("the fixes should be rolled back, but are still in place: " +
                   toString(std::move(Failed)));
  return Result;
}

} // namespace cuport

#include "Verify/GuardedWrite.h"

#include <set>

using namespace llvm;

namespace cuport {

StringRef GuardedWrite::conclusion() const {
  switch (End) {
  case FixFate::Kept:
    return "No build regressed, so the fixes stay.";
  case FixFate::Regressed:
    return "The fixes broke a build, so they were rolled back.";
  case FixFate::TestsFailed:
    return "The tests failed, so the fixes were rolled back.";
  case FixFate::Interrupted:
    return "Interrupted; the files are as they were.";
  case FixFate::Unfinished:
    return "A compiler did not finish, so the files are as they were.";
  }
  llvm_unreachable("unknown end");
}

static GuardedWrite judge(const Matrix &Plan, ArrayRef<Build> Before,
                          ArrayRef<Build> After, StringRef TestCommand) {
  if (interrupted())
    return {FixFate::Interrupted, std::nullopt};
  Results Table(Plan, Before, After);
  if (Table.has(Verdict::Regressed))
    return {FixFate::Regressed, Table};
  if (Table.has(Verdict::Unfinished))
    return {FixFate::Unfinished, Table};
  bool Passed = TestCommand.empty() || Table.runTests(TestCommand);
  if (interrupted())
    return {FixFate::Interrupted, Table};
  return {Passed ? FixFate::Kept : FixFate::TestsFailed, Table};
}

Expected<GuardedWrite> writeGuarded(const Matrix &Plan, StringRef TestCommand,
                                    const PendingFixes &Fixes) {
  std::set<size_t> Compared;
  for (const Cell &Next : Plan.cells())
    if (Fixes.Readers.contains(Next.File->File))
      Compared.insert(Next.Job);
  std::vector<Build> Before = Plan.compile(
      "before the fixes:", [&](size_t Job) { return Compared.count(Job); });
  if (interrupted())
    return GuardedWrite{FixFate::Interrupted, std::nullopt};
  // Without a first result, a regression could not be told from an old fault.
  if (any_of(Before, std::mem_fn(&Build::unfinished)))
    return GuardedWrite{FixFate::Unfinished, Results(Plan, Before)};

  if (!Fixes.Write)
    return judge(Plan, Before, Before, TestCommand);
  if (Error Failed = Fixes.Write())
    return joinErrors(std::move(Failed), Fixes.Restore());
  // All of them: a target may read a header that cuport's own clang does not.
  std::vector<Build> After = Plan.compile("after the fixes:", [&](size_t Job) {
    return Before[Job].Code || Before[Job].HostCode;
  });
  GuardedWrite Result = judge(Plan, Before, After, TestCommand);
  if (Result.End == FixFate::Kept)
    return Result;
  if (Error Failed = Fixes.Restore())
    return failure("the fixes should be rolled back, but are still in place: " +
                   toString(std::move(Failed)));
  return Result;
}

} // namespace cuport

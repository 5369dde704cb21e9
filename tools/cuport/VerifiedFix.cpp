#include "VerifiedFix.h"

#include "Options.h"
#include "Verify.h"

using namespace llvm;

namespace cuport {

static ExitStatus statusOf(const GuardedWrite &Result) {
  if (Result.End == FixFate::Unfinished || Result.End == FixFate::Interrupted)
    return ExitStatus::Incomplete;
  bool AllBuild =
      Result.End == FixFate::Kept && !Result.Table->has(Verdict::StillBroken);
  return AllBuild ? ExitStatus::Clean : ExitStatus::Hazards;
}

Expected<FixVerification> verifyFixes(ArrayRef<Entry> Entries,
                                      const PendingFixes &Fixes) {
  InterruptScope Interrupts;
  Expected<std::unique_ptr<Matrix>> Plan = planFromOptions(Entries);
  if (!Plan)
    return Plan.takeError();
  Expected<GuardedWrite> Result = writeGuarded(**Plan, options::Run, Fixes);
  if (!Result)
    return Result.takeError();

  FixVerification Report;
  Report.Status = statusOf(*Result);
  Report.Kept = Result->End == FixFate::Kept;
  if (Result->Table) {
    Report.Text = Result->Table->text();
    Report.Json = Result->Table->json();
  }
  if (Fixes.Write)
    Report.Text += (Result->conclusion() + "\n").str();
  Report.Json["kept"] = Report.Kept;
  Report.Json["conclusion"] = Result->conclusion();
  return Report;
}

} // namespace cuport

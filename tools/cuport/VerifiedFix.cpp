#include "VerifiedFix.h"

#include "Options.h"
#include "Verify.h"

#include "Verify/Trial.h"

using namespace llvm;

namespace cuport {

static ExitStatus statusOf(const FixTrial &Result) {
  if (Result.End == TrialEnd::Unfinished)
    return ExitStatus::Incomplete;
  bool AllBuild =
      Result.End == TrialEnd::Kept && !Result.Table->has(Verdict::StillBroken);
  return AllBuild ? ExitStatus::Clean : ExitStatus::Hazards;
}

Expected<FixVerification> verifyFixes(ArrayRef<Entry> Entries,
                                      function_ref<Error()> Write,
                                      function_ref<Error()> Restore) {
  InterruptScope Interrupts;
  Expected<std::unique_ptr<Matrix>> Plan = planFromOptions(Entries);
  if (!Plan)
    return Plan.takeError();
  Expected<FixTrial> Result = tryFixes(**Plan, options::Run, Write, Restore);
  if (!Result)
    return Result.takeError();

  FixVerification Report;
  Report.Status = statusOf(*Result);
  Report.Kept = Result->End == TrialEnd::Kept;
  if (Result->Table) {
    Report.Text = Result->Table->text();
    Report.Json = Result->Table->json();
  }
  if (!Entries.empty())
    Report.Text += (Result->conclusion() + "\n").str();
  Report.Json["kept"] = Report.Kept;
  Report.Json["conclusion"] = Result->conclusion();
  return Report;
}

} // namespace cuport

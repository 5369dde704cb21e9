#pragma once

#include "Analysis/Sharing/Channel.h"
#include "Analysis/Sharing/Messages.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace cuport {

/// Announces the stage on \p Link, and answers requests until nobody needs it.
/// It returns only in the children, with their request, and with the \p Link
/// and \p Texts that go with that.
StageRequest serve(StageFacts Facts, StageRecords &Records,
                   llvm::function_ref<Knowledge(llvm::StringRef)> About,
                   Channel &Link, Overlay &Texts);

/// Cuts a new child loose from all but \p Link, and sets its limits.
void confine(const Channel &Link, unsigned Seconds, unsigned Megabytes);

/// The exit status of a child that met its limit.
inline constexpr int OutOfMemoryStatus = 101;

} // namespace cuport

#pragma once

#include "Source/Unit.h"

namespace cuport {

/// A macro of the user's that a system header cannot be read with.
struct BrokenHeader {
  /// In its #define.
  const RawToken *Name;
  /// The user's line that leads to the header.
  const Directive *Include;
  VariantMask Affected;
  Fix Repair;
};

/// Also claims the errors in those headers.
std::vector<BrokenHeader> findBrokenHeaders(Unit &U);

} // namespace cuport

#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Code that relies on what a header of the toolkit brings in with it, where
/// some releases differ.
struct MissingInclude {
  clang::SourceLocation Where;
  std::string Message;
  VariantMask Affected;
  Fix Repair;
};

/// One for each file and header. Also claims the errors that they cause.
std::vector<MissingInclude> findMissingIncludes(Unit &U);

} // namespace cuport

#pragma once

#include "toolkit/ToolkitNames.h"

namespace cuport {

/// A class that derives from a tuple, and is given to thrust::tuple_size or
/// tuple_element. Thrust's own took that, and libcu++'s do not.
struct DerivedTuple {
  clang::SourceLocation Where;
  std::string Message;
  Releases Lacking;
  Fix Repair;
};

/// Also claims the errors that they cause.
std::vector<DerivedTuple> findDerivedTuples(Unit &U);

} // namespace cuport

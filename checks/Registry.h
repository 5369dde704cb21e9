#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace cuport {

struct CheckDescription {
  /// With "cuport-".
  llvm::StringRef Name;
  llvm::StringRef Summary;
};

/// In the order of the table.
llvm::ArrayRef<CheckDescription> allChecks();

} // namespace cuport

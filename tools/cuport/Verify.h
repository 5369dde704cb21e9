#pragma once

#include "Verify/Matrix.h"

namespace cuport {

/// Plans to compile \p Entries with the targets of --target, else of their
/// settings.
llvm::Expected<std::unique_ptr<Matrix>>
planFromOptions(llvm::ArrayRef<Entry> Entries);

} // namespace cuport

#pragma once

#include "Verify/Matrix.h"

namespace cuport {

/// Plans to compile \p Entries with the targets that the command line names.
llvm::Expected<std::unique_ptr<Matrix>>
planFromOptions(llvm::ArrayRef<Entry> Entries);

} // namespace cuport

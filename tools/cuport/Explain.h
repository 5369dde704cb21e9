#pragma once

#include "llvm/Support/Error.h"

namespace cuport {

/// The page of a check, or of one of doctor's rules.
llvm::Expected<std::string> pageOf(llvm::StringRef Kind);

} // namespace cuport

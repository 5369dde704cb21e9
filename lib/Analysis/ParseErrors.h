#pragma once

#include "Analysis/Task.h"

namespace cuport {

class Unit;

/// The check that stands for errors which only another toolkit's headers give.
inline constexpr llvm::StringLiteral RefusalCheck = "cuport-toolkit-refusal";

/// The errors of a finished unit that no finding accounts for, each with the
/// targets that it concerns.
std::vector<ParseError> collectErrors(Unit &U);

} // namespace cuport

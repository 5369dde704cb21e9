#pragma once

#include "Source/Unit.h"

namespace cuport {

/// What code relies on that has \p Error, which nvcc and gcc do not give. nvcc
/// hands host code to its host compiler, so with clang there it fails too.
Feature gnuLeniency(const CompilerError &Error, const Unit &U);

/// The same, for an error that gcc gives as well.
Feature nvccLeniency(const CompilerError &Error, const Unit &U);

} // namespace cuport

#pragma once

#include "Exec/Substitute.h"

namespace cuport {

/// Does what nvcc would with the arguments \p Given, but with clang as the
/// compiler of every source. The steps and the objects are laid out as nvcc's,
/// so the toolkit's own nvcc can link them and answer questions about itself.
/// Gives the exit status.
int buildWithClang(const Substitute &Self, const Words &Given);

} // namespace cuport

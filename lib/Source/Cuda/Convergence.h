#pragma once

#include "Source/Cuda/Lanes.h"

namespace cuport {

/// From best to worst.
enum class Convergence {
  Proven,
  /// Proven, provided that no warp spans two rows of its block, and that no
  /// other file calls the functions on the way.
  Likely,
  Unknown
};

/// Whether all the threads of a warp come to \p Where together.
Convergence convergenceAt(const Position &Where, const Unit &U,
                          const LocalVariables &Locals);

} // namespace cuport

#pragma once

namespace cuport {

/// One of the two halves in which a CUDA file is compiled.
enum class Side { Host, Device };

} // namespace cuport

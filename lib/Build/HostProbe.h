#pragma once

#include "Build/StandIn.h"
#include "Command/Description.h"

namespace cuport {

/// For a toolkit with no nvcc: the command with which the host compiler builds
/// one of the build's probes as plain C++, under nvcc's macros. If \p Command
/// asks for nvcc's steps, they are printed as build tools expect them.
llvm::Expected<Words> probeWithHost(const StandIn &Self,
                                    const Description &Command);

} // namespace cuport

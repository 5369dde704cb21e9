#pragma once

#include "Exec/Images.h"
#include "Exec/Substitute.h"

namespace cuport {

/// nvcc's options, shared out among the programs that do its work.
struct ToolOptions {
  /// clang with its flags, for each side. They name no architecture, action,
  /// input or output. Plain C and C++ have only Host.
  Words Host, Device;
  Words Ptxas, Fatbinary;
};

/// The options for the sources of \p Asked that are in \p Source. It warns of
/// those that have no counterpart, and fails if one of them changes what the
/// program means.
llvm::Expected<ToolOptions> toolOptionsFor(const Substitute &Self,
                                           const Request &Asked,
                                           const Images &Code, Language Source);

/// Whether \p Asked has \p Flag for the host compiler.
bool hasHostFlag(const Request &Asked, llvm::StringRef Flag);

} // namespace cuport

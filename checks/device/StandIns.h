#pragma once

#include "Source/Edit/Fix.h"
#include "Source/Edit/Shim.h"
#include "Toolchain/DeviceFunctions.h"

namespace cuport {

/// A definition, for clang only, that does what nvcc's function of this row
/// does. It is preferred to what clang declares, so calls stay as they are.
std::optional<Shim> standInFor(const DeviceFunction &Row);

/// Puts \p Lines above the project's #include that leads to \p InHeader, so
/// that the header sees them.
Fix insertAheadOfHeader(clang::SourceLocation InHeader, llvm::StringRef Lines,
                        const Unit &U);

} // namespace cuport

#pragma once

#include "Source/Edit/Shim.h"
#include "Toolchain/Features.h"

#include <optional>

namespace cuport {

/// For a load or store with a cache hint, such as __stcs, the feature that it
/// belongs to. None for other names.
std::optional<Feature> cacheHintFeature(llvm::StringRef Name);

/// A definition with the same PTX instruction. It is a template, and so yields
/// to any overload that the toolkit, the user or a later clang declares.
Shim cacheHintDefinition(llvm::StringRef Name);

} // namespace cuport

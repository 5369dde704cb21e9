#pragma once

#include "Basic/Wire.h"
#include "Toolchain/Variant.h"

namespace cuport {

inline auto fieldsOf(Variant &V) {
  return std::tie(V.Chain.Compiler, V.Chain.Cuda, V.Chain.Clang, V.Which,
                  V.Arch.Number, V.Arch.Suffix);
}

} // namespace cuport

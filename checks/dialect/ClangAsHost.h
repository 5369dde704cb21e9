#pragma once

#include "Source/Unit.h"

namespace cuport {

/// A test for clang that also lets nvcc in, when clang is its host compiler.
struct ClangAsHost {
  clang::SourceLocation Where;
  /// What nvcc then meets, and only clang has.
  const RawToken *Refused;
  VariantMask Affected;
  Fix Repair;
};

std::vector<ClangAsHost> findClangAsHost(const Unit &U);

} // namespace cuport

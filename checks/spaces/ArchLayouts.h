#pragma once

#include "spaces/ArchConditions.h"

namespace cuport {

/// Something that host and device both use, and see differently.
struct Disagreement {
  /// The conditional that is to blame.
  const Directive *Opening;
  /// Completes "host and device disagree on".
  std::string Subject;
  /// What carries it from one side to the other.
  clang::SourceLocation Crossing;
};

/// The layouts, kernel signatures and launch configurations that depend on
/// __CUDA_ARCH__. The side that is not being parsed is read by token.
std::vector<Disagreement> findDisagreements(const Unit &U);

} // namespace cuport

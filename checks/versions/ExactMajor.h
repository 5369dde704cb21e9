#pragma once

#include "versions/Comparison.h"

namespace cuport {

/// What becomes of the releases after the one that `major == N` asks for.
struct LaterReleases {
  /// The branches that N and a later release take; null for none.
  const Directive *Own, *Later;
  /// The test gives N's minor versions a lower bound, or goes on from those of
  /// the major version before.
  bool IsOpenEnded;
};

/// Whether the conditional shows that \p Major, in the directive \p Test, means
/// that version and all later ones.
bool meansLaterToo(const Comparison &Major, const Directive &Test,
                   const LaterReleases &Taken, Unit &U);

/// Whether \p Code compares the same version as \p Major does, in a way that
/// tells those after \p Number apart. If that is unknown, any such way counts.
bool knowsOfLater(llvm::ArrayRef<RawToken> Code, const Comparison &Major,
                  std::optional<unsigned> Number);

} // namespace cuport

#pragma once

#include "versions/Comparison.h"

namespace cuport {

/// The harm that a mended test may do.
inline constexpr llvm::StringLiteral OtherBranch =
    "some releases will compile other code than before";

/// The major versions in which a minor one is compared.
struct Majors {
  /// \p Major has the result \p Holds wherever the minor one matters.
  Majors(const Comparison &Major, bool Holds)
      : Major(Major), AreLater(Major.holdsAbove() == Holds),
        IsOne(Major.isEquality() && !AreLater) {
    bool ExcludesBound =
        (Major.Relation == ">" || Major.Relation == "<=") == AreLater;
    Offset = ExcludesBound ? (AreLater ? 1 : -1) : 0;
  }

  /// The one for which the minor version was meant.
  std::optional<unsigned> meant() const {
    std::optional<unsigned> Bound = Major.number();
    return Bound ? std::optional(*Bound / scale() + Offset) : std::nullopt;
  }
  unsigned scale() const {
    return Major.Compares == Comparison::Part::Whole ? 1000 : 1;
  }

  Comparison Major;
  /// They go up from the one that was meant, and not down.
  bool AreLater;
  bool IsOne;
  /// From the bound to the one that was meant.
  int Offset;
};

/// What \p Test tells of the major version, when it has the result \p Holds.
std::optional<Majors> majorsIn(const Logic &Test, bool Holds,
                               const Comparison &Minor);

/// Has \p Minor count only in the major version that it was meant for.
/// \p Chain is the && or || that it is an operand of, or null.
Fix confine(const Comparison &Minor, const Majors &Range, const Logic *Chain,
            const Unit &U);

} // namespace cuport

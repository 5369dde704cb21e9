#pragma once

#include "Toolchain/Variant.h"

namespace cuport {

/// What code can rely on, and some variants lack. Features.def describes each.
enum class Feature {
#define FEATURE(Name, ...) Name,
#include "Toolchain/Features.def"
#undef FEATURE
};

/// Some of all possible variants.
class VariantSet {
public:
  /// None.
  VariantSet() = default;
  /// Those that lack \p Needed.
  VariantSet(Feature Needed);
  /// Those with the toolkit \p First or a later one.
  static VariantSet fromToolkit(llvm::VersionTuple First);

  bool empty() const { return Parts.empty(); }
  bool contains(const Variant &Candidate) const;
  /// Whether it holds any variant of \p Chain.
  bool contains(const Toolchain &Chain) const;
  VariantSet &operator|=(const VariantSet &Other);

private:
  struct Part {
    Target Toolchains;
    /// Unless 0, only device code for this architecture and later ones.
    unsigned FirstArchitecture = 0;
  };
  llvm::SmallVector<Part, 2> Parts;
};

inline VariantSet lacking(Feature Needed) { return Needed; }

} // namespace cuport

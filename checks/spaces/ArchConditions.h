#pragma once

#include "Source/Unit.h"

namespace cuport {

inline constexpr llvm::StringLiteral ArchMacro = "__CUDA_ARCH__";

/// The directive that opens the conditional of which \p Branch is a part.
const Directive *conditionalOf(const Directive *Branch);

/// Whether a branch of the conditional that \p Opening opens tests
/// __CUDA_ARCH__.
bool testsArch(const Directive *Opening);

/// A conditional on which host and device part ways.
struct SideSplit {
  const Directive *Opening, *Host, *Device;

  /// The tokens that only the side which is not being parsed sees.
  llvm::ArrayRef<RawToken> otherSide() const;
};

/// The innermost such conditional around the file location \p Loc.
std::optional<SideSplit> splitAround(const Unit &U, clang::SourceLocation Loc);

/// The tokens within \p Branch; none for an #endif.
llvm::ArrayRef<RawToken> contentsOf(const Directive *Branch);

} // namespace cuport

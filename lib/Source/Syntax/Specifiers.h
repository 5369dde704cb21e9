#pragma once

#include "Source/Unit.h"

namespace cuport {

/// One word ahead of a declaration's type: an attribute with its arguments, a
/// keyword such as `static`, or a macro that stands for nothing but those.
struct Specifier {
  const RawToken *First = nullptr, *Last = nullptr;
  /// `__attribute__`, which is what CUDA's annotations are.
  bool HasGnuAttribute = false;
  bool HasKeyword = false;
  /// `alignas` or `[[`.
  bool StartsWithStandardAttribute = false;

  static std::optional<Specifier> startingAt(const Unit &U,
                                             const RawToken &First);
  static std::optional<Specifier> endingAt(const Unit &U, const RawToken &Last);
  /// All that directly precede \p Token, as one. Macros that are empty are
  /// left out at its start.
  static std::optional<Specifier> before(const Unit &U, const RawToken &Token);

  clang::SourceRange range() const { return {First->Loc, Last->Loc}; }
};

} // namespace cuport

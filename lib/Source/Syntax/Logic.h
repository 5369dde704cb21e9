#pragma once

#include "Source/LexedFile.h"

#include <vector>

namespace cuport {

/// A boolean expression as it is written, in a directive or in code.
struct Logic {
  enum class Kind { And, Or, Not, Comparison, Other };

  static Logic parse(llvm::ArrayRef<RawToken> Tokens);

  clang::SourceRange range() const {
    return {Tokens.front().Loc, Tokens.back().Loc};
  }

  Kind Is = Kind::Other;
  /// Without the parentheses around them.
  llvm::ArrayRef<RawToken> Tokens;
  bool HasParentheses = false;
  /// The operands. Those of `a && (b && c)` are three.
  std::vector<Logic> Parts = {};
  /// Of a comparison.
  const RawToken *Operator = nullptr;
};

/// The widest run of operands, operators and grouping parentheses that holds
/// \p Token: up to a call, a comma, an assignment or a statement's edge.
llvm::ArrayRef<RawToken> expressionAround(const RawToken &Token);

/// Whether \p Token is `<`, `==` or one of their kin.
bool isComparison(const RawToken &Token);

} // namespace cuport

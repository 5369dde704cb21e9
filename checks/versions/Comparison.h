#pragma once

#include "Source/Syntax/Logic.h"
#include "Source/Unit.h"

namespace cuport {

/// A comparison of a version, or of one part of it, with a bound.
struct Comparison {
  enum class Part { Major, Minor, Whole };

  /// None if \p Test is anything else. Only the names tell what is a version.
  static std::optional<Comparison> of(const Logic &Test);

  /// Whether it holds for high values, as `>=` and `!=` do.
  bool holdsAbove() const {
    return Relation.front() == '>' || Relation == "!=";
  }
  bool holdsBelow() const {
    return Relation.front() == '<' || Relation == "!=";
  }
  bool isEquality() const { return Relation == "==" || Relation == "!="; }
  /// The bound, if it is a literal.
  std::optional<unsigned> number() const;
  /// The version as it is written, fit to be an operand of another comparison.
  std::string subject() const;
  /// Whether its major version can be compared with \p Minor's.
  bool isMajorOf(const Comparison &Minor) const;

  const Logic *Test, *Version, *Bound;
  /// With the version on its left.
  llvm::StringRef Relation;
  Part Compares;
  /// The same for all parts of one version.
  std::string Family;
};

/// The text of \p Tokens on one line.
std::string textOf(llvm::ArrayRef<RawToken> Tokens);

/// A test and the expressions that it is part of, from the outside in.
using Ancestry = llvm::ArrayRef<const Logic *>;

/// Evaluates parts of a test for all variants. One in the body of a macro with
/// parameters is evaluated for one use of the macro.
class Evaluator {
public:
  /// One for each way in which \p Token is compiled.
  static std::vector<Evaluator> allFor(const RawToken &Token, const Unit &U);

  /// Those that evaluate the test.
  VariantMask arriving() const;
  /// Those for which \p Expression surely is true. It has a space between each
  /// two tokens, and `$` stands for each of \p Operands in turn.
  VariantMask holding(llvm::StringRef Expression,
                      llvm::ArrayRef<llvm::ArrayRef<RawToken>> Operands) const;
  /// Those for which the result may hang on the last of \p Path, whatever
  /// \p Ignored gives.
  VariantMask deciding(Ancestry Path, const Logic *Ignored = nullptr) const;
  /// Whether \p Operand comes from a macro that the tables know.
  bool knows(llvm::ArrayRef<RawToken> Operand) const;

private:
  Evaluator(const Unit &U, const RawToken &At, const Directive *Define)
      : U(&U), At(&At), Define(Define) {}
  std::vector<TestReading> read(std::vector<Word> Expression) const;

  const Unit *U;
  const RawToken *At;
  /// The macro of which At is a use, or null.
  const Directive *Define;
};

} // namespace cuport

#pragma once

#include "Source/Check.h"

namespace cuport {

/// What clang rejects is found in the tokens, because such a statement never
/// reaches the AST. What nvcc rejects is found in the AST.
class InlinePtx : public Check {
public:
  using Check::Check;
  void analyze(Unit &U) override;

private:
  void checkTemplate(Unit &U, const RawToken &Open);
  void checkCommas(Unit &U, const RawToken &Open);
  void checkTemplateFromMacro(Unit &U);
  void checkKeywords();

  void checkStatements(Unit &U);
  void checkOperand(Unit &U, const clang::Expr &Constraint,
                    const clang::Expr &Operand, bool IsOutput, bool IsGeneric);
  void checkConstantObject(Unit &U, clang::SourceLocation Constraint,
                           const clang::Expr &Operand);
  void checkOutputCast(Unit &U, const clang::Expr &Output);
  void checkClobber(Unit &U, const clang::Expr &Clobber);
};

/// For the statement in the parentheses \p Open, which has a colon but no
/// operand: adds one, which makes nvcc read `%%` as clang does.
void addUnusedOperand(Fix &Repair, const RawToken &Open);

} // namespace cuport

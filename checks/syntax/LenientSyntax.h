#pragma once

#include "Source/Check.h"

namespace cuport {

/// Each member explains one of clang's errors about code that nvcc lets pass.
class LenientSyntax : public Check {
public:
  using Check::Check;
  void analyze(Unit &U) override;

private:
  void checkStringSuffix(Unit &U, const CompilerError &Error);
  void checkInstantiation(Unit &U, const CompilerError &Error);
  void checkStaticWithLinkage(Unit &U, const CompilerError &Error);
  void checkArrayInitializer(Unit &U, const CompilerError &Error);
  void checkLaunchList(Unit &U, const CompilerError &Error);
  void checkCaseLabel(Unit &U, const CompilerError &Error);

  void checkGnuForms(Unit &U);
  void checkRepeatedParameters(Unit &U, const CompilerError &Error);
  void checkChainedComparisons(Unit &U);
  void checkFloatingConstants(Unit &U);

  void checkVoidArithmetic(Unit &U, const CompilerError &Error);
  void checkPointerToInteger(Unit &U, const CompilerError &Error);
  void checkComparisonWithZero(Unit &U, const CompilerError &Error);
};

/// Whether the text at \p Error also serves other types or other operands: in
/// a template's instantiation or a macro's body.
bool isInSharedText(const Unit &U, const CompilerError &Error);

} // namespace cuport

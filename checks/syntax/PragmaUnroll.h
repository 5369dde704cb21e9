#pragma once

#include "Source/Check.h"

namespace cuport {

class PragmaUnroll : public Check {
public:
  using Check::Check;
  void analyze(Unit &U) override;

private:
  struct Hint;
  void watch(Unit &U) override;

  void checkDuplicates(Unit &U, llvm::ArrayRef<Hint> Hints);
  void checkPlacement(Unit &U, llvm::ArrayRef<Hint> Hints);
  void checkRejectedCounts(Unit &U);
  void checkAcceptedCounts(Unit &U);

  void checkMacroBodies(Unit &U);
  void checkMacroArguments(Unit &U);
  void checkMacroInCount(Unit &U, const Directive &Pragma);

  /// The # or _Pragma of each unroll and nounroll in the user's files.
  std::vector<clang::SourceLocation> Introducers;
};

} // namespace cuport

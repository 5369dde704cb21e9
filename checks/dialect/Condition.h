#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Whether nvcc defines \p Name and clang does not.
bool isNvccMacro(llvm::StringRef Name);
/// Whether it is one of those that hold nvcc's version.
bool isVersionMacro(llvm::StringRef Name);

/// The test of an #if or its kin, as the newest nvcc would read it. Every macro
/// but the compiler's own is as it was when clang came to that line.
class NvccCondition {
public:
  NvccCondition(const Directive &Test, const Unit &U);

  /// None when the test is malformed or asks what only a compiler knows.
  std::optional<bool> value() const { return Value; }

  /// Each identifier that is read, in the test or in a macro that it uses.
  struct Name {
    std::string Text;
    clang::SourceLocation Spelled;
    /// By `defined`, and not for its value.
    bool IsAskedAbout = false;
  };
  const std::vector<Name> &names() const { return Names; }

private:
  class Evaluator;
  std::optional<bool> Value;
  std::vector<Name> Names;
};

} // namespace cuport

#pragma once

#include "Source/Syntax/Macros.h"

namespace cuport {

/// None for what cannot be told.
using ConditionValue = std::optional<int64_t>;

/// The macros of the compilation that is asked about.
class MacroModel {
public:
  virtual ~MacroModel() = default;
  virtual ConditionValue isDefined(const Word &Name) = 0;
  virtual std::optional<Macro> definitionOf(const Word &Name) = 0;
  /// For a name that has no definition to expand, such as __has_include.
  virtual ConditionValue valueOf(const Word &Name,
                                 llvm::ArrayRef<Word> Arguments) = 0;
};

/// Evaluates an expression as #if does. An unknown part makes the result
/// unknown, unless &&, || or ?: does not need it.
ConditionValue evaluate(llvm::ArrayRef<Word> Expression, MacroModel &Macros);

/// The expression that an #if, #ifdef, #else or one of their kin tests.
std::vector<Word> testOf(const Directive &Branch);

} // namespace cuport

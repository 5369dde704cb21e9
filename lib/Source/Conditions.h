#pragma once

#include "Source/LexedFile.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace cuport {

/// None for what cannot be told.
using ConditionValue = std::optional<int64_t>;

/// The macros of the side, the toolkit or the compiler that is asked about.
struct MacroModel {
  llvm::function_ref<ConditionValue(const RawToken &Name)> IsDefined, ValueOf;
};

/// Evaluates an expression as #if does, which clang can do only as it lexes and
/// with its own macros. An unknown part makes the result unknown, unless && or
/// || does not need it. Only the tokens' text is read.
ConditionValue evaluateExpression(llvm::ArrayRef<RawToken> Tokens,
                                  const MacroModel &Macros);

/// The same for the test of an #if, #ifdef or one of their kin.
ConditionValue evaluateTest(const Directive &Test, const MacroModel &Macros);

/// The number that a macro stands for at the end of this parse; 0 if there is
/// no such macro.
ConditionValue parsedValue(clang::Preprocessor &PP, llvm::StringRef Name);

} // namespace cuport

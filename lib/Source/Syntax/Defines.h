#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// Whether \p Line is a #define, and has a name. The others take only those.
bool isDefine(const Directive &Line);
bool defines(const Directive &Line, llvm::StringRef Name);

/// The macro's name, and its parameters with their parentheses.
llvm::ArrayRef<RawToken> headOf(const Directive &Define);
/// The tokens after those.
llvm::ArrayRef<RawToken> bodyOf(const Directive &Define);
inline bool takesArguments(const Directive &Define) {
  return headOf(Define).size() > 1;
}

/// Whether \p Token is the name that a #define defines.
bool isDefinedName(const RawToken &Token);
/// Whether \p Token is the first of a #define's body.
bool startsMacroBody(const RawToken &Token);
/// Whether \p Token is not one of a directive's own words: it stands outside
/// of directives, or after the name in a #define.
bool isCodeToken(const RawToken &Token);

} // namespace cuport

#pragma once

#include "llvm/ADT/StringExtras.h"

namespace cuport {

/// \p Text with %XX for each byte that \p IsPlain rejects.
inline std::string percentEncoded(llvm::StringRef Text,
                                  llvm::function_ref<bool(char)> IsPlain) {
  std::string Result;
  for (const char &Next : Text)
    Result += IsPlain(Next) ? std::string(1, Next)
                            : "%" + llvm::toHex(llvm::StringRef(&Next, 1));
  return Result;
}

} // namespace cuport

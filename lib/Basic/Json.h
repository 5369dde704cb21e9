#pragma once

#include "llvm/Support/JSON.h"

namespace cuport {

/// Users' text as a JSON string. Bytes that are not UTF-8 become U+FFFD.
inline llvm::json::Value jsonText(llvm::StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

} // namespace cuport

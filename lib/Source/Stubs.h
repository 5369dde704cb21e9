#pragma once

#include "llvm/ADT/StringRef.h"

/// When files share a parse, their first lines are read ahead of them, from
/// texts that are on no disk: the stubs.
namespace cuport {

/// The one that clang is started on. The others have higher numbers.
inline constexpr llvm::StringLiteral FirstStub = "/cuport-prelude/0";

inline bool isStub(llvm::StringRef Path) {
  return Path.starts_with(FirstStub.drop_back());
}

} // namespace cuport

#pragma once

#include "llvm/Support/Error.h"

#include <string>
#include <tuple>

namespace cuport {

/// Something that kept a job from being completed. Any problem makes the exit
/// status 2.
struct Problem {
  /// Empty when no file is at fault.
  std::string File;
  /// Counts from 1; 0 when no line is at fault.
  unsigned Line = 0;
  /// The cause and, where there is one, the remedy.
  std::string Message;

  auto key() const { return std::tie(File, Line, Message); }
  bool operator<(const Problem &Other) const { return key() < Other.key(); }
  bool operator==(const Problem &Other) const { return key() == Other.key(); }
};

inline llvm::Error failure(const llvm::Twine &Message) {
  return llvm::createStringError(llvm::inconvertibleErrorCode(), Message);
}

} // namespace cuport

#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace cuport {

struct NvccOption {
  enum Arity { Flag, Value, List };

  /// Both without their dashes.
  llvm::StringLiteral Long, Short;
  Arity Takes = Flag;
  /// Whether gcc or clang has an option of the same spelling.
  bool Shared = false;
};

/// Every option of nvcc 11 to 13.
llvm::ArrayRef<NvccOption> nvccOptions();

struct NvccMatch {
  const NvccOption *Option = nullptr;
  /// The value, when it is in the same word.
  std::optional<llvm::StringRef> Joined;
};

/// The option that nvcc would take \p Word for.
std::optional<NvccMatch> matchNvccOption(llvm::StringRef Word);

} // namespace cuport

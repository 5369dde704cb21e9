#pragma once

#include "Command/Argument.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"

namespace cuport {

/// \p Arguments, each followed by all that it holds.
inline std::vector<const Argument *>
allArguments(llvm::ArrayRef<Argument> Arguments) {
  std::vector<const Argument *> All;
  for (const Argument &Option : Arguments) {
    All.push_back(&Option);
    llvm::append_range(All, allArguments(Option.Parts));
  }
  return All;
}

/// \p Arguments, with what each options file holds in the place of its name.
std::vector<Argument> withOptionsFilesRead(llvm::ArrayRef<Argument> Arguments);

} // namespace cuport

#pragma once

#include "llvm/ADT/StringMap.h"

#include <vector>

namespace cuport {

/// A function or variable at the top level of a PTX file.
struct PtxDefinition {
  /// Without comments and line information. They point into the file's text.
  std::vector<llvm::StringRef> Tokens;

  bool has(llvm::StringRef Token) const;
  bool isFunction() const { return has(".entry") || has(".func"); }
};

/// The definitions by name. A symbol that has none keeps its declaration.
llvm::StringMap<PtxDefinition> parsePtx(llvm::StringRef Text);

/// Whether \p Token can name a symbol, a label or a register.
bool isPtxName(llvm::StringRef Token);

} // namespace cuport

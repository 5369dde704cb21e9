#pragma once

#include "Source/Unit.h"
#include "Toolchain/Definitions.h"

namespace cuport {

/// A definition of the user's that some toolkit has too.
struct Fallback {
  /// Of its name.
  clang::SourceLocation Loc;
  /// Null for a type or a constant.
  const clang::FunctionDecl *Function;
  llvm::ArrayRef<Definition> Rows;
  /// From its first token to its last; empty if a macro writes it.
  llvm::ArrayRef<RawToken> Tokens;
};

/// Has \p Own compiled only where the toolkit lacks it. Those of \p All that
/// fill a conditional with it share the edit.
Fix guardFallback(const Fallback &Own, llvm::ArrayRef<Fallback> All,
                  const Unit &U);

} // namespace cuport

#pragma once

#include "Source/Unit.h"

namespace cuport {

/// A call by name, whether it resolved, depends on a template or failed.
struct NamedCall {
  Position Where;
  llvm::StringRef Name;
  clang::SourceLocation NameLoc;
  /// Null unless it resolved.
  const clang::FunctionDecl *Callee;
  /// Those that are written.
  llvm::SmallVector<const clang::Expr *> Arguments;
};

std::vector<NamedCall>
findCalls(const Unit &U, llvm::function_ref<bool(llvm::StringRef)> IsWanted);

} // namespace cuport

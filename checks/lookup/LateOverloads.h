#pragma once

#include "Source/Unit.h"

namespace cuport {

/// The declarations that an unqualified \p Name finds from \p Scope at the end
/// of the unit, classes aside.
std::vector<clang::NamedDecl *> lookUpAtEnd(const clang::DeclContext *Scope,
                                            clang::DeclarationName Name);

/// A call that nvcc and clang bind to different functions.
struct DivergentCall {
  clang::SourceLocation Where;
  const clang::FunctionDecl *Caller;
  /// Declared after the template.
  const clang::FunctionDecl *ForNvcc;
  /// Null for a built-in operator.
  const clang::FunctionDecl *ForClang;
};

/// In a template's device code, nvcc looks up operators, and the calls of
/// generic lambdas, at the end of the unit. This repeats that lookup.
std::vector<DivergentCall> findDivergentCalls(Unit &U);

} // namespace cuport

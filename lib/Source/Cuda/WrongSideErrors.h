#pragma once

#include "Source/CompilerErrors.h"

namespace cuport {

/// Whether \p Error is one that a function gets for having the wrong execution
/// space, as when it has lost its qualifiers.
inline bool isWrongSideError(const CompilerError &Error) {
  return Error.id() == clang::diag::err_ref_bad_target ||
         Error.id() == clang::diag::err_kern_call_not_global_function ||
         Error.note(clang::diag::note_ovl_candidate_bad_target);
}

} // namespace cuport

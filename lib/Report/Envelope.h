#pragma once

#include "Basic/Error.h"

#include "llvm/Support/JSON.h"

namespace cuport {

/// An item of "errors".
llvm::json::Object jsonProblem(const Problem &Fault);

/// Prints the object that every command's JSON report is. \p Fields holds the
/// keys that the command adds.
void printEnvelope(llvm::raw_ostream &Out, llvm::json::Array Findings,
                   llvm::json::Array Errors, llvm::json::Object Fields);

} // namespace cuport

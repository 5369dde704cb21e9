#pragma once

#include "Subcommands.h"

#include "Report/Report.h"

namespace cuport {

/// Prints \p Outcome as --format asks, and gives the exit status for it.
ExitStatus present(const Report &Outcome);

/// The findings and errors of the text form, folded unless --all-sites is
/// given.
void printFindings(llvm::raw_ostream &Out, const Report &Outcome);

/// For a job that could not start: \p Fault, in the form that --format asks.
Outcome presentFailure(llvm::Error Fault);

} // namespace cuport

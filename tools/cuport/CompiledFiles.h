#pragma once

#include "Analysis/Cover.h"
#include "Command/Project.h"
#include "Report/Report.h"

namespace cuport {

/// The files of \p Sources that a report speaks for, with what bears on each:
/// the headers that \p Parses read, \p OfCommands and \p Errors.
std::vector<CompiledFile> compiledFiles(llvm::ArrayRef<Parse> Parses,
                                        const Project &Sources,
                                        llvm::ArrayRef<Finding> OfCommands,
                                        const std::set<Problem> &Errors);

} // namespace cuport

#pragma once

#include "Report/Report.h"

namespace cuport {

struct SarifRule {
  std::string Name, Summary;
  /// Its page, in Markdown.
  std::string Help;
};

struct SarifSettings {
  std::string ToolVersion;
  std::vector<SarifRule> Rules;
  /// Paths below it are written relative to it.
  std::string Root;
  /// Riskier fixes are left out, because viewers offer to apply any fix.
  FixSafety Riskiest = FixSafety::Safe;
};

/// SARIF 2.1.0. clang's SarifDocumentWriter is of no use here: it cannot write
/// fixes, and needs the SourceManager of the parse.
void printSarif(llvm::raw_ostream &Out, const Report &Outcome,
                const SarifSettings &Settings);

} // namespace cuport

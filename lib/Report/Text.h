#pragma once

#include "Report/Plan.h"
#include "Report/SourceTexts.h"

#include "llvm/Support/SourceMgr.h"

namespace cuport {

/// Prints a finding with its notes, or an error, in clang's style.
class DiagnosticPrinter {
public:
  void print(llvm::raw_ostream &Out, Site At);

private:
  void print(llvm::raw_ostream &Out, const Place &Where,
             llvm::SourceMgr::DiagKind Kind, llvm::StringRef Message,
             bool Quotes);

  llvm::SourceMgr Sources;
  SourceTexts Texts;
};

/// \p Text on one line, as valid UTF-8 of at most \p Width characters.
std::string oneLine(llvm::StringRef Text, size_t Width);

/// Such as "120 sites in 31 files".
std::string sitesOf(const Cause &Common);

/// Says what the table of files counts.
std::string captionOf(const Report &Outcome);

} // namespace cuport

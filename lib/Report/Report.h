#pragma once

#include "Basic/Coverage.h"
#include "Basic/Error.h"
#include "Basic/Files.h"
#include "Basic/Finding.h"

#include "llvm/Support/JSON.h"

#include <set>

namespace cuport {

/// The outcome of `check` or `fix`.
struct Report {
  std::vector<Finding> Findings;
  std::set<Problem> Errors;
  /// How many source files were analysed.
  size_t FileCount = 0;
  /// Unset when nothing was parsed.
  std::optional<Coverage> Covered;
  /// How many further findings the baseline hides.
  size_t BaselineCount = 0;
  /// What `fix` repaired, and in which files.
  std::vector<Finding> Fixed;
  std::vector<std::string> ChangedFiles;
  /// The files with findings that are other people's, each with the reason.
  std::map<std::string, llvm::StringRef> Foreign;
  /// Further fields for the JSON form.
  llvm::json::Object Extra;
};

/// Findings and errors in clang's style, each with its source line.
void printText(llvm::raw_ostream &Out, const Report &Outcome);

/// A line or two that count the findings and say what to run next.
void printSummary(llvm::raw_ostream &Out, const Report &Outcome);

/// The part of it that says what was judged, and what was not.
void printCoverage(llvm::raw_ostream &Out, const Coverage &Covered);
llvm::json::Object jsonOf(const Coverage &Covered, size_t FileCount);

/// Such as "1 file" or "2 files".
std::string counted(size_t Count, llvm::StringRef Noun,
                    llvm::StringRef Ending = "s");

/// The report of a repair lists what was fixed, even if that is nothing.
void printJson(llvm::raw_ostream &Out, const Report &Outcome, bool IsOfRepair);

/// Workflow commands of GitHub Actions, with paths relative to \p Root.
void printGitHub(llvm::raw_ostream &Out, const Report &Outcome,
                 llvm::StringRef Root);

} // namespace cuport

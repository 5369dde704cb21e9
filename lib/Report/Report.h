#pragma once

#include "Basic/Coverage.h"
#include "Basic/Error.h"
#include "Basic/Files.h"
#include "Basic/Finding.h"

#include "llvm/Support/JSON.h"

#include <set>

namespace cuport {

/// A source file that the build compiles, and what bears on it.
struct CompiledFile {
  /// Its targets, as a list. Empty if its command could not be read.
  std::string Wanted;
  /// The real paths of the file and of the headers that it reads.
  std::set<std::string> Reads;
  /// The check and the message of each finding about its command.
  std::set<std::pair<std::string, std::string>> OfCommand;
  /// Whether an error kept it from being judged in full.
  bool HasError = false;
};

/// The outcome of `check` or `fix`.
struct Report {
  std::vector<Finding> Findings;
  std::set<Problem> Errors;
  /// How many source files were analysed.
  size_t FileCount = 0;
  /// Those, and the ones that could not be.
  std::vector<CompiledFile> Compiled;
  /// Unset when nothing was parsed.
  std::optional<Coverage> Covered;
  /// How many further findings the baseline hides.
  size_t BaselineCount = 0;
  /// What `fix` repaired, and in which files.
  std::vector<Finding> Fixed;
  std::vector<std::string> ChangedFiles;
  /// Whether the findings are those that a patch, not yet applied, will leave.
  bool IsAfterPatch = false;
  /// The files with findings that are other people's, each with the reason.
  std::map<std::string, llvm::StringRef> Foreign;
  /// Further fields for the JSON form.
  llvm::json::Object Extra;
};

/// What the user should run next.
struct NextStep {
  /// Such as "apply the safe fixes".
  std::string Purpose;
  /// For a shell. Empty if there is nothing to do.
  std::string Command;
};

/// Findings and errors in clang's style, each with its source line. In a long
/// report that \p Folds, a cause with many sites is shown at the first.
void printText(llvm::raw_ostream &Out, const Report &Outcome, bool Folds);

/// A few lines that count the findings. If it \p Advises, each says which
/// command deals with them.
void printSummary(llvm::raw_ostream &Out, const Report &Outcome, bool Advises);

/// The end of a text report: the summary and, after a large run, the table of
/// files, the commonest causes and \p Next.
void printConclusion(llvm::raw_ostream &Out, const Report &Outcome,
                     const NextStep &Next);

/// GitHub's Markdown, short enough for a job summary.
void printMarkdown(llvm::raw_ostream &Out, const Report &Outcome,
                   const NextStep &Next);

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

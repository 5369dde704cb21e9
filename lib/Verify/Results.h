#pragma once

#include "Basic/Process.h"
#include "Verify/Matrix.h"

#include "llvm/Support/JSON.h"

namespace cuport {

enum class Verdict {
  Ok,
  Failed,
  Repaired,
  StillFine,
  StillBroken,
  Regressed,
  Unfinished
};

/// How one file fared with one toolchain.
struct CellResult {
  const Entry *File;
  std::string Toolchain;
  Verdict Result;
  std::optional<Problem> Fault;
  /// Set when there was device code both before and after.
  std::optional<std::vector<CodeChange>> Changes;
  Words Untranslated;
  /// Set when there was host code both before and after.
  std::optional<std::vector<CodeChange>> HostChanges = {};
};

/// The outcome of a verification, and the ways to show it.
class Results {
public:
  /// Of one pass of compiles.
  Results(const Matrix &Plan, llvm::ArrayRef<Build> Builds);
  /// Of the passes before and after a fix.
  Results(const Matrix &Plan, llvm::ArrayRef<Build> Before,
          llvm::ArrayRef<Build> After);

  bool has(Verdict Wanted) const;

  /// Runs the user's tests, and records how they ended. True if they passed.
  bool runTests(llvm::StringRef Command);

  /// The table, each first error, the changed kernels and a summary.
  std::string text() const;

  /// "toolchains", "missing", "builds" and, if the tests were run, "run".
  llvm::json::Object json() const;

  /// The faults, for the "errors" of a report.
  llvm::json::Array jsonErrors() const;

private:
  explicit Results(const Selection &Chosen);

  void printTable(llvm::raw_ostream &Out) const;
  void printUntranslated(llvm::raw_ostream &Out) const;
  void printSummary(llvm::raw_ostream &Out) const;

  std::vector<std::string> Toolchains, Missing;
  std::vector<CellResult> Cells;
  std::string TestCommand;
  std::optional<Exit> TestExit;
};

/// \p Fault, with its path as a person in the current folder would type it.
Problem displayed(Problem Fault);

/// "file:line: message", with the parts that it has.
std::string describeProblem(const Problem &Fault);

} // namespace cuport

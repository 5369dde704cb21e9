#pragma once

#include "Verify/Build.h"
#include "Verify/Selection.h"

namespace cuport {

class CompileMemory;

/// One file with one toolchain.
struct Cell {
  const Entry *File;
  const ChosenToolchain *Chain;
  /// Its place in the result of Matrix::compile. Toolchains that would run the
  /// same command, as for plain C++, share one.
  size_t Job;
  /// The command's options that the toolchain has no counterpart for.
  Words Untranslated;
};

struct Limits {
  unsigned Jobs = 1;
  /// For each command; 0 for no limit.
  unsigned Seconds = 0;
  /// Where results are remembered; empty for nowhere.
  std::string CacheFolder = {};
};

/// Compiles files with toolchains. It writes only in the cache, and in a
/// temporary folder that goes when it does.
class Matrix {
public:
  /// \p Entries must outlive the result.
  static llvm::Expected<std::unique_ptr<Matrix>>
  plan(llvm::ArrayRef<Entry> Entries, Selection Chosen, Limits Allowed);
  ~Matrix();

  const Selection &selection() const { return Chosen; }
  /// Ordered by file, and then by toolchain.
  llvm::ArrayRef<Cell> cells() const { return Cells; }

  /// Compiles the files as they are now. \p WantsCode tells for which jobs to
  /// keep the code. After an interrupt, the rest are unfinished.
  std::vector<Build> compile(llvm::StringRef Activity,
                             llvm::function_ref<bool(size_t)> WantsCode) const;

private:
  Matrix(Selection Chosen, Limits Allowed)
      : Chosen(std::move(Chosen)), Allowed(std::move(Allowed)) {}

  Build compileOne(const Cell &Job, bool WantsCode,
                   CompileMemory &Memory) const;

  Selection Chosen;
  Limits Allowed;
  std::string Scratch;
  std::vector<Cell> Cells;
  /// The first cell of each job.
  std::vector<Cell> Jobs;
};

} // namespace cuport

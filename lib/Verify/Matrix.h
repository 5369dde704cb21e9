#pragma once

#include "Verify/PtxDigests.h"
#include "Verify/Selection.h"

namespace cuport {

/// What came of one compile command.
struct Build {
  /// From best to worst. LostCode is a failure that nvcc only warns about.
  enum class State { Built, LostCode, Failed, Unfinished };

  State Result = State::Unfinished;
  /// The first error, or why the compiler gave no answer.
  Problem Fault;
  /// Of a failed build, every error in order, with real paths. One that has no
  /// place stands at line 0 of the source file.
  std::vector<Problem> Errors;
  /// Of all architectures. Only on request, for a command that makes PTX.
  std::optional<PtxDigests> Code;
  /// Only on request, for a command that makes an object file.
  std::optional<PtxDigests> HostCode = {};

  bool built() const { return Result == State::Built; }
  bool compiled() const { return Result <= State::LostCode; }
  bool unfinished() const { return Result == State::Unfinished; }
};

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
};

/// Compiles files with toolchains. It writes only in a temporary folder, which
/// goes when it does.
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
      : Chosen(std::move(Chosen)), Allowed(Allowed) {}

  Build compileOne(const Cell &Job, bool WantsCode) const;

  Selection Chosen;
  Limits Allowed;
  std::string Scratch;
  std::vector<Cell> Cells;
  /// The first cell of each job.
  std::vector<Cell> Jobs;
};

} // namespace cuport

#pragma once

#include "Basic/Error.h"
#include "Basic/Finding.h"
#include "Toolchain/Variant.h"

#include <optional>

namespace cuport {

struct Entry;

/// One parse of one file, which stands in for some of its variants.
struct Task {
  /// Equal for the tasks of one command.
  const Entry *Source = nullptr;
  std::string File;
  std::string Directory;
  /// From the compiler's name to the last flag.
  std::vector<std::string> Arguments;
  VariantPlan Plan;
  /// The variant whose macros the user's files see.
  Variant View;
  /// Runs no check, and only learns which files are read.
  bool ListsInputsOnly = false;

  /// Whether it reads the headers of a toolkit that is not the command's.
  bool hasOtherToolkit() const { return Plan.readsOtherToolkit(View); }
  /// Equal for tasks that differ in nothing but the file.
  std::string setting() const;
};

/// A file of the user's that a parse read.
struct Input {
  /// Real.
  std::string Path;
  uint64_t Hash = 0;
};

/// An error that no finding accounts for.
struct ParseError {
  enum class Standing {
    /// It holds whatever the compiler: an #error, or a parse that broke down.
    Certain,
    /// clang gives it, and nvcc may not.
    Clangs,
    /// A check takes it for clang's alone. It counts if nvcc refuses the line.
    Explained,
    /// The parse lacked the headers for this code, which is left unjudged.
    Unparsed,
    /// No target compiles the code with these headers.
    Unreached
  };

  Place Where;
  std::string Message;
  Standing Stands = Standing::Certain;
  /// The targets that compile the code.
  std::vector<std::string> Affects = {};
  /// Whether NOLINT would cover it as a finding.
  bool IsSilenced = false;
  bool IsMissingHeader = false;
};

/// What a parse saw of the conditional branches. A need is a number that stands
/// for one branch on one side, and is the same for every includer.
struct BranchCoverage {
  struct Unmet {
    uint64_t Need = 0;
    Place Where;
  };
  /// A further parse of the same file, and the needs that it would meet.
  struct Offer {
    Variant View;
    std::vector<uint64_t> Needs;
  };

  std::vector<uint64_t> Met;
  /// Branches that a target compiles and this parse skipped.
  std::vector<Unmet> Skipped;
  std::vector<Offer> Offers;
  /// Branches, whatever the side, that some target compiles; and those that
  /// the project's own switches keep from every target.
  std::vector<uint64_t> SwitchedOn, SwitchedOff;
};

struct TaskResult {
  /// Of every check. Those that affect no target or that NOLINT covers have an
  /// empty Affects; they are kept only where they may explain an error.
  std::vector<Finding> Findings;
  std::vector<ParseError> Errors;
  /// Where clang gave any error, claimed or not. It may hide further hazards.
  std::vector<Place> ErrorPlaces;
  BranchCoverage Branches;
  std::vector<Input> Inputs;
  /// The files about which the gate asked the tree, with digestOfPlace().
  std::vector<Input> Surroundings;
  /// Everything that the parse asked of the file system, for the cache: first
  /// the part that it shared with other tasks, then its own.
  std::string SharedProbes, OwnProbes;
};

std::string encode(TaskResult &Result);
/// None unless \p Bytes is exactly what encode() gave.
std::optional<TaskResult> decode(llvm::StringRef Bytes);

} // namespace cuport

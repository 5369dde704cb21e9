#pragma once

#include "Source/Unit.h"

namespace cuport {

/// What one branch of a conditional shows of its purpose.
class BranchContents {
public:
  /// A null branch is empty.
  explicit BranchContents(const Directive *Branch);

  bool holds(clang::SourceLocation Loc) const {
    return !Tokens.empty() && Tokens.front().Loc <= Loc &&
           Loc <= Tokens.back().Loc;
  }
  bool spells(llvm::StringRef Name) const;
  /// Whether all it does is define macros that are lists of specifiers.
  bool onlyAnnotates() const;

  llvm::ArrayRef<RawToken> Tokens;
  llvm::SmallVector<llvm::StringRef> Defined;

  /// It has __device__ or another execution or memory space.
  bool HasSpaces = false;
  /// It has anything at all of CUDA's.
  bool UsesCuda = false;
  /// It uses what clang has no counterpart of.
  bool NeedsNvcc = false;
  bool UsesCacheHints = false;
  /// It speaks of nvcc in a name or a string.
  bool NamesNvcc = false;
  /// It cannot be built as CUDA today: an #error, HIP, or __shfl without _sync.
  bool Fails = false;
  /// It defines one of CUDA's own macros, such as __host__.
  bool DefinesCudaMacro = false;
  /// It has more than pragmas and diagnostics.
  bool HasSubstance = false;

private:
  void read(const RawToken &Token);
};

/// The branch of \p Test's conditional, from there on, that a variant takes; or
/// null.
const Directive *branchTakenBy(size_t Index, const Directive &Test,
                               const Unit &U);

} // namespace cuport

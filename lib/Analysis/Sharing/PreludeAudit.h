#pragma once

#include "Analysis/Sharing/Prelude.h"

#include "clang/Lex/PPCallbacks.h"

namespace cuport {

/// Watches a parse that began with a prelude, to tell whether it gave the unit
/// that the file alone would have given.
class PreludeAudit : public clang::PPCallbacks {
public:
  explicit PreludeAudit(Unit &U) : U(U) {}

  /// \p Own are the file's steps for those of \p Read.
  bool passes(const Prelude &Read, llvm::ArrayRef<Step> Own,
              const TaskResult &Result) const;

private:
  void FileChanged(clang::SourceLocation Loc, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind Kind,
                   clang::FileID) override;

  Unit &U;
  /// For each file of the user's that was entered, whether its guard was a new
  /// name then. If not, a lifted header may have asked about it too early.
  llvm::DenseMap<const clang::FileEntry *, bool> HadFreshGuard;
};

} // namespace cuport

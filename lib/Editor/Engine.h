#pragma once

#include "Report/Report.h"
#include "Rewrite/Repair.h"

namespace cuport::lsp {

/// What `cuport check` says of one file.
struct FileReport {
  Report Found;
  /// The texts that were examined.
  Workspace Files;
  /// The user's files that were read, by real path.
  llvm::StringSet<> Inputs;
  std::vector<std::string> Warnings;
  /// For a first look at a header: how many includers are still to come.
  size_t ReadersLeft = 0;
};

/// Does the commands' work for the server. check() and fix() are called in a
/// process of their own, in the project's folder.
class Engine {
public:
  using Changes = llvm::Expected<std::vector<FileChange>>;

  virtual ~Engine() = default;

  /// Examines the file at the real path \p Path. The last report that it
  /// delivers has no readers left.
  virtual void check(const std::string &Path, const Overlay &Unsaved,
                     llvm::function_ref<void(const FileReport &)> Deliver) = 0;

  /// Delivers, for each of \p Choices in turn, what `cuport fix` would write if
  /// those were the only fixes, or why it would write nothing.
  virtual void fix(const std::string &Path, const Overlay &Unsaved,
                   llvm::ArrayRef<FixChoice> Choices,
                   llvm::function_ref<void(Changes)> Deliver) = 0;

  /// The Markdown page of a check.
  virtual llvm::Expected<std::string> page(llvm::StringRef Check) = 0;
};

} // namespace cuport::lsp

#pragma once

#include "Basic/Error.h"
#include "Basic/Finding.h"
#include "Rewrite/Workspace.h"

namespace cuport {

/// The outcome of one run, as it travels in clang-apply-replacements' YAML.
struct Export {
  /// One with no edits but a safe fix has to wait for a later round. One with
  /// no edits and an unsafe fix had that fix withheld.
  std::vector<Finding> Findings;
  /// How many source files the run analysed, and how many errors it met.
  size_t FileCount = 0, ErrorCount = 0;
  /// After reading: why findings were left out.
  std::set<Problem> Problems;
  /// Set if the run had only a part of the tree: for each finding, what it saw
  /// of the other builds. Its paths are written relative to the root.
  std::optional<std::vector<std::set<std::string>>> Seen = {};
};

/// \p Files has the texts that the edits are for.
std::string exportText(const Export &Run, const Workspace &Files,
                       llvm::StringRef Root);

/// Reads what exportText() or `clang-tidy --export-fixes` wrote. The findings
/// are placed in \p Files, in the checkout at \p Root; every edit fits its
/// file, and each fix that has edits counts as safe. cuport's own exports
/// may stand one after another in a file.
llvm::Expected<std::vector<Export>>
readExports(llvm::StringRef Path, const Workspace &Files, llvm::StringRef Root);

} // namespace cuport

#pragma once

#include "Analysis/Task.h"
#include "Rewrite/Workspace.h"

namespace cuport {

/// An error that remains when every fix has been tried.
struct Refusal {
  const Entry *Source;
  ParseError Error;
  /// Set if this toolkit's headers give the error, and another's do not.
  std::optional<llvm::VersionTuple> Toolkit;
};

struct Survey;

struct CompilerAccess {
  /// The folders given with --toolkit.
  std::vector<std::string> Toolkits;
  unsigned Jobs = 1, TimeoutSeconds = 0;
  /// nvcc reads the disk, so it cannot be asked about text in an editor.
  bool HasUnsavedText = false;
  /// Where compiles are remembered; empty for nowhere.
  std::string CacheFolder;
};

/// Turns the refusals of \p Found into problems and findings, which \p Shows
/// must accept. Where an error could be clang's alone and that matters, an
/// installed nvcc compiles the file on disk, which \p Files started from.
void settleRefusals(
    Survey &Found, const Workspace &Files, const CompilerAccess &Access,
    llvm::function_ref<bool(const Entry &, const Finding &)> Shows);

} // namespace cuport

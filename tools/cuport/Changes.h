#pragma once

#include "Subcommands.h"

#include "Report/Report.h"
#include "Rewrite/Workspace.h"

namespace cuport {

/// Fixes that have been applied in memory, on their way to the user.
class Changes {
public:
  Changes(const Workspace &Files, llvm::StringRef Root)
      : Files(Files), Root(Root) {}

  /// Prints the patch if --diff asks for it, else writes the files. Then it
  /// presents the report.
  ExitStatus deliver();

  /// Writes each set of tied files whole or not at all.
  void write();
  /// Gives the written files their old texts again.
  llvm::Error restore();
  /// Presents the report for the files as they now are on disk.
  ExitStatus report();

  const Workspace &Files;
  llvm::StringRef Root;
  /// Its Fixed are placed in the old texts, and all else in the new.
  Report Outcome;

private:
  ExitStatus showPatch();
  void placeOnDisk();

  std::set<std::string> Written;
};

} // namespace cuport

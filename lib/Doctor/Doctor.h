#pragma once

#include "Command/Database.h"
#include "Doctor/Rules.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace cuport {

/// Whether an installed toolchain compiles a tiny kernel.
struct KernelTest {
  InstalledToolchain Chain;
  bool Works = false;
  /// False when a rule told the outcome beforehand.
  bool WasCompiled = false;
  /// Why it does not work.
  std::string Reason;
};

struct DoctorRequest {
  /// The commands to judge. One without a file is a link command.
  std::vector<RawEntry> Commands;
  /// Flags to add to each.
  Words Flags;
  /// --toolkit.
  Words Toolkits;
  unsigned Jobs = 1;
  /// Where compiles are remembered; empty for nowhere.
  std::string CacheFolder;
};

struct Examination {
  Machine Here;
  std::vector<KernelTest> KernelTests;
  /// Grouped by cause, the errors first.
  Diagnoses Findings;
  std::vector<Problem> Problems;
  size_t CommandCount = 0;

  size_t errorCount() const;
};

/// Looks at the machine and the commands. It runs none of the commands.
llvm::Expected<Examination> examine(const DoctorRequest &Request);

/// Tries each toolchain that \p Here can make.
llvm::Expected<std::vector<KernelTest>>
tryToolchains(Machine &Here, const DoctorRequest &Request);

void printText(Examination &Result, llvm::raw_ostream &Out);
void printJson(Examination &Result, llvm::raw_ostream &Out);

} // namespace cuport

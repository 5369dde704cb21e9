#pragma once

#include "Command/Project.h"
#include "Doctor/Diagnosis.h"
#include "Doctor/IncludeGraph.h"

namespace cuport {

/// Why a toolchain, which need not be installed, would refuse a command.
struct CommandFault {
  Rule Kind;
  /// The part of the command that is at fault, such as "sm_60" or "c++14".
  std::string Subject;
  /// Neither depends on which of the affected toolchains was judged.
  std::string Cause, Remedy;
  /// Whether a later release takes it.
  bool IsTooNew = false;
  /// Where the cause is in the code, if it is there; else empty and 0.
  std::string File = "";
  unsigned Line = 0;
};

using CommandFaults = std::vector<CommandFault>;

/// Why \p Chain does not compile for \p Arch, if that is known.
std::optional<CommandFault> architectureFault(Architecture Arch,
                                              const Toolchain &Chain);

/// The options and the standard of a CUDA command that \p Chain lacks.
CommandFaults optionFaults(const Description &Command, const Toolchain &Chain);

/// The libraries of a link step that the release \p Cuda lacks.
CommandFaults libraryFaults(llvm::ArrayRef<std::string> Link,
                            llvm::VersionTuple Cuda);

/// The kernels of shared libraries that files outside them launch, by the file
/// that defines them. CUDA 13 hides those.
CommandFaults hiddenKernels(llvm::ArrayRef<Entry> Entries,
                            llvm::ArrayRef<Words> Links);

/// Judges compile commands, with what their files include.
class TargetRules {
public:
  explicit TargetRules(std::vector<Toolkit> Installed)
      : Installed(std::move(Installed)) {}

  CommandFaults judge(const Entry &File, const Toolchain &Chain);

private:
  /// Whether a file takes CUB, Thrust or libcu++ from CUDA 13's headers.
  bool usesCccl(const Entry &File);
  bool readsCccl(const Entry &File) const;

  std::vector<Toolkit> Installed;
  IncludeGraph Includes;
  /// By file and macros.
  std::map<std::string, bool> Known;
};

} // namespace cuport

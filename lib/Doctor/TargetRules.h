#pragma once

#include "Command/Project.h"
#include "Doctor/ClangAnswers.h"
#include "Doctor/Diagnosis.h"
#include "Doctor/IncludeGraph.h"

namespace cuport {

/// Why a toolchain, which need not be installed, would refuse a command.
struct CommandFault {
  DoctorRule Kind;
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

/// Whether \p Standard, such as "gnu++14", is too old for CUDA 13's libraries.
bool isBeforeCxx17(llvm::StringRef Standard);

/// Judges compile commands, with what their files include.
class TargetRules {
public:
  TargetRules(std::vector<Toolkit> Installed, llvm::StringRef CacheFolder)
      : Installed(std::move(Installed)), Clang(CacheFolder) {}

  CommandFaults judge(const Entry &File, const Toolchain &Chain);

private:
  /// Whether a file takes CUB, Thrust or libcu++ from CUDA 13's headers.
  bool usesCccl(const Entry &File);
  bool readsCccl(const Entry &File);
  /// Whether the code for sm_52 calls a function that came with a later GPU.
  bool needsMoreThanSm52(const Entry &File);

  std::vector<Toolkit> Installed;
  IncludeGraph Includes;
  ClangAnswers Clang;
  /// What those have said, by the parts of a command that bear on it.
  std::map<std::string, bool> Known;
};

} // namespace cuport

#pragma once

#include "Doctor/CompilerFacts.h"
#include "Doctor/Diagnosis.h"
#include "Doctor/GpuDriver.h"
#include "Doctor/IncludeGraph.h"

namespace cuport {

using Diagnoses = std::vector<Diagnosis>;

/// What is installed, and the means to learn more about it.
struct Machine {
  std::vector<Toolkit> Toolkits;
  std::vector<HostCompiler> Compilers;
  GpuDriver Gpus;
  Interviewer Ask;
  IncludeGraph Includes;
};

/// A command, with the tools that it uses.
struct Subject {
  Description Command;
  /// The compiler itself, or nvcc's host; none when it cannot be identified.
  std::optional<HostCompiler> Host;
  /// None when the command finds no toolkit, or needs none.
  std::optional<Toolkit> Kit;
  /// Empty when no source is at hand.
  std::string File;

  bool isNvcc() const { return Command.Written == OptionStyle::Nvcc; }
  bool isCuda() const { return Command.Source == Language::Cuda; }
  bool isClangCuda() const {
    return isCuda() && Command.Written == OptionStyle::Clang && Host;
  }
  bool has(llvm::StringRef Flag) const;
  /// Whether clang's warning -W<Name> would stop the command.
  bool failsOnWarning(llvm::StringRef Name) const;
  std::optional<Toolchain> toolchain() const;
};

/// "clang 22" or "gcc 12".
std::string compilerName(const HostCompiler &Compiler);

/// Options that are given to the wrong compiler or on the wrong file, and
/// defaults that differ between nvcc and clang.
void judgeOptions(const Subject &Build, Machine &Here, Diagnoses &Out);

/// Whether clang finds the toolkit and all its parts. Sets Build.Kit to the
/// toolkit that clang uses, or was meant to use.
void judgeCudaPath(Subject &Build, Machine &Here, Diagnoses &Out);

/// Whether the compiler, the standard library and the toolkit suit each other
/// and the architectures.
void judgeToolchain(const Subject &Build, Machine &Here, Diagnoses &Out);

/// Judges a link command, whose words after the program are \p Arguments.
void judgeLink(const Subject &Build, llvm::ArrayRef<std::string> Arguments,
               Machine &Here, Diagnoses &Out);

/// Whether programs can start on the driver. \p Used holds the versions of the
/// build's toolkits.
void judgeDriver(const Machine &Here, const std::set<llvm::VersionTuple> &Used,
                 Diagnoses &Out);

/// Whether a program from \p Compiler would load an older libstdc++ than it was
/// built with, from LD_LIBRARY_PATH, \p RunPaths or the system.
void judgeLoadedLibrary(const HostCompiler &Compiler, const Words &RunPaths,
                        Severity Level, Machine &Here, Diagnoses &Out);

} // namespace cuport

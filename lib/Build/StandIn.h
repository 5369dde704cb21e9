#pragma once

#include "Build/Scratch.h"
#include "Command/Database.h"

namespace cuport {

/// A program that a build takes for its compiler, and that only records. It is
/// cuport-nvcc, started by a script that holds these settings, so it needs
/// nothing of the build's environment. Substitute is the one that builds.
struct StandIn {
  /// The absolute path of the compiler behind it. Where an nvcc does not exist,
  /// the host compiler builds the probes.
  std::string Real;
  /// The PATH on which that compiler finds no stand-in.
  std::string Path;
  /// For nvcc, the release that it answers as, and the one that Real is.
  llvm::VersionTuple Release, RealRelease;
  /// The folder of the build. Its compile and link steps are written down
  /// there, and leave empty outputs. Only the build's probes reach Real.
  std::string Recording;

  /// The words that start it, before the compiler's own. \p Cuport is the
  /// path of the program cuport.
  Words command(llvm::StringRef Cuport) const;
};

/// The first argument of cuport-nvcc when it records.
constexpr llvm::StringLiteral StandInArgument = "--stand-in";

/// Acts on the arguments after that one, and gives the exit status.
int runStandIn(llvm::ArrayRef<std::string> Arguments);

/// The steps that were written down in \p Recording, with their options files
/// spelled out. None has a File.
std::vector<RawEntry> recordedSteps(llvm::StringRef Recording);

} // namespace cuport

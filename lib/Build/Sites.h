#pragma once

#include "Build/Script.h"
#include "Doctor/TargetRules.h"

namespace cuport {

/// What some bytes of a build file should be with CUDA 13.
struct Rewording {
  Span Old;
  std::string New;
  /// Whether the new text suits every toolkit, and needs no test.
  bool IsUnconditional = false;
};

/// A place in a build file from which a fault's flag may come.
struct Site {
  const Script *File;
  size_t Offset;
  /// The subjects of the faults that it spells.
  std::set<std::string> Subjects;
  /// The ways to mend it. For architectures, the first leaves the old ones out
  /// and the second has sm_75 in their place.
  std::vector<std::vector<Rewording>> Cures;
  /// Higher for a likelier one.
  int Rank = 0;
};

/// The places in \p File that spell one of \p Subjects, which are those of
/// faults of \p Kind. Only an edit that is tried tells which one counts.
std::vector<Site> findSites(const Script &File, DoctorRule Kind,
                            const std::set<std::string> &Subjects);

/// The same for architectures.
std::vector<Site> architectureSites(const Script &File,
                                    const std::set<std::string> &Subjects);

/// "Pascal" for sm_61; empty for an architecture that CUDA 13 has.
llvm::StringRef generationOf(llvm::StringRef Subject);

} // namespace cuport

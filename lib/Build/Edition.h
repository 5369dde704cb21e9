#pragma once

#include "Build/Learn.h"
#include "Doctor/TargetRules.h"
#include "Toolchain/Targets.h"

#include <functional>

namespace cuport {

/// The commands that a build gives one release of CUDA.
struct Edition {
  /// Empty for those of a compile database, which stand for every release.
  llvm::VersionTuple Release;
  std::vector<Entry> Entries;
  std::vector<Words> Links;
  /// As in Lesson.
  std::string Folder, Failure;

  /// The machine code and the PTX that each command builds, such as "sm_80"
  /// and "compute_80".
  std::map<Words, std::set<std::string>> deviceCode() const;
  /// The commands as text, without what an edit is allowed to change.
  std::set<Words> fingerprint(bool WithArchitectures, bool WithStandard) const;
  /// The same for one command.
  Words lineOf(const Entry &File, bool WithArchitectures,
               bool WithStandard) const;
};

/// The common GPUs that CUDA 13 builds for and on which \p Code runs.
std::set<unsigned> gpusServedBy(const std::set<std::string> &Code);

/// A fault, with the files and the targets that have it.
struct Charge {
  CommandFault Fault;
  std::set<std::string> Files;
  std::vector<std::string> Affects;
};

/// By kind and subject.
using Charges = std::map<std::pair<DoctorRule, std::string>, Charge>;

/// The targets of a source file, or none if it is not to be judged.
using TargetsOfFile = std::function<const Targets *(llvm::StringRef)>;

/// Holds each target against the nearest of \p Editions. \p Own is the release
/// that the user builds with.
Charges judgeEditions(llvm::ArrayRef<Edition> Editions, llvm::VersionTuple Own,
                      const TargetsOfFile &TargetsOf, TargetRules &Rules);

/// The releases for which a build is asked, so that each of \p Wanted has a
/// near one. The first is that of the first of \p Installed.
std::vector<llvm::VersionTuple>
releasesToLearn(llvm::ArrayRef<const Targets *> Wanted,
                llvm::ArrayRef<Toolkit> Installed);

} // namespace cuport

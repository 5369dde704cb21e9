#pragma once

#include "Toolchain/Toolchain.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <vector>

namespace cuport {

/// The versions that "", "12", "12.4", ">=19" or "<13" stands for.
struct VersionRange {
  enum class Kind { Any, Prefix, AtLeast, Below } Relation = Kind::Any;
  llvm::VersionTuple Bound;

  bool contains(llvm::VersionTuple Version) const;
  std::string spelling() const;
};

/// A name for one toolchain or a family: `nvcc[V][+gcc|+clang[V]]`,
/// `clang[V][+cuda[V]]`, or `cuda[V]` for every compiler with that toolkit.
struct Target {
  enum class Host { Any, Gcc, Clang };

  std::optional<Driver> Compiler;
  Host HostCompiler = Host::Any;
  VersionRange Cuda;
  VersionRange Clang;

  static llvm::Expected<Target> parse(llvm::StringRef Name);
  std::string name() const;
  bool matches(const Toolchain &Candidate) const;

  /// The released toolchains that match, and any other that it names outright.
  std::vector<Toolchain> members() const;
};

/// A list of targets: the toolchains that code must suit, or that a hazard
/// affects.
class Targets {
public:
  /// What code must suit when the user names nothing.
  static constexpr llvm::StringLiteral Default =
      "nvcc12+gcc,nvcc12+clang,nvcc13+gcc,nvcc13+clang,clang>=19";

  /// Reads a comma-separated list.
  static llvm::Expected<Targets> parse(llvm::StringRef List);

  llvm::ArrayRef<Target> list() const { return List; }
  std::string name() const;
  bool matches(const Toolchain &Candidate) const;
  /// Those of all its targets, each once.
  std::vector<Toolchain> members() const;

  /// Names the part of these targets that \p IsAffected accepts. A target that
  /// is only partly affected is split into narrower names.
  std::vector<std::string>
  affectedBy(llvm::function_ref<bool(const Toolchain &)> IsAffected) const;

private:
  std::vector<Target> List;
};

/// Adds the target \p Name to \p Names, so that none is part of another.
void addTargetName(std::vector<std::string> &Names, llvm::StringRef Name);

/// \p Names for people: "nvcc" stands for every nvcc among the default targets,
/// and so on.
std::string summarizeTargets(llvm::ArrayRef<std::string> Names);

/// A finding's \p Message as it is shown, with the targets that it affects.
inline std::string withTargets(const std::string &Message,
                               llvm::ArrayRef<std::string> Names) {
  return Names.empty() ? Message
                       : Message + " (affects " + summarizeTargets(Names) + ")";
}

} // namespace cuport

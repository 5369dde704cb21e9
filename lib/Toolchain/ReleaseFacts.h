#pragma once

#include "Toolchain/Toolchain.h"

#include "llvm/ADT/ArrayRef.h"

namespace cuport {

/// A release of CUDA, as its last update's headers describe it.
struct ReleaseFacts {
  llvm::VersionTuple Cuda;
  /// The version of its CUB, Thrust and libcu++.
  llvm::VersionTuple Cccl;
  /// The newest major versions that its nvcc takes as the host compiler.
  unsigned NewestGcc, NewestClang;
  /// The first N for which its nvcc fails with glibc 2.N; 0 if none is known.
  unsigned FirstClashingGlibc;
};

/// The oldest first.
llvm::ArrayRef<ReleaseFacts> cudaReleases();
/// The latest one that is not after \p Cuda; null if all are.
const ReleaseFacts *releaseFor(llvm::VersionTuple Cuda);

/// The major versions of clang that the tables know.
inline constexpr unsigned OldestKnownClang = 16, NewestKnownClang = 22;

/// Whether the toolkit of \p Chain, or clang as its driver, came after the last
/// that the tables know.
bool isNewerThanTables(const Toolchain &Chain);

/// Whether nvcc \p Cuda is known to refuse this host compiler as too new.
bool refusesHost(llvm::VersionTuple Cuda, bool IsClang, unsigned Major);

} // namespace cuport

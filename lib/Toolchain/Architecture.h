#pragma once

#include "Toolchain/Toolchain.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <vector>

namespace cuport {

/// A GPU architecture, such as sm_90a.
struct Architecture {
  unsigned Number = 0;
  /// 'a' or 'f' for features that later GPUs lack, else 0.
  char Suffix = 0;

  /// Reads sm_N, compute_N or lto_N.
  static std::optional<Architecture> parse(llvm::StringRef Name);
  std::string name() const;

  bool operator==(Architecture Other) const {
    return Number == Other.Number && Suffix == Other.Suffix;
  }
};

/// Whether this toolkit no longer compiles for \p Arch.
bool isDropped(Architecture Arch, llvm::VersionTuple Cuda);

/// The first toolkit that compiles for \p Arch; empty when that is not known.
llvm::VersionTuple firstToolkitFor(Architecture Arch);

/// Whether \p Chain can generate code for \p Arch.
bool compilesFor(const Toolchain &Chain, Architecture Arch);

/// What \p Chain compiles for when a command names no architecture. With clang
/// and CUDA 13, that is one which the toolkit has dropped.
Architecture defaultArchitecture(const Toolchain &Chain);

/// What nvcc's -arch=all, or -arch=all-major, stands for with \p Chain.
std::vector<Architecture> allArchitectures(const Toolchain &Chain,
                                           bool MajorOnly);

/// \p Arch if clang \p Major can parse for it, else the nearest that it can.
Architecture nearestKnownToClang(Architecture Arch, unsigned Major);

/// The newest of \p Wanted that \p Chain compiles for. When it takes none of
/// them, the nearest that it does take; when none is wanted, sm_75.
Architecture chooseArchitecture(llvm::ArrayRef<Architecture> Wanted,
                                const Toolchain &Chain);

} // namespace cuport

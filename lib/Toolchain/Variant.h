#pragma once

#include "Toolchain/Architecture.h"
#include "Toolchain/Side.h"
#include "Toolchain/Targets.h"

namespace cuport {

/// One compilation of a file, with the macros of the file's command. It need
/// not be installed. Plain C and C++ have a host side only.
struct Variant {
  Toolchain Chain;
  Side Which = Side::Host;
  /// For the host side, the newest one that is built.
  Architecture Arch;

  /// Such as "nvcc13.0+gcc for sm_80", or "nvcc13.0+gcc for the host".
  std::string name() const;
};

/// The ways in which one command's file is compiled.
struct VariantPlan {
  Targets Wanted;
  bool IsCuda = false;
  /// Those that the command names.
  std::vector<Architecture> Architectures;
  /// Whether the command leaves the architecture to its compiler. With neither,
  /// there is no real command, and the oldest that every toolkit has is taken.
  bool HasDefaultArchitecture = false;
  /// The toolkits whose headers are at hand, the command's own first.
  std::vector<llvm::VersionTuple> Toolkits;

  /// The host side, then each architecture. One that \p Chain cannot build
  /// gives way to the nearest that it can, as it will have to in the build.
  std::vector<Variant> variantsOf(const Toolchain &Chain) const;
  /// Those of every wanted toolchain.
  std::vector<Variant> wantedVariants() const;

  /// Which of Toolkits stands in for the release \p Cuda.
  llvm::VersionTuple headersFor(llvm::VersionTuple Cuda) const;
  /// Whether those are another toolkit's than the command's.
  bool readsOtherToolkit(const Variant &View) const {
    return !Toolkits.empty() && headersFor(View.Chain.Cuda) != Toolkits.front();
  }
  /// Whether a parse for \p View has the headers that it would really read, so
  /// that its errors count.
  bool isExact(const Variant &View) const;

  /// Equal for equal plans.
  std::string key() const;
};

/// For a file that names no toolkit.
inline constexpr llvm::VersionTuple AssumedToolkit(13, 0);

/// The clang that cuport is built on, with the toolkit \p Cuda.
Toolchain ownClangWith(llvm::VersionTuple Cuda);

} // namespace cuport

#pragma once

#include "Toolchain/Toolchain.h"
#include "Toolchain/Toolkit.h"

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace cuport {

/// An installed clang++ or g++.
struct HostCompiler {
  std::string Path;
  bool IsClang = false;
  unsigned Major = 0;

  /// The C compiler that belongs to it, or "".
  std::string cCompiler() const;
};

/// Tells which compiler the program at \p Path is, running it if its name does
/// not say.
std::optional<HostCompiler> identifyCompiler(llvm::StringRef Path);

/// A toolchain and where its parts are.
struct InstalledToolchain {
  Toolchain Id;
  Toolkit Kit;
  /// clang as the driver, or nvcc's host compiler. It also compiles the plain
  /// C and C++ files.
  HostCompiler Host;
};

/// The toolkits in order of preference: \p Named (--toolkit), CUDA_HOME,
/// CUDA_PATH, PATH, the usual install folders, conda prefixes. Fails when one
/// of \p Named is no toolkit.
llvm::Expected<std::vector<Toolkit>>
findToolkits(llvm::ArrayRef<std::string> Named);

/// The compilers on PATH and in /usr/lib/llvm-N, one for each major version.
/// The default g++ comes first.
std::vector<HostCompiler> findHostCompilers();

/// Each toolchain that the parts make, once, from the first parts that make
/// it. Those that cannot work (Toolchain::canWork) are included.
std::vector<InstalledToolchain> pairUp(llvm::ArrayRef<Toolkit> Toolkits,
                                       llvm::ArrayRef<HostCompiler> Compilers);

/// pairUp on everything that is found.
llvm::Expected<std::vector<InstalledToolchain>>
findToolchains(llvm::ArrayRef<std::string> NamedToolkits);

/// The newest major version of this kind of compiler that nvcc accepts as its
/// host, as the toolkit's crt/host_config.h states it.
std::optional<unsigned> newestHostFor(const Toolkit &Kit, bool IsClang);

} // namespace cuport

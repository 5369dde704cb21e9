#pragma once

#include "llvm/Support/VersionTuple.h"

#include <string>

namespace cuport {

/// The program that compiles CUDA.
enum class Driver { Nvcc, Clang };

/// One compiler with one toolkit.
struct Toolchain {
  Driver Compiler = Driver::Nvcc;
  /// Major and minor.
  llvm::VersionTuple Cuda;
  /// The major version of clang, as the driver or as nvcc's host compiler.
  /// 0 for nvcc with a gcc host.
  unsigned Clang = 0;

  /// "nvcc13.0+gcc", "nvcc12.4+clang16" or "clang22+cuda13.0".
  std::string name() const;

  /// False for a clang that cannot read this toolkit's headers.
  bool canWork() const;

  bool operator==(const Toolchain &Other) const {
    return Compiler == Other.Compiler && Cuda == Other.Cuda &&
           Clang == Other.Clang;
  }
};

/// The first clang that can compile CUDA with this toolkit.
unsigned oldestClangFor(llvm::VersionTuple Cuda);

} // namespace cuport

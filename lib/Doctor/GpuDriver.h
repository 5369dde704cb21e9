#pragma once

#include "llvm/Support/VersionTuple.h"

#include <string>
#include <vector>

namespace cuport {

struct Gpu {
  std::string Name;
  /// Such as "sm_90".
  std::string Architecture;
};

/// What NVIDIA's driver says on this machine.
struct GpuDriver {
  bool IsInstalled = false;
  /// The newest CUDA that it supports; empty when it does not say.
  llvm::VersionTuple Cuda;
  /// What cuInit returned, and that value's name.
  int InitResult = 0;
  std::string InitResultName;
  std::vector<Gpu> Gpus;
};

/// Loads libcuda.so.1, if there is one, and asks it.
GpuDriver askGpuDriver();

} // namespace cuport

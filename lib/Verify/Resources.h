#pragma once

#include "llvm/ADT/StringRef.h"

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace cuport {

/// A kernel as it was compiled for one GPU.
struct KernelId {
  /// The source's name, the demangled kernel, and such as "sm_90".
  std::string File, Name, Arch;

  bool operator<(const KernelId &Other) const {
    return std::tie(File, Name, Arch) <
           std::tie(Other.File, Other.Name, Other.Arch);
  }
};

/// Registers for each thread; the others in bytes.
struct Resources {
  unsigned Registers = 0, Spills = 0, Stack = 0, Shared = 0;
};

using KernelResources = std::map<KernelId, Resources>;

/// Adds the kernels that the output of `ptxas -v` for \p File tells of.
void readResources(llvm::StringRef File, llvm::StringRef Log,
                   KernelResources &Kernels);

struct ResourceChange {
  KernelId Kernel;
  /// "registers", "spills", "stack" or "shared".
  llvm::StringRef Resource;
  unsigned Reference, Value;
};

struct ResourceComparison {
  /// How many kernels both builds have, and how many only the second has.
  unsigned Compared = 0, Unmatched = 0;
  /// Where one figure is a quarter more than the other, and at least 8
  /// registers or 16 bytes.
  std::vector<ResourceChange> Changes;
};

ResourceComparison compareResources(const KernelResources &Reference,
                                    const KernelResources &Other);

} // namespace cuport

#pragma once

#include "Exec/Request.h"
#include "Toolchain/Installed.h"

namespace cuport {

/// What becomes of one compilation of a file's device code.
struct Image {
  /// What the source sees as __CUDA_ARCH__.
  Architecture Virtual;
  /// The GPUs that get machine code.
  std::vector<Architecture> Real;
  /// Whether the PTX goes into the program too.
  bool KeepsPtx = false;
};

struct Images {
  /// Oldest first.
  std::vector<Image> List;
  /// The members of -arch=all that only nvcc compiles for.
  Words Skipped;
  /// Whether -arch=native found no GPU.
  bool LacksGpu = false;
  /// Why nvcc may refuse the architectures; empty if they are in order.
  std::string Doubt;

  /// The value of __CUDA_ARCH_LIST__.
  std::string archList() const;
};

/// What -arch, -code and -gencode ask for, as nvcc reads them. Code for
/// link-time optimisation (lto_N) counts as machine code.
Images imagesFor(const Request &Asked, const InstalledToolchain &Chain);

} // namespace cuport

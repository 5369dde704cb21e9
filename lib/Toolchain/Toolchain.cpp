#include "Toolchain/Toolchain.h"

namespace cuport {

std::string Toolchain::name() const {
  std::string ClangName = "clang" + std::to_string(Clang);
  if (Compiler == Driver::Clang)
    return ClangName + "+cuda" + Cuda.getAsString();
  return "nvcc" + Cuda.getAsString() + "+" + (Clang ? ClangName : "gcc");
}

bool Toolchain::canWork() const {
  return Compiler == Driver::Nvcc || Clang >= oldestClangFor(Cuda);
}

unsigned oldestClangFor(llvm::VersionTuple Cuda) {
  // Older clangs include headers that these toolkits dropped.
  if (Cuda.getMajor() >= 13)
    return 22;
  return Cuda.getMajor() == 12 ? 16 : 0;
}

} // namespace cuport

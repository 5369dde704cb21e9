#include "Toolchain/ReleaseFacts.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cuport {

ArrayRef<ReleaseFacts> cudaReleases() {
  static constexpr ReleaseFacts Table[] = {
#define RELEASE(Major, Minor, Cub, Gcc, Clang, Glibc)                          \
  {VersionTuple(Major, Minor),                                                 \
   VersionTuple((Cub) / 100000, (Cub) / 100 % 1000, (Cub) % 100), Gcc, Clang,  \
   Glibc},
#include "Toolchain/ReleaseFacts.def"
#undef RELEASE
  };
  return Table;
}

const ReleaseFacts *releaseFor(VersionTuple Cuda) {
  ArrayRef<ReleaseFacts> UpTo = cudaReleases().take_while(
      [&](const ReleaseFacts &Each) { return Each.Cuda <= Cuda; });
  return UpTo.empty() ? nullptr : &UpTo.back();
}

bool isNewerThanTables(const Toolchain &Chain) {
  return Chain.Cuda > cudaReleases().back().Cuda ||
         (Chain.Compiler == Driver::Clang && Chain.Clang > NewestKnownClang);
}

bool refusesHost(VersionTuple Cuda, bool IsClang, unsigned Major) {
  // No release takes a newer compiler than a later one does.
  const ReleaseFacts *Next =
      find_if(cudaReleases(),
              [&](const ReleaseFacts &Each) { return Cuda <= Each.Cuda; });
  return Next != cudaReleases().end() &&
         Major > (IsClang ? Next->NewestClang : Next->NewestGcc);
}

} // namespace cuport

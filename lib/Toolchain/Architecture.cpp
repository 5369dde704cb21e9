#include "Toolchain/Architecture.h"

#include "llvm/ADT/STLExtras.h"

#include <climits>

using namespace llvm;

namespace cuport {
namespace {

/// The first toolkit and the first clang that know an architecture.
struct Introduction {
  Architecture Arch;
  VersionTuple Cuda;
  unsigned Clang;
};

constexpr unsigned NoClang = UINT_MAX;

/// Each has the features of those before it that share its number.
const Introduction Introductions[] = {
    {{35}, VersionTuple(5, 0), 0},
    {{37}, VersionTuple(7, 0), 0},
    {{50}, VersionTuple(6, 0), 0},
    {{52}, VersionTuple(7, 0), 0},
    {{53}, VersionTuple(7, 0), 0},
    {{60}, VersionTuple(8, 0), 0},
    {{61}, VersionTuple(8, 0), 0},
    {{62}, VersionTuple(8, 0), 0},
    {{70}, VersionTuple(9, 0), 0},
    {{72}, VersionTuple(9, 1), 0},
    {{75}, VersionTuple(10, 0), 0},
    {{80}, VersionTuple(11, 0), 11},
    {{86}, VersionTuple(11, 1), 13},
    {{87}, VersionTuple(11, 4), 16},
    {{88}, VersionTuple(13, 0), 22},
    {{89}, VersionTuple(11, 8), 16},
    {{90}, VersionTuple(11, 8), 16},
    {{90, 'a'}, VersionTuple(12, 0), 18},
    {{100}, VersionTuple(12, 8), 20},
    {{100, 'f'}, VersionTuple(12, 9), NoClang},
    {{100, 'a'}, VersionTuple(12, 8), 20},
    {{101}, VersionTuple(12, 8), 21},
    {{101, 'f'}, VersionTuple(12, 9), NoClang},
    {{101, 'a'}, VersionTuple(12, 8), 21},
    {{103}, VersionTuple(12, 9), 22},
    {{103, 'f'}, VersionTuple(12, 9), NoClang},
    {{103, 'a'}, VersionTuple(12, 9), 22},
    {{110}, VersionTuple(13, 0), 22},
    {{110, 'f'}, VersionTuple(13, 0), NoClang},
    {{110, 'a'}, VersionTuple(13, 0), 22},
    {{120}, VersionTuple(12, 8), 21},
    {{120, 'f'}, VersionTuple(12, 9), NoClang},
    {{120, 'a'}, VersionTuple(12, 8), 21},
    {{121}, VersionTuple(12, 9), 22},
    {{121, 'f'}, VersionTuple(12, 9), NoClang},
    {{121, 'a'}, VersionTuple(12, 9), 22}};

Architecture oldestArchitecture(VersionTuple Cuda) {
  return {Cuda.getMajor() >= 13 ? 75U : Cuda.getMajor() == 12 ? 50U : 35U};
}

bool supports(const Toolchain &Chain, const Introduction &Row) {
  if (Chain.Cuda < Row.Cuda || isDropped(Row.Arch, Chain.Cuda))
    return false;
  // clang 22 writes PTX 8.8 at most, which lacks what came with CUDA 13.
  bool NeedsNewerPtx = Row.Cuda.getMajor() >= 13 && Chain.Clang <= 22;
  return Chain.Compiler == Driver::Nvcc ||
         (Row.Clang <= Chain.Clang && !NeedsNewerPtx);
}

} // namespace

std::optional<Architecture> Architecture::parse(StringRef Name) {
  Architecture Result;
  if (!(Name.consume_front("sm_") || Name.consume_front("compute_") ||
        Name.consume_front("lto_")) ||
      Name.consumeInteger(10, Result.Number))
    return std::nullopt;
  if (Name == "a" || Name == "f")
    Result.Suffix = Name.front();
  else if (!Name.empty())
    return std::nullopt;
  return Result;
}

std::string Architecture::name() const {
  return "sm_" + std::to_string(Number) + std::string(Suffix ? 1 : 0, Suffix);
}

bool isDropped(Architecture Arch, VersionTuple Cuda) {
  // CUDA 13 renamed sm_101 to sm_110.
  return Arch.Number < oldestArchitecture(Cuda).Number ||
         (Arch.Number == 101 && Cuda.getMajor() >= 13);
}

VersionTuple firstToolkitFor(Architecture Arch) {
  for (const Introduction &Row : Introductions)
    if (Row.Arch == Arch)
      return Row.Cuda;
  return {};
}

bool compilesFor(const Toolchain &Chain, Architecture Arch) {
  return any_of(Introductions, [&](const Introduction &Row) {
    return Row.Arch == Arch && supports(Chain, Row);
  });
}

Architecture defaultArchitecture(const Toolchain &Chain) {
  if (Chain.Compiler == Driver::Clang)
    return {Chain.Clang >= 19 ? 52U : 35U};
  return {Chain.Cuda.getMajor() >= 13 ? 75U : 52U};
}

std::vector<Architecture> allArchitectures(const Toolchain &Chain,
                                           bool MajorOnly) {
  std::vector<Architecture> List;
  for (const Introduction &Row : Introductions)
    // The oldest one stands for its generation.
    if (!Row.Arch.Suffix && supports(Chain, Row) &&
        (!MajorOnly || List.empty() || Row.Arch.Number % 10 == 0))
      List.push_back(Row.Arch);
  return List;
}

Architecture nearestKnownToClang(Architecture Arch, unsigned Major) {
  Architecture Nearest = Introductions[0].Arch;
  for (const Introduction &Row : Introductions)
    // A family's features ('f') are among those of its members ('a').
    if (Row.Clang <= Major && Row.Arch.Number <= Arch.Number &&
        (!Row.Arch.Suffix || (Arch.Suffix && Row.Arch.Number == Arch.Number)))
      Nearest = Row.Arch;
  return Nearest;
}

Architecture chooseArchitecture(ArrayRef<Architecture> Wanted,
                                const Toolchain &Chain) {
  unsigned Newest = Wanted.empty() ? 75 : 0;
  for (Architecture Arch : Wanted)
    Newest = std::max(Newest, Arch.Number);

  std::optional<Architecture> Exact;
  Architecture Nearest = oldestArchitecture(Chain.Cuda);
  for (const Introduction &Row : Introductions) {
    if (!supports(Chain, Row))
      continue;
    // Where a family ('f') is unknown, its first member ('a') is nearest.
    Architecture Family{Row.Arch.Number, 'f'};
    if (is_contained(Wanted, Row.Arch) ||
        (Row.Arch.Suffix && is_contained(Wanted, Family) &&
         !compilesFor(Chain, Family)))
      Exact = Row.Arch;
    if (!Row.Arch.Suffix && Row.Arch.Number <= Newest)
      Nearest = Row.Arch;
  }
  return Exact.value_or(Nearest);
}

} // namespace cuport

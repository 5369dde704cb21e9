#include "Toolchain/Features.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cuport {

VariantSet::VariantSet(Feature Needed) {
  struct Row {
    StringLiteral Lacking;
    unsigned FirstArchitecture = 0;
  };
  static constexpr Row Table[] = {
#define FEATURE(Name, ...) {__VA_ARGS__},
#include "Toolchain/Features.def"
#undef FEATURE
  };
  const Row &Facts = Table[static_cast<size_t>(Needed)];
  Targets Lacking = cantFail(Targets::parse(Facts.Lacking));
  for (const Target &Each : Lacking.list())
    Parts.push_back({Each, Facts.FirstArchitecture});
}

VariantSet VariantSet::fromToolkit(VersionTuple First) {
  VariantSet Result;
  Result.Parts.emplace_back().Toolchains.Cuda = {VersionRange::Kind::AtLeast,
                                                 First};
  return Result;
}

bool VariantSet::contains(const Variant &Candidate) const {
  unsigned Arch = Candidate.Which == Side::Device ? Candidate.Arch.Number : 0;
  return any_of(Parts, [&](const Part &Each) {
    return Arch >= Each.FirstArchitecture &&
           Each.Toolchains.matches(Candidate.Chain);
  });
}

bool VariantSet::contains(const Toolchain &Chain) const {
  return any_of(
      Parts, [&](const Part &Each) { return Each.Toolchains.matches(Chain); });
}

VariantSet &VariantSet::operator|=(const VariantSet &Other) {
  append_range(Parts, Other.Parts);
  return *this;
}

} // namespace cuport

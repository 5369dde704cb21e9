#include "Toolchain/Variant.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Config/llvm-config.h"

using namespace llvm;

namespace cuport {

std::string Variant::name() const {
  return Chain.name() + " for " +
         (Which == Side::Host ? "the host" : Arch.name());
}

std::vector<Variant> VariantPlan::variantsOf(const Toolchain &Chain) const {
  std::vector<Architecture> Built;
  for (Architecture Named : Architectures)
    if (Architecture Arch = chooseArchitecture(Named, Chain);
        !is_contained(Built, Arch))
      Built.push_back(Arch);
  if (Built.empty())
    Built.push_back(HasDefaultArchitecture
                        ? chooseArchitecture(defaultArchitecture(Chain), Chain)
                        : chooseArchitecture({}, Chain));

  std::vector<Variant> All{
      {Chain, Side::Host, chooseArchitecture(Built, Chain)}};
  if (IsCuda)
    for (Architecture Arch : Built)
      All.push_back({Chain, Side::Device, Arch});
  return All;
}

std::vector<Variant> VariantPlan::wantedVariants() const {
  std::vector<Variant> All;
  for (const Toolchain &Chain : Wanted.members())
    append_range(All, variantsOf(Chain));
  return All;
}

VersionTuple VariantPlan::headersFor(VersionTuple Cuda) const {
  if (Toolkits.empty() || is_contained(Toolkits, Cuda))
    return Cuda;
  auto Sibling = find_if(Toolkits, [&](VersionTuple Installed) {
    return Installed.getMajor() == Cuda.getMajor();
  });
  return Sibling == Toolkits.end() ? Toolkits.front() : *Sibling;
}

bool VariantPlan::isExact(const Variant &View) const {
  const Toolchain &Chain = View.Chain;
  return headersFor(Chain.Cuda) == Chain.Cuda &&
         (Chain.Compiler == Driver::Nvcc || Chain == ownClangWith(Chain.Cuda));
}

std::string VariantPlan::key() const {
  std::string Key = Wanted.name() + (IsCuda ? " cuda" : "") +
                    (HasDefaultArchitecture ? " default" : "");
  for (Architecture Arch : Architectures)
    Key += " " + Arch.name();
  for (VersionTuple Installed : Toolkits)
    Key += " " + Installed.getAsString();
  return Key;
}

Toolchain ownClangWith(VersionTuple Cuda) {
  return {Driver::Clang, Cuda, LLVM_VERSION_MAJOR};
}

} // namespace cuport

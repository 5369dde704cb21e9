#include "Analysis/OtherToolkits.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cuport {

std::vector<VersionTuple>
chooseOtherToolkits(const Targets &Wanted, VersionTuple Own,
                    ArrayRef<VersionTuple> Installed) {
  std::vector<VersionTuple> Chosen{Own};
  for (const Target &Each : Wanted.list())
    if (VersionTuple Named = Each.Cuda.Bound;
        Each.Cuda.Relation == VersionRange::Kind::Prefix &&
        is_contained(Installed, Named) && Named.getMinor() &&
        !is_contained(Chosen, Named))
      Chosen.push_back(Named);

  // The newest has lost the most of the old names, and lacks the fewest new.
  std::vector<VersionTuple> NewestFirst = Installed;
  sort(NewestFirst, std::greater<>());
  std::vector<Toolchain> Members = Wanted.members();
  for (bool MustBeWanted : {true, false})
    for (VersionTuple Release : NewestFirst) {
      auto IsSibling = [&](VersionTuple Other) {
        return Other.getMajor() == Release.getMajor();
      };
      if (none_of(Chosen, IsSibling) &&
          any_of(Members, [&](const Toolchain &Member) {
            return MustBeWanted ? Member.Cuda == Release
                                : IsSibling(Member.Cuda);
          }))
        Chosen.push_back(Release);
    }
  return {Chosen.begin() + 1, Chosen.end()};
}

} // namespace cuport

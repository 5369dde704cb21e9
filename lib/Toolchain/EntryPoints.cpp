#include "Toolchain/EntryPoints.h"

using namespace llvm;

namespace cuport {
namespace {

enum class Source { Driver, Header };

struct Row {
  StringLiteral Name;
  Source From;
  unsigned Since;
  StringLiteral Shape;
};

constexpr Row Table[] = {
#define ENTRY_POINT(Name, From, Since, Shape)                                  \
  {Name, Source::From, Since, Shape},
#include "Toolchain/EntryPoints.def"
#undef ENTRY_POINT
};

std::optional<StringRef> shapeOf(StringRef Name, Source From,
                                 unsigned Version) {
  std::optional<StringRef> Shape;
  for (const Row &Each : Table)
    if (Each.Name == Name && Each.From == From && Each.Since <= Version)
      Shape = Each.Shape;
  return Shape;
}

} // namespace

std::optional<StringRef> shapeGivenFor(StringRef Name, unsigned Version) {
  return shapeOf(Name, Source::Driver, Version);
}

std::optional<StringRef> shapeDeclaredIn(StringRef Name, unsigned Release) {
  return shapeOf(Name, Source::Header, Release);
}

std::optional<unsigned> versionWithShape(StringRef Name, StringRef Shape) {
  std::optional<unsigned> Version;
  for (const Row &Each : Table)
    if (Each.Name == Name && Each.From == Source::Driver && Each.Shape == Shape)
      Version = Each.Since;
  return Version;
}

} // namespace cuport

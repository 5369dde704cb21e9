#include "Toolchain/ApiChanges.h"

#include "Toolchain/PredefinedMacros.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace cuport {

ArrayRef<ApiChange> apiChanges() {
  static constexpr ApiChange Table[] = {
#define CHANGE(Group, Name, Version, ...)                                      \
  {ApiGroup::Group, Name, Version, Remedy::__VA_ARGS__},
#include "Toolchain/CcclChanges.def"
#include "Toolchain/RuntimeChanges.def"
#undef CHANGE
  };
  return Table;
}

const ApiChange *apiChangeOf(StringRef Name) {
  static const StringMap<const ApiChange *> Rows = [] {
    StringMap<const ApiChange *> ByName;
    for (const ApiChange &Row : apiChanges())
      ByName.try_emplace(Row.Name, &Row);
    return ByName;
  }();
  return Rows.lookup(Name);
}

StringRef ApiChange::scope() const {
  return Name.contains("::") ? Name.split("::").first : "";
}

StringRef ApiChange::identifier() const {
  return Name.contains("::") ? Name.split("::").second : StringRef(Name);
}

static std::string release(unsigned Version) {
  std::string Major = std::to_string(Version / 1000);
  unsigned Minor = Version % 1000 / 10;
  return Minor ? Major + "." + std::to_string(Minor) : Major;
}

VariantSet ApiChange::lacking() const {
  return VariantSet::fromToolkit(releaseOfNumber(Version));
}

std::string ApiChange::describe() const {
  std::string Fact =
      ("'" + Name + "' is not in CUDA ").str() + release(Version);
  switch (How) {
  case Remedy::ByHand:
    return Text.empty() ? Fact : (Fact + "; " + Text).str();
  case Remedy::Rename:
  case Remedy::Alias:
    if (Text.empty())
      return Fact + ", and nothing needs it";
    return (Fact + "; use '" +
            Text.ltrim(':')
                .take_until([](char C) { return C == '<'; })
                .split('(')
                .first +
            "'")
        .str();
  case Remedy::Query:
    return (Fact + "; query the attribute '" + Text + "'").str();
  case Remedy::Forward:
    return ("'" + Name + "' takes other arguments in CUDA ").str() +
           release(Version);
  default:
    return Fact;
  }
}

VersionMacro versionMacroOf(const ApiChange &Change) {
  if (Change.Group == ApiGroup::Cccl)
    return {Change.Name.starts_with_insensitive("thrust") ? "THRUST_VERSION"
                                                          : "CUB_VERSION",
            300000};
  if (Change.Name.starts_with("CUFFT"))
    return {"CUFFT_VERSION", 12000};
  return {Change.Name.starts_with("cuda") ? "CUDART_VERSION" : "CUDA_VERSION",
          Change.Version};
}

} // namespace cuport

#include "Toolchain/ApiChanges.h"

#include "Toolchain/PredefinedMacros.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace cuport {

static bool startsWithAny(StringRef Name, ArrayRef<StringRef> Prefixes) {
  return any_of(Prefixes,
                [&](StringRef Each) { return Name.starts_with(Each); });
}

bool isCcclName(StringRef Name) {
  return startsWithAny(Name, {"cub::", "thrust::", "cuda::", "CUB_", "THRUST_",
                              "CUDA_CUB_", "CCCL_", "LIBCUDACXX_"});
}

static bool isDriverName(StringRef Name) {
  Name.consume_front("PFN_");
  return Name.size() > 2 && (Name.starts_with("CU_") ||
                             (Name.starts_with("cu") && isUpper(Name[2])) ||
                             (Name.starts_with("CU") && isLower(Name[2])));
}

static ApiGroup groupOf(const ApiRow &Row) {
  if (Row.has("file"))
    return ApiGroup::Header;
  if (isCcclName(Row.Name))
    return Row.has("member") ? ApiGroup::CcclMember : ApiGroup::Cccl;
  if (Row.has("enumerator"))
    return ApiGroup::Enumerator;
  bool IsOfRuntime = Row.Name.starts_with("cuda") || isDriverName(Row.Name);
  return IsOfRuntime && !Row.has("member") ? ApiGroup::Function
                                           : ApiGroup::Other;
}

static const ApiRow *rowOf(StringRef Name) {
  const ApiRow *Row = apiName(Name);
  return Row ? Row : apiHeader(Name);
}

static unsigned versionOf(const ApiChange &Change) {
  StringRef Name = Change.Name;
  if (Change.How == Remedy::Successor)
    Name.consume_front("make_");
  const ApiRow *Row = rowOf(Name);
  // Texture references went before the oldest release in the tables.
  if (!Row)
    return releaseNumber(Releases::all().first());
  Releases Changed = Row->removed();
  if (Change.Group == ApiGroup::Deprecated)
    Changed = Row->where("deprecated");
  if (Change.Group == ApiGroup::Signature)
    for (const ApiRow::Fact &Form : Row->facts("takes"))
      Changed |= Form.Where.later();
  return Changed.any() ? releaseNumber(Changed.first()) : 0;
}

ArrayRef<ApiChange> apiChanges() {
  static const std::vector<ApiChange> Table = [] {
    static constexpr ApiChange Remedies[] = {
#define CHANGE(Group, Name, ...) {ApiGroup::Group, Name, Remedy::__VA_ARGS__},
#include "Toolchain/CcclChanges.def"
#include "Toolchain/RuntimeChanges.def"
#undef CHANGE
    };
    std::vector<ApiChange> Dated(std::begin(Remedies), std::end(Remedies));
    for (ApiChange &Change : Dated) {
      // What is deprecated today may be gone in a release that is added.
      if (const ApiRow *Row = rowOf(Change.Name);
          Change.Group == ApiGroup::Deprecated && Row && Row->removed().any())
        Change.Group = groupOf(*Row);
      Change.Version = versionOf(Change);
    }
    return Dated;
  }();
  return Table;
}

const ApiChange *apiChangeOf(StringRef Name) {
  thread_local StringMap<std::optional<ApiChange>> Known = [] {
    StringMap<std::optional<ApiChange>> ByName;
    for (const ApiChange &Change : apiChanges())
      ByName.try_emplace(Change.Name, Change);
    return ByName;
  }();
  auto Found = Known.find(Name);
  if (Found != Known.end())
    return Found->second ? &*Found->second : nullptr;
  const ApiRow *Row = rowOf(Name);
  if (!Row)
    return nullptr;
  std::optional<ApiChange> &Change = Known[Name];
  if (!Row->present().any() || !Row->removed().any())
    return nullptr;
  Change = {groupOf(*Row), Row->Name};
  Change->Version = versionOf(*Change);
  // A macro for a name that outlives it.
  for (const ApiRow::Fact &Other : Row->facts("means")) {
    Change->How = Remedy::Rename;
    Change->Text = Other.Value;
  }
  if (Row->has("function") && startsWithAny(Name, {"nppi", "npps"}))
    Change->Text = "call its '_Ctx' form, with an 'NppStreamContext'";
  return &*Change;
}

StringRef ApiChange::scope() const {
  return Name.contains("::") ? Name.rsplit("::").first : "";
}

StringRef ApiChange::identifier() const {
  return Name.contains("::") ? Name.rsplit("::").second : Name;
}

VariantSet ApiChange::lacking() const {
  return Group == ApiGroup::Deprecated
             ? VariantSet()
             : VariantSet::fromToolkit(releaseOfNumber(Version));
}

std::string ApiChange::describe() const {
  std::string Release = releaseName(releaseOfNumber(Version));
  std::string Fact =
      Group == ApiGroup::Deprecated
          ? ("CUDA " + Release + " deprecates " +
             (Name.starts_with("make_") ? "the result of '" : "'") + Name +
             "', and the build makes warnings errors")
                .str()
          : ("'" + Name + "' is not in CUDA " + Release).str();
  switch (How) {
  case Remedy::ByHand:
    return Text.empty() ? Fact : (Fact + "; " + Text).str();
  case Remedy::Rename:
  case Remedy::Alias:
  case Remedy::Successor:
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
    return ("'" + Name + "' takes other arguments in CUDA " + Release).str();
  default:
    return Fact;
  }
}

VersionMacro versionMacroOf(const ApiChange &Change) {
  if (isCcclName(Change.Name)) {
    VersionTuple Cccl = ccclOf(releaseOfNumber(Change.Version));
    return {Change.Name.starts_with_insensitive("thrust") ? "THRUST_VERSION"
                                                          : "CUB_VERSION",
            Cccl.getMajor() * 100000 + Cccl.getMinor().value_or(0) * 100};
  }
  if (Change.Name.starts_with("CUFFT") && Change.Version == Cuda13)
    return {"CUFFT_VERSION", 12000};
  return {isDriverName(Change.Name) ? "CUDA_VERSION" : "CUDART_VERSION",
          Change.Version};
}

} // namespace cuport

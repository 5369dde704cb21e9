#include "Verify/Selection.h"

#include "Command/Resolver.h"
#include "Toolchain/InstallPlan.h"

#include "llvm/ADT/StringExtras.h"

#include <map>

using namespace llvm;

namespace cuport {
namespace {

using Candidates = std::vector<const InstalledToolchain *>;

bool isSupported(const InstalledToolchain &Chain) {
  if (Chain.Id.Compiler == Driver::Clang)
    return Chain.Id.canWork();
  std::optional<unsigned> Newest = newestHostFor(Chain.Kit, Chain.Host.IsClang);
  return !Newest || Chain.Host.Major <= *Newest;
}

Candidates matching(const Target &Wanted, ArrayRef<InstalledToolchain> All,
                    function_ref<bool(const InstalledToolchain &)> IsUsable) {
  Candidates Found;
  for (const InstalledToolchain &Chain : All)
    if (Wanted.matches(Chain.Id) && IsUsable(Chain))
      Found.push_back(&Chain);
  return Found;
}

/// The order of the table's columns, in which newer comes later.
auto rank(const Toolchain &Id) {
  unsigned DriverMajor = Id.Compiler == Driver::Clang ? Id.Clang : 0;
  return std::tuple(DriverMajor, Id.Cuda, Id.Clang);
}

ChosenToolchain &add(Selection &Chosen, const InstalledToolchain &Chain,
                     bool OnlyForOwners = false) {
  auto Place = partition_point(Chosen.Toolchains, [&](const auto &Other) {
    return rank(Other.Id) < rank(Chain.Id);
  });
  if (Place == Chosen.Toolchains.end() || rank(Place->Id) != rank(Chain.Id))
    Place = Chosen.Toolchains.insert(Place, {Chain, OnlyForOwners});
  return *Place;
}

std::string advice(ArrayRef<InstalledToolchain> Installed,
                   ArrayRef<std::string> Missing) {
  std::vector<std::string> Names = supportedNames(Installed);
  return "put the compiler on PATH, name the toolkit with --toolkit DIR "
         "(found: " +
         (Names.empty() ? "nothing" : join(Names, ", ")) +
         "), or run: " + installCommand(Missing);
}

} // namespace

std::vector<std::string>
supportedNames(ArrayRef<InstalledToolchain> Installed) {
  std::vector<std::string> Names;
  for (const InstalledToolchain &Chain : Installed)
    if (isSupported(Chain))
      Names.push_back(Chain.Id.name());
  return Names;
}

bool ChosenToolchain::compiles(const Entry &File) const {
  if (Files)
    return Files->count(&File);
  return !OnlyForOwners || !File.Own || File.Own->name() == Id.name();
}

Expected<std::vector<InstalledToolchain>>
toolchainsAtHand(ArrayRef<Entry> Entries, ArrayRef<std::string> NamedToolkits) {
  Expected<std::vector<Toolkit>> Found = findToolkits(NamedToolkits);
  if (!Found)
    return Found.takeError();
  std::vector<Toolkit> Kits;
  std::vector<HostCompiler> Hosts;
  Resolver Tools(NamedToolkits.vec());
  for (const Entry &File : Entries) {
    if (!File.IsCuda)
      continue;
    auto Kit = Tools.namedToolkit(File.Command, File.Directory);
    if (Kit && none_of(Kits, [&](auto &Old) { return Old.Root == Kit->Root; }))
      Kits.push_back(*Kit);
    const std::optional<HostCompiler> &Host = File.Host;
    if (Host &&
        none_of(Hosts, [&](auto &Old) { return Old.Path == Host->Path; }))
      Hosts.push_back(*Host);
  }
  append_range(Kits, *Found);
  append_range(Hosts, findHostCompilers());
  return pairUp(Kits, Hosts);
}

Expected<Selection> selectNamed(const Targets &Named,
                                ArrayRef<InstalledToolchain> Installed) {
  Selection Chosen;
  std::vector<std::string> Missing;
  for (const Target &Wanted : Named.list()) {
    Candidates Found = matching(Wanted, Installed, isSupported);
    if (Found.empty())
      Found = matching(Wanted, Installed,
                       [](const auto &Chain) { return Chain.Id.canWork(); });
    if (Found.empty())
      Missing.push_back(Wanted.name());
    for (const InstalledToolchain *Chain : Found)
      add(Chosen, *Chain);
  }
  if (!Missing.empty())
    return failure("no working toolchain is installed for " +
                   join(Missing, ", ") + "; " + advice(Installed, Missing));
  return Chosen;
}

Expected<Selection> selectDefault(ArrayRef<Entry> Entries,
                                  ArrayRef<InstalledToolchain> Installed) {
  Selection Chosen;
  Targets Default = cantFail(Targets::parse(Targets::Default));
  for (const Target &Wanted : Default.list()) {
    std::map<std::pair<unsigned, unsigned>, const InstalledToolchain *> Newest;
    for (const auto *Chain : matching(Wanted, Installed, isSupported)) {
      auto [DriverMajor, Cuda, Clang] = rank(Chain->Id);
      const InstalledToolchain *&Best = Newest[{DriverMajor, Cuda.getMajor()}];
      if (!Best || rank(Best->Id) < rank(Chain->Id))
        Best = Chain;
    }
    if (Newest.empty())
      Chosen.Missing.push_back(Wanted.name());
    for (const InstalledToolchain *Chain : make_second_range(Newest))
      add(Chosen, *Chain);
  }
  for (const InstalledToolchain &Chain : Installed)
    if (any_of(Entries, [&](const Entry &File) {
          return File.Own && rank(*File.Own) == rank(Chain.Id);
        }))
      add(Chosen, Chain, /*OnlyForOwners=*/true);
  if (Chosen.Toolchains.empty())
    return failure("none of the default targets is installed; " +
                   advice(Installed, {"nvcc"}));
  return Chosen;
}

Expected<Selection>
selectForEach(ArrayRef<Entry> Entries,
              function_ref<std::string(const Entry &)> TargetsOf,
              ArrayRef<InstalledToolchain> Installed) {
  std::map<std::string, std::vector<const Entry *>> Groups;
  for (const Entry &File : Entries)
    Groups[TargetsOf(File)].push_back(&File);
  auto Select = [&](StringRef Names) -> Expected<Selection> {
    if (Names.empty())
      return selectDefault(Entries, Installed);
    Expected<Targets> Named = Targets::parse(Names);
    return Named ? selectNamed(*Named, Installed) : Named.takeError();
  };

  Selection All;
  for (const auto &[Names, Group] : Groups) {
    Expected<Selection> Part = Select(Names);
    if (!Part)
      return Part;
    append_range(All.Missing, Part->Missing);
    for (const ChosenToolchain &Chain : Part->Toolchains)
      for (const Entry *File : Group)
        if (Chain.compiles(*File)) {
          auto &Files = add(All, Chain).Files;
          (Files ? *Files : Files.emplace()).insert(File);
        }
  }
  return All;
}

} // namespace cuport

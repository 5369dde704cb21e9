#include "Build/Edition.h"

#include "Doctor/PairRules.h"

#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"

using namespace llvm;

namespace cuport {
namespace {

/// A family of targets promises nothing of what is too new for earlier ones.
constexpr VersionTuple LastOf12(12, 9);

bool namesRelease(const Target &Each) {
  return Each.Cuda.Relation == VersionRange::Kind::Prefix &&
         Each.Cuda.Bound.getMinor();
}

bool mindsNovelty(const Targets &Wanted, const Toolchain &Chain,
                  const Entry &File, VersionTuple Own) {
  return any_of(Wanted.list(), [&](const Target &Each) {
    return Each.matches(Chain) &&
           (namesRelease(Each) || Chain.Cuda >= LastOf12 || Chain.Cuda == Own ||
            (Own.empty() && File.Kit && Chain.Cuda == File.Kit->Version)) &&
           (Chain.Compiler == Driver::Nvcc ||
            Chain.Clang >= LLVM_VERSION_MAJOR ||
            Each.Clang.Relation == VersionRange::Kind::Prefix);
  });
}

const Edition &nearest(ArrayRef<Edition> Editions, VersionTuple Cuda) {
  auto Distance = [&](const Edition &Each) {
    auto Number = [](VersionTuple Release) {
      return int(Release.getMajor() * 100 + Release.getMinor().value_or(0));
    };
    return std::abs(Number(Each.Release) - Number(Cuda));
  };
  return *llvm::min_element(Editions, [&](const Edition &A, const Edition &B) {
    return Distance(A) < Distance(B);
  });
}

} // namespace

Words Edition::lineOf(const Entry &File, bool WithArchitectures,
                      bool WithStandard) const {
  Words Line = {File.File};
  for (const Argument &Option : File.Command.Arguments) {
    std::string Text = replaceAll(join(Option.Spelling, " "), Folder, "");
    if ((WithArchitectures || Option.Role != Purpose::Architecture) &&
        (WithStandard || !StringRef(Text).contains("-std")) &&
        Option.Role != Purpose::Link && !StringRef(Text).ends_with("/cccl"))
      Line.push_back(std::move(Text));
  }
  return Line;
}

std::map<Words, std::set<std::string>> Edition::deviceCode() const {
  std::map<Words, std::set<std::string>> Code;
  for (const Entry &File : Entries)
    if (File.IsCuda)
      Code[lineOf(File, false, false)].merge(deviceCodeOf(File.Command));
  return Code;
}

std::set<Words> Edition::fingerprint(bool WithArchitectures,
                                     bool WithStandard) const {
  std::set<Words> All;
  for (const Entry &File : Entries)
    All.insert(lineOf(File, WithArchitectures, WithStandard));
  return All;
}

std::set<unsigned> gpusServedBy(const std::set<std::string> &Code) {
  std::set<unsigned> Served;
  for (unsigned Gpu : {75, 80, 86, 89, 90, 100, 120})
    for (StringRef Name : Code)
      // Machine code runs within its generation, and PTX on all later ones.
      if (std::optional<Architecture> Arch = Architecture::parse(Name);
          Arch && Arch->Number <= Gpu &&
          (Name.starts_with("compute") || Arch->Number / 10 == Gpu / 10))
        Served.insert(Gpu);
  return Served;
}

Charges judgeEditions(ArrayRef<Edition> Editions, VersionTuple Own,
                      const TargetsOfFile &TargetsOf, TargetRules &Rules) {
  Charges Result;
  std::map<Charges::key_type, std::map<const Targets *, std::set<std::string>>>
      Hit;
  auto Charge = [&](const CommandFault &Fault, StringRef File,
                    const Targets &Wanted, const Toolchain &Chain) {
    Charges::key_type Key{Fault.Kind, Fault.Subject};
    auto &Known =
        Result.try_emplace(Key, cuport::Charge{Fault, {}, {}}).first->second;
    Known.Files.insert(File.str());
    Hit[Key][&Wanted].insert(Chain.name());
  };

  for (const Edition &Each : Editions) {
    CommandFaults Hidden = hiddenKernels(Each.Entries, Each.Links);
    std::map<const Targets *, std::vector<Toolchain>> Members;
    for (const Entry &File : Each.Entries) {
      const Targets *Wanted = TargetsOf(File.File);
      if (!Wanted || !File.Kit)
        continue;
      auto [Chains, IsFirst] = Members.try_emplace(Wanted);
      if (IsFirst)
        Chains->second = Wanted->members();
      std::map<std::pair<VersionTuple, unsigned>, CommandFaults> Alike;
      for (const Toolchain &Chain : Chains->second) {
        if (&nearest(Editions, Chain.Cuda) != &Each)
          continue;
        // The build may well choose otherwise for a release that was not asked.
        Toolchain Judged = Chain;
        if (!Each.Release.empty())
          Judged.Cuda = Each.Release;
        bool IsNvcc = Chain.Compiler == Driver::Nvcc;
        auto [Known, IsNew] =
            Alike.try_emplace({Judged.Cuda, IsNvcc ? 0 : Chain.Clang});
        if (IsNew)
          Known->second = Rules.judge(File, Judged);
        CommandFaults Faults = Known->second;
        if (std::optional<CommandFault> Fault = pairFault(*Wanted, Chain, File))
          Faults.push_back(std::move(*Fault));
        if (IsFirst && IsNvcc && Chain.Cuda.getMajor() >= 13)
          append_range(Faults, Hidden);
        if (IsFirst)
          for (const Words &Link : Each.Links)
            append_range(Faults, libraryFaults(Link, Judged.Cuda));
        for (const CommandFault &Fault : Faults)
          if (!Fault.IsTooNew || mindsNovelty(*Wanted, Chain, File, Own))
            Charge(Fault, File.File, *Wanted, Chain);
      }
    }
  }
  for (auto &[Key, Known] : Result)
    for (const auto &[Wanted, Names] : Hit[Key])
      for (const std::string &Name :
           Wanted->affectedBy([&Names = Names](const Toolchain &Chain) {
             return Names.count(Chain.name()) > 0;
           }))
        addTargetName(Known.Affects, Name);
  return Result;
}

std::vector<VersionTuple> releasesToLearn(ArrayRef<const Targets *> Wanted,
                                          ArrayRef<Toolkit> Installed) {
  std::vector<VersionTuple> Releases = {Installed.front().Version};
  for (const Targets *List : Wanted)
    for (const Target &Each : List->list())
      if (namesRelease(Each) && !is_contained(Releases, Each.Cuda.Bound))
        Releases.push_back(Each.Cuda.Bound);
  for (const Targets *List : Wanted)
    for (const Toolchain &Chain : List->members())
      if (none_of(Releases, [&](VersionTuple Known) {
            return Known.getMajor() == Chain.Cuda.getMajor();
          })) {
        const Toolkit *Kit = find_if(Installed, [&](const Toolkit &Each) {
          return Each.Version.getMajor() == Chain.Cuda.getMajor();
        });
        Releases.push_back(Chain.Cuda.getMajor() == 12 ? LastOf12
                           : Kit != Installed.end()    ? Kit->Version
                                                       : Chain.Cuda);
      }
  return Releases;
}

} // namespace cuport

#include "Report/Plan.h"

#include "Toolchain/Targets.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {
namespace {

/// Tells which compiled files a finding or an error bears on, as a mask.
class Bearing {
public:
  explicit Bearing(ArrayRef<CompiledFile> Files) : Count(Files.size()) {
    for (auto [Index, File] : enumerate(Files)) {
      for (const std::string &Path : File.Reads)
        ByPath.try_emplace(Path, Count).first->second.set(Index);
      for (const auto &Fault : File.OfCommand)
        ByCommand.try_emplace(Fault, Count).first->second.set(Index);
    }
  }

  BitVector of(const Problem &Error) const { return ByPath.lookup(Error.File); }

  BitVector of(const Finding &Found) const {
    if (auto Known = ByCommand.find({Found.Check, Found.Message});
        Known != ByCommand.end())
      return Known->second;
    // One that no file is known to have may be any file's.
    auto Readers = ByPath.find(Found.Where.File);
    return Readers == ByPath.end() ? BitVector(Count, true) : Readers->second;
  }

private:
  unsigned Count;
  StringMap<BitVector> ByPath;
  std::map<std::pair<std::string, std::string>, BitVector> ByCommand;
};

/// Gives lists of targets as masks over the toolchains of one run.
class ToolchainMasks {
public:
  explicit ToolchainMasks(StringRef All)
      : Chains(cantFail(Targets::parse(All)).members()) {}

  /// An empty list stands for them all.
  const BitVector &of(StringRef List) {
    auto [Known, IsNew] = Masks.try_emplace(List, Chains.size(), List.empty());
    if (IsNew && !List.empty()) {
      Targets Named = cantFail(Targets::parse(List));
      for (auto [Index, Chain] : enumerate(Chains))
        Known->second[Index] = Named.matches(Chain);
    }
    return Known->second;
  }

private:
  std::vector<Toolchain> Chains;
  StringMap<BitVector> Masks;
};

} // namespace

static Need needOf(const Finding &Found, const Report &Outcome) {
  if (Found.Fix == FixSafety::None || Outcome.Foreign.count(Found.Where.File))
    return Need::Person;
  return Found.Fix == FixSafety::Safe ? Need::SafeFix : Need::UnsafeFix;
}

std::vector<Readiness> readinessOf(const Report &Outcome) {
  ArrayRef<CompiledFile> Files = Outcome.Compiled;
  std::vector<std::string> Names;
  std::set<StringRef> Lists;
  for (const CompiledFile &File : Files)
    if (!File.Wanted.empty() && Lists.insert(File.Wanted).second)
      for (StringRef Name : split(File.Wanted, ','))
        addTargetName(Names, Name);
  if (Names.empty())
    return {};

  Bearing Bears(Files);
  std::map<std::pair<std::string, Need>, BitVector> Affected;
  for (const Finding &Found : Outcome.Findings)
    Affected[{join(Found.Affects, ","), needOf(Found, Outcome)}] |=
        Bears.of(Found);

  // A pair that cannot work is no member of a row, unless a list names it.
  ToolchainMasks Masks(join(Lists, ","));
  std::vector<Readiness> Table;
  for (const std::string &Name : Names) {
    Readiness &Row = Table.emplace_back(Readiness{Name});
    for (auto [Index, File] : enumerate(Files)) {
      BitVector Chains = Masks.of(Name);
      Chains &= Masks.of(File.Wanted);
      if (Chains.none())
        continue;
      Need Most = File.HasError ? Need::Judging : Need::Nothing;
      for (const auto &[Kind, Among] : Affected)
        if (Among[Index] && Chains.anyCommon(Masks.of(Kind.first)))
          Most = std::max(Most, Kind.second);
      ++Row.Files[static_cast<size_t>(Most)];
    }
  }
  return Table;
}

/// Splits \p Message so that the quoted names are the odd parts. An apostrophe
/// within a word is no quote.
static SmallVector<StringRef> splitAtQuotes(StringRef Message) {
  SmallVector<StringRef> Parts;
  size_t Start = 0;
  for (size_t At = 0; At < Message.size(); ++At) {
    size_t Outer = Parts.size() % 2 ? At + 1 : At - 1;
    if (Message[At] == '\'' &&
        (Outer >= Message.size() || !isAlnum(Message[Outer])))
      Parts.push_back(Message.slice(std::exchange(Start, At + 1), At));
  }
  Parts.push_back(Message.substr(Start));
  return Parts;
}

/// \p Message, without the quoted names that \p Other does not have there too.
static std::string commonPart(StringRef Message, StringRef Other) {
  SmallVector<StringRef> Parts = splitAtQuotes(Message);
  SmallVector<StringRef> Theirs = splitAtQuotes(Other);
  for (size_t Name = 1; Name + 1 < Parts.size(); Name += 2)
    if (Name >= Theirs.size() || Parts[Name] != Theirs[Name])
      Parts[Name] = "...";
  return join(Parts, "'");
}

std::vector<Cause> causesOf(const Report &Outcome) {
  struct Tally {
    size_t Index;
    std::set<StringRef> Files = {};
    BitVector Affected = BitVector();
  };
  std::vector<Cause> Causes;
  std::map<std::tuple<std::string, std::string, Need, bool>, Tally> Known;
  auto Add = [&](const Cause &Alone, const std::string &Shape, Site At,
                 const std::string &File, const BitVector &Affected) {
    auto [Slot, IsNew] = Known.try_emplace(
        {Alone.Check, Shape, Alone.Takes, Outcome.Foreign.count(File) > 0},
        Tally{Causes.size()});
    Tally &Seen = Slot->second;
    Cause &Common = IsNew ? Causes.emplace_back(Alone) : Causes[Seen.Index];
    Common.Message = commonPart(Common.Message, Alone.Message);
    Common.Sites.push_back(At);
    if (!File.empty())
      Seen.Files.insert(File);
    Seen.Affected |= Affected;
    Common.FileCount = Seen.Files.size();
    Common.AffectedCount = Seen.Affected.count();
  };
  Bearing Bears(Outcome.Compiled);
  for (const Finding &Found : Outcome.Findings)
    Add({Found.Check, Found.Message, needOf(Found, Outcome)},
        commonPart(Found.Message, ""), &Found, Found.Where.File,
        Bears.of(Found));
  for (const Problem &Error : Outcome.Errors)
    Add({"", Error.Message}, Error.Message, &Error, Error.File,
        Bears.of(Error));

  std::multimap<std::pair<size_t, size_t>, Cause, std::greater<>> ByWeight;
  for (Cause &Each : std::exchange(Causes, {})) {
    auto [Less, More] = std::minmax({Each.Sites.size(), Each.AffectedCount});
    ByWeight.emplace(std::pair(More, Less), std::move(Each));
  }
  for (Cause &Each : make_second_range(ByWeight))
    Causes.push_back(std::move(Each));
  return Causes;
}

} // namespace cuport

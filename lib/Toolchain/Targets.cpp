#include "Toolchain/Targets.h"

#include "Basic/Error.h"
#include "Toolchain/ReleaseFacts.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

using Kind = VersionRange::Kind;

bool VersionRange::contains(VersionTuple Version) const {
  switch (Relation) {
  case Kind::Any:
    return true;
  case Kind::Prefix:
    return Bound.getMinor() ? Version == Bound
                            : Version.getMajor() == Bound.getMajor();
  case Kind::AtLeast:
    return Version >= Bound;
  case Kind::Below:
    return Version < Bound;
  }
  llvm_unreachable("unknown relation");
}

std::string VersionRange::spelling() const {
  if (Relation == Kind::Any)
    return "";
  StringRef Sign = Relation == Kind::AtLeast ? ">="
                   : Relation == Kind::Below ? "<"
                                             : "";
  return Sign.str() + Bound.getAsString();
}

/// Reads \p Text as \p Word followed by a version range.
static bool parsePart(StringRef Text, StringRef Word, VersionRange &Range) {
  if (!Text.consume_front(Word))
    return false;
  if (Text.empty())
    return true;
  Range.Relation = Text.consume_front(">=")  ? Kind::AtLeast
                   : Text.consume_front("<") ? Kind::Below
                                             : Kind::Prefix;
  if (Range.Bound.tryParse(Text) || Range.Bound.getMajor() == 0)
    return false;
  return Word == "clang" ? !Range.Bound.getMinor() : !Range.Bound.getSubminor();
}

Expected<Target> Target::parse(StringRef Name) {
  auto [First, Second] = Name.split('+');
  bool Alone = !Name.contains('+');
  Target Result;
  if (parsePart(First, "nvcc", Result.Cuda)) {
    Result.Compiler = Driver::Nvcc;
    if (Alone)
      return Result;
    Result.HostCompiler = Second == "gcc" ? Host::Gcc : Host::Clang;
    if (Second == "gcc" || parsePart(Second, "clang", Result.Clang))
      return Result;
  } else if (parsePart(First, "clang", Result.Clang)) {
    Result.Compiler = Driver::Clang;
    if (Alone || parsePart(Second, "cuda", Result.Cuda))
      return Result;
  } else if (Alone && parsePart(First, "cuda", Result.Cuda)) {
    return Result;
  }
  return failure("unknown target '" + Name +
                 "'; targets look like nvcc13, nvcc13.0+gcc, "
                 "nvcc12.4+clang16, clang or clang22+cuda13.0");
}

std::string Target::name() const {
  if (!Compiler)
    return "cuda" + Cuda.spelling();
  std::string ClangName = "clang" + Clang.spelling();
  if (Compiler == Driver::Clang)
    return Cuda.Relation == Kind::Any ? ClangName
                                      : ClangName + "+cuda" + Cuda.spelling();
  std::string Name = "nvcc" + Cuda.spelling();
  if (HostCompiler == Host::Any)
    return Name;
  return Name + "+" + (HostCompiler == Host::Gcc ? "gcc" : ClangName);
}

bool Target::matches(const Toolchain &Candidate) const {
  if ((Compiler && Compiler != Candidate.Compiler) ||
      !Cuda.contains(Candidate.Cuda))
    return false;
  if (Candidate.Clang == 0)
    return HostCompiler != Host::Clang;
  return HostCompiler != Host::Gcc &&
         Clang.contains(VersionTuple(Candidate.Clang));
}

static std::vector<VersionTuple> versionsIn(const VersionRange &Range,
                                            ArrayRef<VersionTuple> Releases) {
  std::vector<VersionTuple> Result;
  copy_if(Releases, std::back_inserter(Result),
          [&](VersionTuple Release) { return Range.contains(Release); });
  if (Result.empty()) {
    unsigned Major = Range.Bound.getMajor() - (Range.Relation == Kind::Below);
    Result.emplace_back(Major, Range.Bound.getMinor().value_or(0));
  }
  return Result;
}

static bool isSupported(const Toolchain &Chain) {
  return Chain.canWork() &&
         (Chain.Compiler == Driver::Clang ||
          !refusesHost(Chain.Cuda, /*IsClang=*/true, Chain.Clang));
}

std::vector<Toolchain> Target::members() const {
  SmallVector<VersionTuple, 32> CudaReleases, ClangReleases;
  for (const ReleaseFacts &Each : cudaReleases())
    CudaReleases.push_back(Each.Cuda);
  for (unsigned Major = OldestKnownClang; Major <= NewestKnownClang; ++Major)
    ClangReleases.emplace_back(Major);
  std::vector<Toolchain> All;
  for (VersionTuple Toolkit : versionsIn(Cuda, CudaReleases)) {
    All.push_back({Driver::Nvcc, Toolkit, 0});
    for (VersionTuple Major : versionsIn(Clang, ClangReleases))
      for (Driver Program : {Driver::Nvcc, Driver::Clang})
        All.push_back({Program, Toolkit, Major.getMajor()});
  }
  erase_if(All, [&](const Toolchain &Member) { return !matches(Member); });
  // A pair that cannot work counts only when nothing else can be meant.
  if (any_of(All, isSupported))
    erase_if(All, std::not_fn(isSupported));
  return All;
}

Expected<Targets> Targets::parse(StringRef Names) {
  Targets Result;
  for (StringRef Name : split(Names, ',')) {
    Expected<Target> Parsed = Target::parse(Name.trim());
    if (!Parsed)
      return Parsed.takeError();
    Result.List.push_back(*Parsed);
  }
  return Result;
}

bool Targets::matches(const Toolchain &Candidate) const {
  return any_of(List, [&](const Target &T) { return T.matches(Candidate); });
}

std::string Targets::name() const {
  return join(map_range(List, std::mem_fn(&Target::name)), ",");
}

std::vector<Toolchain> Targets::members() const {
  std::vector<Toolchain> All;
  for (const Target &Each : List)
    for (const Toolchain &Member : Each.members())
      if (!is_contained(All, Member))
        All.push_back(Member);
  return All;
}

/// Fixes one more open part of \p Wide to its value in \p Member.
static Target narrowed(Target Wide, const Toolchain &Member) {
  bool ClangIsOpen = Member.Clang && Wide.Clang.Relation != Kind::Prefix;
  // nvcc's host comes after its toolkit and the kind of host.
  bool ClangIsNext = Member.Compiler == Driver::Clang ||
                     (Wide.Cuda.Relation == Kind::Prefix &&
                      Wide.HostCompiler != Target::Host::Any);
  if (!Wide.Compiler)
    Wide.Compiler = Member.Compiler;
  else if (ClangIsOpen && ClangIsNext)
    Wide.Clang = {Kind::Prefix, VersionTuple(Member.Clang)};
  else if (Wide.Cuda.Relation != Kind::Prefix)
    Wide.Cuda = {Kind::Prefix, VersionTuple(Member.Cuda.getMajor())};
  else if (Member.Compiler == Driver::Nvcc &&
           Wide.HostCompiler == Target::Host::Any)
    Wide.HostCompiler = Member.Clang ? Target::Host::Clang : Target::Host::Gcc;
  else
    Wide.Cuda.Bound = Member.Cuda;
  return Wide;
}

static bool isOpenEnded(const VersionRange &Range) {
  return Range.Relation == Kind::AtLeast || Range.Relation == Kind::Below;
}

std::vector<std::string>
Targets::affectedBy(function_ref<bool(const Toolchain &)> IsAffected) const {
  std::vector<Target> Found;
  for (const Target &Whole : List)
    for (const Toolchain &Member : Whole.members()) {
      if (!IsAffected(Member) ||
          any_of(Found, [&](const Target &T) { return T.matches(Member); }))
        continue;
      Target Part = Whole;
      while (isOpenEnded(Part.Cuda) || isOpenEnded(Part.Clang) ||
             !all_of(Part.members(), IsAffected))
        Part = narrowed(Part, Member);
      Found.push_back(Part);
    }
  std::vector<std::string> Names;
  Names.reserve(Found.size());
  for (const Target &Part : Found)
    Names.push_back(Part.name());
  return Names;
}

static bool isPartOf(StringRef Narrow, StringRef Wide) {
  Target Whole = cantFail(Target::parse(Wide));
  return all_of(cantFail(Target::parse(Narrow)).members(),
                [&](const Toolchain &Member) { return Whole.matches(Member); });
}

void addTargetName(std::vector<std::string> &Names, StringRef Name) {
  if (is_contained(Names, Name) ||
      any_of(Names, [&](StringRef Old) { return isPartOf(Name, Old); }))
    return;
  erase_if(Names, [&](StringRef Old) { return isPartOf(Old, Name); });
  Names.emplace_back(Name);
}

/// What a summary may say, the widest and plainest first.
static std::vector<std::string> familyNames() {
  std::vector<std::string> Names = {"nvcc", "clang"};
  ArrayRef<ReleaseFacts> All = cudaReleases();
  auto AddRanges = [&](StringRef Relation, auto &&Bounds, unsigned Major) {
    for (const ReleaseFacts &Each : Bounds)
      if (Each.Cuda.getMajor() == Major && Each.Cuda.getMinor() != 0U)
        Names.push_back(("cuda" + Relation + Each.Cuda.getAsString()).str());
  };
  AddRanges(">=", All, 12);
  AddRanges("<", reverse(All), 13);
  for (const char *Name :
       {"cuda12", "cuda13", "clang+cuda12", "clang+cuda13", "nvcc12", "nvcc13",
        "nvcc+gcc", "nvcc+clang", "clang<22", "clang<21"})
    Names.emplace_back(Name);
  AddRanges(">=", All, 13);
  AddRanges("<", reverse(All), 12);
  for (StringRef Word : {"cuda", "nvcc"})
    for (const ReleaseFacts &Each : All)
      Names.push_back(Word.str() + Each.Cuda.getAsString());
  return Names;
}

std::string summarizeTargets(ArrayRef<std::string> Names) {
  static const std::vector<std::string> Families = familyNames();
  static const std::vector<Toolchain> Usual =
      cantFail(Targets::parse(Targets::Default)).members();
  if (Names.empty())
    return "";
  Targets Named = cantFail(Targets::parse(join(Names, ",")));
  std::vector<Target> Shown;
  auto IsShown = [&](const Toolchain &Member) {
    return any_of(Shown, [&](const Target &T) { return T.matches(Member); });
  };
  for (StringRef Name : Families) {
    Target Family = cantFail(Target::parse(Name));
    auto Members = make_filter_range(
        Usual, [&](const Toolchain &Member) { return Family.matches(Member); });
    // One toolchain keeps its full name.
    if (std::distance(Members.begin(), Members.end()) > 1 &&
        !all_of(Members, IsShown) &&
        all_of(Members,
               [&](const Toolchain &Member) { return Named.matches(Member); }))
      Shown.push_back(Family);
  }
  // One name that holds a whole family says it too.
  for (const Target &Each : Named.list())
    if (!all_of(Each.members(), IsShown))
      erase_if(Shown, [&](const Target &Family) {
        return all_of(Usual, [&](const Toolchain &Member) {
          return !Family.matches(Member) || Each.matches(Member);
        });
      });
  for (const Target &Each : Named.list())
    if (!all_of(Each.members(), IsShown))
      Shown.push_back(Each);
  return join(map_range(Shown, std::mem_fn(&Target::name)), ", ");
}

} // namespace cuport

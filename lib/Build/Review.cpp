#include "Build/Review.h"

#include "Build/VersionTest.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {
namespace {

/// Each try runs the build twice.
constexpr unsigned MostFailedTries = 8;

bool hasCuda(const Edition &Each) {
  return any_of(Each.Entries, [](const Entry &File) { return File.IsCuda; });
}

/// Each file that has each fault.
std::set<std::pair<Charges::key_type, std::string>>
casesOf(const Charges &All) {
  std::set<std::pair<Charges::key_type, std::string>> Cases;
  for (const auto &[Key, Each] : All)
    for (const std::string &File : Each.Files)
      Cases.emplace(Key, File);
  return Cases;
}

bool isDroppedIn13(StringRef Code) {
  std::optional<Architecture> Arch = Architecture::parse(Code);
  return Arch && isDropped(*Arch, VersionTuple(13, 0));
}

size_t droppedCodeIn(const Edition &Each) {
  size_t Count = 0;
  for (const auto &[File, Code] : Each.deviceCode())
    Count += count_if(Code, isDroppedIn13);
  return Count;
}

} // namespace

Review::Review(const Learner *Build, const BuildTree *Tree,
               TargetsOfFile TargetsOf, TargetRules &Rules)
    : Build(Build), TargetsOf(std::move(TargetsOf)), Rules(Rules) {
  if (Tree)
    for (const auto &[Path, File] : Tree->BuildFiles)
      AllScripts.push_back(&Scripts.emplace_back(Path, File));
}

Charges Review::judge(ArrayRef<Edition> All) {
  return judgeEditions(All, All.front().Release, TargetsOf, Rules);
}

void Review::take(std::vector<Entry> Entries) {
  Repaired = Editions = {{{}, std::move(Entries), {}, "", ""}};
  Left = Found = judge(Editions);
  findAllSites();
}

Expected<Edition> Review::editionFor(VersionTuple Release,
                                     const Overlay &Edited,
                                     const Edition *Fallback) const {
  Expected<Lesson> Learned = Build->learn(Release, Edited);
  if (!Learned)
    return Learned.takeError();
  ProjectRequest Request;
  Request.Learned = &Learned->Compiles;
  Edition Result{
      Release,
      expectedToOptional(loadProject(Request)).value_or(Project()).Selected,
      Learned->Links, Learned->Folder, Learned->Failure};
  // The commands of the user's own release may tell why it gave none.
  if (Fallback && !hasCuda(Result)) {
    std::string Failure =
        Result.Failure.empty() ? "ran no CUDA command" : Result.Failure;
    Result = *Fallback;
    Result.Release = Release;
    Result.Failure = Failure;
  }
  return Result;
}

Error Review::learn(ArrayRef<VersionTuple> Releases) {
  Editions.clear();
  for (VersionTuple Release : Releases) {
    Expected<Edition> Next =
        editionFor(Release, {}, Editions.empty() ? nullptr : &Editions.front());
    if (!Next)
      return Next.takeError();
    Editions.push_back(std::move(*Next));
  }
  Repaired = Editions;
  Left = Found = judge(Editions);
  findAllSites();
  return Error::success();
}

void Review::findAllSites() {
  std::map<DoctorRule, std::set<std::string>> Subjects;
  for (const auto &[Key, Each] : Found)
    Subjects[Key.first].insert(Key.second);
  // A build for Kepler alone fails with CUDA 12 too, which so has nothing to
  // lose.
  const std::set<std::string> &Old = Subjects[DoctorRule::Architecture];
  bool Breaks12 = !Old.empty() && all_of(Old, [](StringRef Name) {
    return generationOf(Name) == "Kepler";
  }) && any_of(Editions, [](const Edition &Each) {
    return Each.Release.getMajor() == 12;
  });
  FirstCured = Breaks12 && none_of(Scripts, testsFor13) ? 12 : 13;
  Sites.clear();
  for (const auto &[Kind, Named] : Subjects) {
    if (Named.empty())
      continue;
    std::vector<Site> &All = Sites[Kind];
    for (const Script &File : Scripts)
      append_range(All, findSites(File, Kind, Named));
    // A script for CI or packaging is seldom a part of the build.
    auto Merit = [&](const Site &Each) {
      return std::tuple(Each.File->Language != Syntax::Shell, Each.Rank,
                        Each.Subjects.size(),
                        -int(StringRef(Each.File->Path).count('/')),
                        Each.File->Path, -int(Each.Offset));
    };
    sort(All,
         [&](const Site &A, const Site &B) { return Merit(A) > Merit(B); });
  }
}

Overlay Review::overlayOf(ArrayRef<Cure> Cures) const {
  std::set<Edit> Edits;
  for (const std::vector<Edit> &Some : editsFor(Cures, FirstCured, AllScripts))
    Edits.insert(Some.begin(), Some.end());
  Overlay Texts;
  const Edit *Later = nullptr;
  for (const Edit &Change : reverse(Edits)) {
    if (Later && Later->File == Change.File && Later->Offset < Change.end())
      return {};
    Later = &Change;
    Texts
        .try_emplace(Change.File, Build->tree().BuildFiles.at(Change.File).Text)
        .first->second.replace(Change.Offset, Change.Length, Change.Text);
  }
  return Texts;
}

bool Review::keepsGpus(const Edition &Before, const Edition &After) const {
  auto New = After.deviceCode();
  return all_of(Before.deviceCode(), [&](const auto &Old) {
    std::set<std::string> Code = New[Old.first];
    // A build that failed has another release's commands; only the file is the
    // same.
    const std::string &File = Old.first.front();
    for (auto Next = New.lower_bound({File});
         !Before.Failure.empty() && Next != New.end() &&
         Next->first.front() == File;
         ++Next)
      Code.insert(Next->second.begin(), Next->second.end());
    return set_is_subset(gpusServedBy(Old.second), gpusServedBy(Code)) &&
           Code.empty() == Old.second.empty() &&
           all_of(Old.second, [&](const std::string &Name) {
             return isDroppedIn13(Name) || Code.count(Name);
           });
  });
}

/// Whether a GPU would be left without code if the site's old ones just went.
bool Review::mustReplace(const Site &Where) const {
  for (const Edition &Each : Repaired)
    for (const auto &[File, Code] : Each.deviceCode()) {
      std::set<std::string> Rest;
      for (const std::string &Name : Code)
        if (!Where.Subjects.count("sm_" +
                                  StringRef(Name).split('_').second.str()))
          Rest.insert(Name);
      if (Each.Release.getMajor() >= FirstCured &&
          (Rest.empty() != Code.empty() ||
           gpusServedBy(Rest) != gpusServedBy(Code)))
        return true;
    }
  return false;
}

bool Review::tryCure(DoctorRule Kind, Cure Next) {
  std::vector<Cure> Cures = Accepted;
  Cures.push_back(Next);
  Overlay Edited = overlayOf(Cures);
  if (Edited.empty())
    return false;
  std::vector<Edition> Trial = Repaired;
  Charges Remaining;
  // The new releases go first, since most wrong guesses show there.
  for (bool IsNew : {true, false}) {
    bool LostOldCode = false;
    for (Edition &Each : Trial) {
      if ((Each.Release.getMajor() >= FirstCured) != IsNew)
        continue;
      std::optional<Edition> After =
          expectedToOptional(editionFor(Each.Release, Edited, nullptr));
      if (!After || !hasCuda(*After) ||
          (!After->Failure.empty() && Each.Failure.empty()))
        return false;
      bool KeepsArchitectures = !IsNew || Kind != DoctorRule::Architecture;
      bool KeepsStandard = !IsNew || Kind != DoctorRule::LanguageStandard;
      // A build that failed gave no commands of its own to compare with.
      if ((Each.Failure.empty() || Each.Folder != Repaired.front().Folder) &&
          Each.fingerprint(KeepsArchitectures, KeepsStandard) !=
              After->fingerprint(KeepsArchitectures, KeepsStandard))
        return false;
      if (!keepsGpus(Each, *After))
        return false;
      LostOldCode |= droppedCodeIn(*After) < droppedCodeIn(Each);
      Each = std::move(*After);
    }
    Remaining = judge(Trial);
    if (!set_is_subset(casesOf(Remaining), casesOf(Left)) ||
        (IsNew && !LostOldCode && casesOf(Remaining) == casesOf(Left)))
      return false;
  }
  Accepted = std::move(Cures);
  AcceptedKinds.push_back(Kind);
  Repaired = std::move(Trial);
  Left = std::move(Remaining);
  return true;
}

void Review::repair() {
  // A library that is gone can keep the build from showing anything else.
  for (DoctorRule Kind : {DoctorRule::RemovedLibrary, DoctorRule::Architecture,
                          DoctorRule::CcclPath, DoctorRule::LanguageStandard}) {
    unsigned Failures = 0;
    for (const Site &Where : Sites[Kind]) {
      if (Where.Cures.empty() || Failures >= MostFailedTries ||
          none_of(Where.Subjects, [&](const std::string &Subject) {
            auto Known = Left.find({Kind, Subject});
            return Known != Left.end() && !Known->second.Fault.IsTooNew;
          }))
        continue;
      bool Replaces = Kind == DoctorRule::Architecture && mustReplace(Where);
      if (!tryCure(Kind, {&Where, &Where.Cures[Replaces]}) &&
          (Replaces || Kind != DoctorRule::Architecture ||
           !tryCure(Kind, {&Where, &Where.Cures.back()})))
        ++Failures;
    }
  }
}

std::vector<Problem> Review::problems() const {
  std::vector<Problem> All;
  if (!Repaired.front().Failure.empty())
    return All;
  for (const Edition &Each : Repaired)
    if (!Each.Failure.empty())
      All.push_back({"", 0,
                     "with CUDA " + Each.Release.getAsString() + ", `" +
                         Build->summary() + "` " + Each.Failure});
  return All;
}

void Review::share(std::vector<Entry> &Entries) const {
  for (Entry &File : Entries) {
    // The first command of a file stands for them all.
    for (const Edition &Each : Repaired)
      for (const Entry &Other : Each.Entries)
        if (!Each.Release.empty() && Other.File == File.File &&
            Other.IsCuda == File.IsCuda && Other.Kit &&
            (!File.ByRelease.count(Each.Release) ||
             Other.Command.Preprocessor == File.Command.Preprocessor))
          File.ByRelease[Each.Release] = std::make_shared<Entry>(Other);

    // CUDA 13's headers would only say again that the standard is too old.
    auto IsTooOld = [&](const Charges &Among, const Entry &Each) {
      auto Known =
          Among.find({DoctorRule::LanguageStandard, Each.Command.Standard});
      return Known != Among.end() && Known->second.Files.count(File.File) &&
             isBeforeCxx17(Each.Command.Standard);
    };
    VersionTuple New(13, 0);
    Entry Raised = File.forRelease(New);
    if (File.Kit && File.Kit->Version >= New && IsTooOld(Found, File))
      File.Command.Standard = "gnu++17";
    if (!IsTooOld(Left, Raised))
      continue;
    Raised.ByRelease.clear();
    Raised.Command.Standard = "gnu++17";
    for (auto &[Release, Other] : File.ByRelease)
      if (Release >= New)
        New = Release;
    File.ByRelease[New] = std::make_shared<Entry>(std::move(Raised));
  }
}

} // namespace cuport

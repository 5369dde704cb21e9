// The part of Review that words and places its findings.

#include "Basic/Paths.h"
#include "Build/Review.h"
#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {
namespace {

bool isOfLinking(DoctorRule Kind) {
  return Kind == DoctorRule::RemovedLibrary ||
         Kind == DoctorRule::KernelVisibility;
}

/// Only an architecture that no supported GPU needs can go unasked.
FixSafety safetyOf(DoctorRule Kind) {
  return Kind == DoctorRule::Architecture || Kind == DoctorRule::CcclPath
             ? FixSafety::Safe
             : FixSafety::Unsafe;
}

Place placeIn(const std::string &Path, StringRef Text, size_t Offset) {
  StringRef Before = Text.take_front(Offset);
  return {Path, unsigned(Offset), unsigned(Before.count('\n') + 1),
          unsigned(Offset - Before.rfind('\n'))};
}

/// The GPUs that the dropped architectures of \p Subjects were for.
std::string generationsOf(const std::set<std::string> &Subjects) {
  Words Names;
  for (StringRef Subject : Subjects) {
    StringRef Name = generationOf(Subject);
    if (!Name.empty() && !is_contained(Names, Name))
      Names.push_back(Name.str());
  }
  return join(Names, ", ");
}

/// Presets, CI files and Dockerfiles choose architectures too.
void noteOtherChoices(const BuildTree &Tree, Finding &Found) {
  for (const std::string &Path : Tree.Files) {
    if (!mentions(Path, "Presets\\.json$|\\.ya?ml$|(Docker|Jenkins)file[^/]*$"))
      continue;
    std::string Text = expectedToOptional(readFile(Path)).value_or("");
    for (const Match &Line : matchesOf(
             "((ARCH|COMPUTE)[A-Z_]*[\"']? *[:=] *[\"']?([0-9.+PTX]+[; ])*|sm_)"
             "([356]\\.?[0-9]|7\\.?[02])[[:>:]]",
             Text))
      Found.Notes.push_back({placeIn(Path, Text, Line[4].begin() - Text.data()),
                             "this names an old architecture too, and is left "
                             "for you to change"});
  }
}

} // namespace

Place Review::placeOf(const Charge &Each, const Site *&Where) const {
  const CommandFault &Fault = Each.Fault;
  // A cure for CUDA 13 leaves the old words to CUDA 12.
  bool IsLeftFor12 =
      FirstCured == 13 && generationOf(Fault.Subject) == "Kepler";
  if (auto Known = Sites.find(Fault.Kind); Known != Sites.end())
    for (const Site &Next : Known->second)
      if (Next.Rank > 0 && Next.Subjects.count(Fault.Subject) &&
          (IsLeftFor12 ||
           none_of(Accepted, [&](Cure Done) { return Done.Where == &Next; }))) {
        Where = &Next;
        return placeIn(Next.File->Path, Next.File->Text, Next.Offset);
      }
  std::string Path =
      realPath(Fault.File.empty() ? *Each.Files.begin() : Fault.File);
  std::string Text = expectedToOptional(readFile(Path)).value_or("");
  size_t Offset = 0;
  for (unsigned Line = 1; Line < Fault.Line; ++Line)
    Offset = Text.find('\n', Offset) + 1;
  size_t Column =
      StringRef(Text).substr(Offset).split('\n').first.find(Fault.Subject);
  return placeIn(Path, Text, Offset + (Column == StringRef::npos ? 0 : Column));
}

std::vector<Finding> Review::findings(FixSafety Riskiest) const {
  bool NotedOthers = false;
  auto Describe = [&](const Place &Where, ArrayRef<const Charge *> Group) {
    const CommandFault &First = Group.front()->Fault;
    Finding Result{doctorRules()[size_t(First.Kind)].Name.str(),
                   Where,
                   First.Cause,
                   {},
                   FixSafety::None,
                   {},
                   {}};
    std::set<std::string> Subjects;
    for (const Charge *Each : Group) {
      Subjects.insert(Each->Fault.Subject);
      if (!isOfLinking(First.Kind))
        append_range(Result.Sources, Each->Files);
      for (const std::string &Name : Each->Affects)
        addTargetName(Result.Affects, Name);
    }
    Result.Message =
        replaceAll(First.Cause, First.Subject, join(Subjects, ", "));
    Result.Notes.push_back({Where, First.Remedy});
    if (std::string Lost = generationsOf(Subjects);
        First.Kind == DoctorRule::Architecture && !Lost.empty()) {
      Result.Message += "; its builds give up " + Lost + " GPUs";
      if (Build && !std::exchange(NotedOthers, true))
        noteOtherChoices(Build->tree(), Result);
    }
    return Result;
  };

  std::vector<Finding> All;
  // The cures that will be applied are written as one, where they meet.
  std::vector<Cure> Allowed;
  for (auto [Each, Kind] : zip(Accepted, AcceptedKinds))
    if (safetyOf(Kind) <= Riskiest)
      Allowed.push_back(Each);
  std::vector<std::vector<Edit>> Edits =
      editsFor(Allowed, FirstCured, AllScripts);
  auto NextEdits = Edits.begin();
  for (auto [Each, Kind] : zip(Accepted, AcceptedKinds)) {
    const Site &Where = *Each.Where;
    std::vector<const Charge *> Group;
    Group.reserve(Where.Subjects.size());
    for (const std::string &Subject : Where.Subjects)
      Group.push_back(&Found.at({Kind, Subject}));
    Finding &Next = All.emplace_back(Describe(
        placeIn(Where.File->Path, Where.File->Text, Where.Offset), Group));
    Next.Fix = safetyOf(Kind);
    // The fix is the remedy.
    Next.Notes.erase(Next.Notes.begin());
    if (Next.Fix <= Riskiest)
      Next.Edits = *NextEdits++;
  }

  // Faults that differ only in their subject stand once for each place.
  std::map<std::tuple<std::string, unsigned, std::string>,
           std::pair<Place, std::vector<const Charge *>>>
      ByPlace;
  for (const auto &[Key, Each] : Left) {
    const Site *Where = nullptr;
    Place At = placeOf(Each, Where);
    auto &Group = ByPlace[{At.File, At.Offset,
                           replaceAll(Each.Fault.Cause, Key.second, "")}];
    Group.first = At;
    Group.second.push_back(&Each);
  }
  for (const auto &[Key, Group] : ByPlace)
    All.push_back(Describe(Group.first, Group.second));

  return All;
}

} // namespace cuport

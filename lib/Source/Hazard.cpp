#include "Source/Hazard.h"

#include "Source/Check.h"
#include "Source/Edit/Configurations.h"
#include "Source/Edit/Gate.h"

#include <set>

using namespace clang;

namespace cuport {

static constexpr size_t MostNotes = 4;

Hazard &Hazard::note(SourceLocation Loc, const Twine &Text) {
  Notes.emplace_back(Loc, Text.str());
  return *this;
}

Hazard &Hazard::fix(const Fix &Repair) {
  if (Repair.isValid()) {
    Risk = doubtAbout(Repair);
    Safety = Risk ? FixSafety::Unsafe : FixSafety::Safe;
    Changes = Repair.changes();
  }
  return *this;
}

/// The same for each time that a header is entered.
static auto identity(SourceLocation Loc, const SourceManager &SM) {
  auto [File, Offset] = SM.getDecomposedLoc(Loc);
  return std::pair(SM.getFileEntryForID(File), Offset);
}

static auto identity(const Fix::Change &Change, const SourceManager &SM) {
  return std::tuple(identity(Change.Begin, SM), Change.Length, Change.Text);
}

static void withdrawFix(Hazard &Found) {
  Found.Safety = FixSafety::None;
  Found.Changes.clear();
}

static void absorb(Hazard &Kept, const Hazard &Repeat,
                   const SourceManager &SM) {
  for (const auto &Note : Repeat.Notes)
    if (Kept.Notes.size() < MostNotes && !llvm::is_contained(Kept.Notes, Note))
      Kept.Notes.push_back(Note);
  Kept.Affected |= Repeat.Affected;
  Kept.Safety = std::max(Kept.Safety, Repeat.Safety);
  if (!Kept.Risk)
    Kept.Risk = Repeat.Risk;
  // One text serves every instantiation and expansion, so they must agree.
  if (!std::equal(Kept.Changes.begin(), Kept.Changes.end(),
                  Repeat.Changes.begin(), Repeat.Changes.end(),
                  [&](const Fix::Change &Left, const Fix::Change &Right) {
                    return identity(Left, SM) == identity(Right, SM);
                  }))
    withdrawFix(Kept);
}

static VariantMask affectedBy(const Hazard &Found, const Reach &Who) {
  VariantMask Some = Who.spokenFor() & Who.maskOf(Found.Lacking);
  for (SourceLocation Loc : Found.Needs)
    Some &= Who.compiling(Loc);
  return Found.Only ? Some & *Found.Only : Some;
}

static void findAffected(std::deque<Hazard> &Hazards, const Unit &U) {
  for (Hazard &Found : Hazards)
    Found.Affected = affectedBy(Found, U.reach());
  for (const Hazard &Cause : Hazards)
    if (Cause.Misleads.isValid())
      for (Hazard &Found : Hazards)
        if (SourceLocation Loc = U.nearestUserCode(Found.Where);
            Found.Reporter != Cause.Reporter &&
            Cause.Misleads.getBegin() <= Loc && Loc <= Cause.Misleads.getEnd())
          Found.Affected.reset(Cause.Affected);
}

void consolidate(std::deque<Hazard> &Hazards, const Unit &U) {
  findAffected(Hazards, U);
  const SourceManager &SM = U.sources();
  std::deque<Hazard> Result;
  std::map<std::tuple<Check *, decltype(identity(SourceLocation(), SM)),
                      std::string>,
           Hazard *>
      Known;
  for (Hazard &Found : Hazards) {

    Found.Where = U.nearestUserCode(Found.Where);
    if (Found.Where.isInvalid())
      Found.Where = SM.getLocForStartOfFile(SM.getMainFileID());
    for (auto &[Loc, Text] : Found.Notes)
      Loc = Loc.isInvalid()     ? Found.Where
            : U.isUserCode(Loc) ? SM.getSpellingLoc(Loc)
                                : SM.getFileLoc(Loc);
    Hazard *&Kept =
        Known[{Found.Reporter, identity(Found.Where, SM), Found.Message}];
    if (Kept)
      absorb(*Kept, Found, SM);
    else
      Kept = &Result.emplace_back(std::move(Found));
  }

  for (Hazard &Found : Result) {
    auto Barred = llvm::find_if(Found.Changes, [&](const Fix::Change &Change) {
      return !U.isEditable(Change.Begin);
    });
    if (Barred != Found.Changes.end()) {
      StringRef Why = U.elsewhere().whyNotWritten(Barred->Begin);
      Found.note(Found.Where, Why.empty()
                                  ? "the fix would edit a file outside the root"
                                  : "the fix would edit a file that is not the "
                                    "project's to write: " +
                                        Why.str());
      withdrawFix(Found);
    }
    if (Found.Safety == FixSafety::Unsafe)
      Found.note(Found.Where, "the fix is unsafe: " + *Found.Risk);
  }
  Hazards = std::move(Result);
}

void reportToClangTidy(const std::deque<Hazard> &Hazards, const Unit &U) {
  // clang-tidy would apply an edit that two fixes share twice.
  std::set<decltype(identity(Fix::Change(), U.sources()))> Attached;
  for (const Hazard &Found : Hazards) {
    if (Found.Affected.none())
      continue;
    Check &Reporter = *Found.Reporter;
    bool IsWithheld =
        Found.Safety == FixSafety::Unsafe && !Reporter.allowsUnsafeFixes();
    bool IsShown = !U.isSilenced(Found.Where, Reporter.name());
    {
      DiagnosticBuilder Warning = Reporter.diag(Found.Where, "%0");
      Warning << withTargets(Found.Message,
                             U.reach().targetsOf(Found.Affected));
      for (const Fix::Change &Change : Found.Changes)
        if (!IsWithheld && IsShown &&
            Attached.insert(identity(Change, U.sources())).second)
          Warning << FixItHint::CreateReplacement(
              CharSourceRange::getCharRange(
                  Change.Begin, Change.Begin.getLocWithOffset(
                                    static_cast<int>(Change.Length))),
              Change.Text);
    }
    for (const auto &[Loc, Text] : Found.Notes)
      Reporter.diag(Loc, "%0", DiagnosticIDs::Note) << Text;
    if (IsWithheld)
      Reporter.diag(Found.Where,
                    "an unsafe fix exists; set cuport.UnsafeFixes to get it",
                    DiagnosticIDs::Note);
  }
}

} // namespace cuport

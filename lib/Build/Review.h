#pragma once

#include "Build/Branching.h"
#include "Build/Edition.h"

#include <deque>

namespace cuport {

/// Judges a build's commands, finds the lines that they come from, and tries
/// edits of those lines on the build itself.
class Review {
public:
  /// \p Build is null where the build cannot be asked. \p Tree, which may be
  /// null too, has the files in which to look for a fault's line.
  Review(const Learner *Build, const BuildTree *Tree, TargetsOfFile TargetsOf,
         TargetRules &Rules);

  /// Judges these commands as they are.
  void take(std::vector<Entry> Entries);
  /// Judges those that the build gives each of \p Releases, its own first.
  llvm::Error learn(llvm::ArrayRef<llvm::VersionTuple> Releases);
  /// Looks for edits that remove the faults and change nothing else.
  void repair();

  const Charges &verdict() const { return Found; }
  /// A fix that is riskier than \p Riskiest comes without its edits.
  std::vector<Finding> findings(FixSafety Riskiest) const;
  /// The builds that failed for a reason that no finding gives.
  std::vector<Problem> problems() const;
  /// Tells each of \p Entries what other releases get, after every repair.
  void share(std::vector<Entry> &Entries) const;

private:
  llvm::Expected<Edition> editionFor(llvm::VersionTuple Release,
                                     const Overlay &Edited,
                                     const Edition *Fallback) const;
  Charges judge(llvm::ArrayRef<Edition> All);
  void findAllSites();
  bool tryCure(DoctorRule Kind, Cure Next);
  bool keepsGpus(const Edition &Before, const Edition &After) const;
  bool mustReplace(const Site &Where) const;
  Overlay overlayOf(llvm::ArrayRef<Cure> Cures) const;
  Place placeOf(const Charge &Each, const Site *&Where) const;

  const Learner *Build;
  TargetsOfFile TargetsOf;
  TargetRules &Rules;
  std::deque<Script> Scripts;
  std::vector<const Script *> AllScripts;

  /// As the files are, and as the accepted cures leave them.
  std::vector<Edition> Editions, Repaired;
  Charges Found, Left;
  std::map<DoctorRule, std::vector<Site>> Sites;
  /// The oldest major release whose commands a cure changes.
  unsigned FirstCured = 13;
  std::vector<Cure> Accepted;
  std::vector<DoctorRule> AcceptedKinds;
};

} // namespace cuport

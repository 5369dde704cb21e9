#pragma once

#include "Basic/Finding.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <map>
#include <set>

namespace cuport {

/// Gathers the reports of many commands into one finding for each hazard.
class FindingMerger {
public:
  /// \p Command is the same for the parses of one file. A witness has a
  /// say in the fixes, but a hazard that only witnesses report is left out.
  void add(const Finding &Report, size_t Command, bool IsWitness = false);

  /// For a parse with other headers than the command's. Where the command has
  /// reported the hazard already, it adds targets and has no say in the fix.
  void addSecondary(const Finding &Report, size_t Command, bool IsWitness);

  /// Sorted by place. A fix has the edits of all reports, and is withdrawn,
  /// with a note, where commands call for different edits to the same text.
  std::vector<Finding> take();

private:
  struct Merged {
    Finding All;
    std::set<size_t> Commands;
    bool IsWanted = false;
  };
  std::map<std::tuple<std::string, unsigned, std::string, std::string>, Merged>
      Known;
};

/// The fixes among \p Candidates that can be applied together: each that does
/// not collide with an earlier one. The others must wait for the next round.
std::vector<const Finding *>
chooseCompatible(llvm::ArrayRef<const Finding *> Candidates);

void withdrawFix(Finding &Found, llvm::StringRef Reason);

} // namespace cuport

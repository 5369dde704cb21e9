#pragma once

#include "Basic/Error.h"

#include <set>
#include <vector>

namespace cuport {

/// What a run has judged, and what it has not.
struct Coverage {
  size_t Variants = 0, Parses = 0;
  /// The releases whose headers were read.
  std::set<std::string> Toolkits;
  /// The targets whose major version of CUDA is not among those.
  std::vector<std::string> FromTables;
  /// The targets that came after the tables were made.
  std::vector<std::string> NewerThanTables;
  /// Code that a target compiles and no parse could read, with the reason.
  std::set<Problem> Unparsed;
  /// How many branches the project's own switches keep from every target.
  size_t SwitchedOff = 0;

  /// Keeps one reason for each line.
  void addUnparsed(const Problem &Gap) {
    auto Next = Unparsed.lower_bound({Gap.File, Gap.Line, ""});
    if (Next == Unparsed.end() || Next->File != Gap.File ||
        Next->Line != Gap.Line)
      Unparsed.insert(Gap);
  }
};

} // namespace cuport

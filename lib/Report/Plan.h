#pragma once

#include "Report/Report.h"

#include "llvm/ADT/PointerUnion.h"

#include <array>

namespace cuport {

/// What it takes to make code suit a target, from the least to the most.
enum class Need { Nothing, SafeFix, UnsafeFix, Person, Judging };

struct NeedName {
  /// For people, and for JSON.
  llvm::StringLiteral Title, Key;
};

/// In the order of Need.
inline constexpr std::array<NeedName, 5> NeedNames = {
    {{"ready", "ready"},
     {"safe fix", "safeFix"},
     {"unsafe fix", "unsafeFix"},
     {"by hand", "byHand"},
     {"error", "withError"}}};

inline llvm::StringRef titleOf(Need Kind) {
  return NeedNames[static_cast<size_t>(Kind)].Title;
}

/// A target's compiled files, each counted under the most that it needs.
struct Readiness {
  std::string Target;
  std::array<size_t, NeedNames.size()> Files = {};
};

std::vector<Readiness> readinessOf(const Report &Outcome);

/// Points into a Report.
using Site = llvm::PointerUnion<const Finding *, const Problem *>;

/// Findings with one check and one need, whose messages differ at most in the
/// names that they quote; or errors with one message.
struct Cause {
  /// Empty for errors.
  std::string Check;
  /// With '...' where the sites quote different names.
  std::string Message;
  Need Takes = Need::Judging;
  /// In the order of the report.
  std::vector<Site> Sites = {};
  /// How many files hold the sites, and how many compiled files they affect.
  size_t FileCount = 0, AffectedCount = 0;
};

/// Those with the most sites, or affected files, come first.
std::vector<Cause> causesOf(const Report &Outcome);

/// Whether it has more findings and errors than a person reads one by one.
inline bool isLong(const Report &Outcome) {
  return Outcome.Findings.size() + Outcome.Errors.size() > 20;
}

} // namespace cuport

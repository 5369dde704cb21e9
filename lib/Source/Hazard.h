#pragma once

#include "Basic/Finding.h"
#include "Source/Edit/Fix.h"

#include <deque>

namespace cuport {

class Check;

/// What a check reports, while the source is still loaded.
struct Hazard {
  /// Details that vary, such as an instantiation's types, belong here and not
  /// in the message.
  Hazard &note(clang::SourceLocation Loc, const llvm::Twine &Text);

  /// A void fix is ignored, so the hazard is reported without one.
  Hazard &fix(const Fix &Repair, FixSafety How);
  /// A correct result stays the same on every toolchain that built the code.
  Hazard &safeFix(const Fix &Repair) { return fix(Repair, FixSafety::Safe); }
  /// It could change a result or an interface.
  Hazard &unsafeFix(const Fix &Repair) {
    return fix(Repair, FixSafety::Unsafe);
  }

  Check *Reporter;
  clang::SourceLocation Where;
  std::string Message;
  /// A list as for --target.
  std::string Toolchains;
  /// The wanted targets among them; when empty, the hazard is not shown.
  std::vector<std::string> Affects = {};
  FixSafety Safety = FixSafety::None;
  std::vector<Fix::Change> Changes = {};
  std::vector<std::pair<clang::SourceLocation, std::string>> Notes = {};
};

/// Moves hazards to user code, merges the reports of one hazard, and withdraws
/// fixes that cannot be made.
void consolidate(std::deque<Hazard> &Hazards, const Unit &U);

/// Emits each hazard as a diagnostic of its check.
void reportToClangTidy(const std::deque<Hazard> &Hazards, const Unit &U);

} // namespace cuport

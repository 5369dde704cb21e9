#pragma once

#include "Basic/Finding.h"
#include "Source/Edit/Fix.h"
#include "Source/Reach/MacroTable.h"
#include "Toolchain/Features.h"

#include <deque>

namespace cuport {

class Check;

/// What a check reports, while the source is still loaded.
struct Hazard {
  /// Details that vary, such as an instantiation's types, belong here and not
  /// in the message.
  Hazard &note(clang::SourceLocation Loc, const llvm::Twine &Text);

  /// It affects only the variants that compile \p Loc as well.
  Hazard &needs(clang::SourceLocation Loc) {
    Needs.push_back(Loc);
    return *this;
  }
  /// It affects only \p Some of the unit's variants.
  Hazard &onlyIn(const VariantMask &Some) {
    Only = Only ? *Only & Some : Some;
    return *this;
  }

  /// A void fix is ignored, so the hazard is reported without one.
  /// The gate decides whether it is safe.
  Hazard &fix(const Fix &Repair);

  Check *Reporter;
  clang::SourceLocation Where;
  std::string Message;
  VariantSet Lacking;
  /// What a variant must compile to be affected; at first, just its place.
  llvm::SmallVector<clang::SourceLocation, 2> Needs;
  std::optional<VariantMask> Only = {};
  /// Code that the affected variants compile only because of this hazard. What
  /// else is wrong there does not affect them.
  clang::SourceRange Misleads = {};
  /// What comes of these. With none, the hazard is not shown.
  VariantMask Affected = {};
  FixSafety Safety = FixSafety::None;
  /// Why the fix is unsafe.
  Doubt Risk = {};
  std::vector<Fix::Change> Changes = {};
  std::vector<std::pair<clang::SourceLocation, std::string>> Notes = {};
};

/// Moves hazards to user code, merges the reports of one hazard, and withdraws
/// fixes that cannot be made.
void consolidate(std::deque<Hazard> &Hazards, const Unit &U);

/// Emits each hazard as a diagnostic of its check.
void reportToClangTidy(const std::deque<Hazard> &Hazards, const Unit &U);

} // namespace cuport

#pragma once

#include "Source/Unit.h"

#include <functional>

namespace cuport {

/// A hazard that one of clang's errors gives away, as a value:
///
///   onError({diag::ext_register_storage_class})
///       .needs(Feature::GnuLeniency)
///       .say("C++17 has no 'register' storage class")
///       .fix(removeToken({"register"}))
///
/// Check::apply reports it, and claims the error.
struct Rule {
  template <typename Result>
  using OfError = std::function<Result(const CompilerError &, const Unit &)>;

  Rule &when(OfError<bool> Test);
  /// The error stands at a token that is one of \p Texts.
  Rule &atToken(std::vector<llvm::StringRef> Texts);
  Rule &needs(Feature Needed);
  Rule &needs(OfError<Feature> Needed);
  /// {0} stands for the token at the error.
  Rule &say(const char *Text);
  Rule &fix(OfError<Fix> Make);

  std::vector<unsigned> Ids;
  std::vector<OfError<bool>> Tests = {};
  OfError<Feature> Relies = {};
  const char *Message = "";
  OfError<Fix> Repair = {};
};

inline Rule onError(std::vector<unsigned> Ids) { return {std::move(Ids)}; }

/// Removes the token at the error, if it is spelled as one of \p Texts.
Rule::OfError<Fix> removeToken(std::vector<llvm::StringRef> Texts);

} // namespace cuport

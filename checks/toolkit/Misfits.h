#pragma once

#include "toolkit/ToolkitNames.h"

namespace cuport {

/// A call, or a list of template arguments, that some releases take and others
/// refuse.
struct Misfit {
  NameUse Use;
  /// The ( or the < before the arguments.
  const RawToken *Open;
  /// Those that refuse it: before the last that takes it, and after.
  Releases Earlier, Later;
  /// Whether the last argument is for a parameter that was never read.
  bool EndsWithLegacy = false;
  /// Null for template arguments.
  const clang::Expr *LastArgument = nullptr;

  std::string describeLater() const;
  /// Claims its errors, if the parsed release is among \p Refusing.
  void claim(Unit &U, Releases Refusing) const;
};

std::vector<Misfit> findMisfits(const Unit &U);

/// Whether the arguments after \p Open name a macro that the project defines in
/// a conditional, and so may be others with another toolkit.
bool hasConditionalMacro(const RawToken &Open, const Unit &U);
/// Whether the type of \p Argument is named in a way that only some toolkits
/// compile, while \p Argument itself is not.
bool variesWithToolkit(const clang::Expr *Argument, const Unit &U);

} // namespace cuport

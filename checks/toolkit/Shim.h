#pragma once

#include "Source/Unit.h"

namespace cuport {

/// A definition that a fix adds at file scope, so that one name serves old and
/// new toolkits. It must be harmless to repeat, as two headers may each get it.
struct Shim {
  std::string Name;
  /// A tab stands for one level of the file's indentation.
  std::string Lines;
  /// The version macro of the header that the lines rely on.
  llvm::StringRef Needs;
  /// Whether the lines also build where that header was left out.
  bool BuildsAnywhere = false;

  /// Puts \p Definition under an include guard.
  static Shim guarded(llvm::StringRef Name, llvm::StringRef Definition,
                      llvm::StringRef Needs);
};

/// The macro that guards the definition of \p Name.
std::string guardFor(llvm::StringRef Name);

/// Makes \p Added visible at \p Use. \p AllUses are the tokens of the unit that
/// get it, so that they can share one copy.
void addShim(Fix &Repair, const Unit &U, const Shim &Added, const RawToken &Use,
             llvm::ArrayRef<const RawToken *> AllUses);

} // namespace cuport

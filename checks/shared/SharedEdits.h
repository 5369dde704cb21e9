#pragma once

#include "shared/SharedSymbols.h"

namespace cuport {

/// No declaration of the variable that was not parsed asks for an alignment.
Doubt noOtherAlignment(const SharedSite &Site, const Unit &U);

/// Edits of one `extern __shared__` declaration. Each voids the fix when the
/// text or its uses do not allow it.
class SharedEdits {
public:
  SharedEdits(const SharedSite &Site, Fix &Edits, const Unit &U)
      : Site(Site), Edits(Edits), U(U) {}

  /// Asks for \p Bytes, whatever it asked for before.
  void setAlignment(uint64_t Bytes);

  /// Makes the build fail where \p Needed, an expression, exceeds \p Bytes.
  void assertAlignment(llvm::StringRef Needed, uint64_t Bytes);

  /// Whether no build that works today can fail such an assertion.
  static bool canAssert(const SharedSite &Site, const Unit &U);
  /// Gives the array, and its uses, a name that ends in \p Suffix.
  void rename(llvm::StringRef Suffix);

  /// Declares bytes that are aligned to \p Bytes, and makes the old name a
  /// pointer to them.
  void pointIntoBytes(uint64_t Bytes);

  /// Makes the name a pointer into an array that is one symbol for each
  /// alignment, where \p Needed is an alignment or a size.
  void pointIntoHelper(llvm::StringRef Needed);

  /// Turns a variable template into a function that uses the same helper.
  void replaceTemplateByFunction(const clang::VarTemplateDecl *Template);

  /// The type of an element as it is written; empty if that cannot be told.
  std::string elementType() const;

private:
  std::string addHelper();
  std::string pointerTo(const llvm::Twine &Address);

  const SharedSite &Site;
  Fix &Edits;
  const Unit &U;
};

} // namespace cuport

#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Declarations that nvcc has and clang lacks. They are written under a test
/// for clang, so that every other compiler sees the code that it saw before.
class ClangSupplement {
public:
  /// \p Guard names a macro that keeps two copies of \p Lines from meeting; it
  /// is empty when they may be repeated. The lines have a comment of their own.
  ClangSupplement(llvm::StringRef Guard, llvm::StringRef Lines);

  /// Call it for every use in the unit before asking for a fix.
  void addUse(clang::SourceLocation Use, const Unit &U);

  /// Puts the declarations at the top of the file that has \p Use, or of a
  /// header of that file which needs them too.
  Fix fixFor(clang::SourceLocation Use, const Unit &U) const;

private:
  std::string Text;
  std::vector<clang::SourceLocation> Anchors;
};

} // namespace cuport

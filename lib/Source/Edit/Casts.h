#pragma once

#include "Source/Edit/Premises.h"

namespace cuport {

/// What stands before the parenthesis of a cast to \p Type at \p Loc: a
/// static_cast, or C's form where C reads the file too.
inline std::string openCast(const Unit &U, clang::SourceLocation Loc,
                            const llvm::Twine &Type) {
  return isAlsoBuiltAs(U, OtherBuild::C, Loc)
             ? ("(" + Type + ")").str()
             : ("static_cast<" + Type + ">").str();
}

} // namespace cuport

#pragma once

#include "Source/Reach/Guards.h"
#include "Source/Unit.h"

// What a fix can rely on, with Fix::reliesOn. Each is proved for every
// configuration that can reach the place, parsed or not, or gives its doubt.

namespace cuport {

/// \p Value has the type that it has here.
Doubt sameType(const Unit &U, const clang::Expr *Value);
/// \p Declared, which is used at \p Use, has the type that it has here. The
/// name \p Followed may stand for any type, because the fix spells it too.
Doubt sameType(const Unit &U, const clang::NamedDecl *Declared,
               clang::SourceLocation Use, llvm::StringRef Followed = "");
/// The types and macros that \p Tokens name mean what they mean here.
Doubt sameTypes(const Unit &U, clang::SourceRange Tokens,
                llvm::StringRef Followed = "");

/// \p Code has no other statements and calls no other functions.
Doubt sameStatements(const Unit &U, clang::SourceRange Code);
/// The templates of the source file get no other arguments.
Doubt sameInstantiations(const Unit &U);
/// Each macro that takes the token at \p Loc as an argument puts it where it
/// does here.
Doubt sameExpansion(const Unit &U, clang::SourceLocation Loc);
/// \p Text means the same when it is moved up to \p Place.
Doubt sameMeaningAt(const Unit &U, clang::SourceRange Text,
                    clang::SourceLocation Place);

/// No macro, and no declaration outside of classes and functions, has \p Name
/// at \p Use, besides those that were parsed.
Doubt noOtherDeclaration(const Unit &U, llvm::StringRef Name,
                         clang::SourceLocation Use);
/// No token that was not parsed, and that is compiled together with \p From, is
/// \p Name and passes \p Matters. \p Harm completes "FILE:LINE ...".
Doubt noOtherUse(const Unit &U, llvm::StringRef Name,
                 clang::SourceLocation From,
                 llvm::function_ref<bool(const RawToken &)> Matters,
                 const llvm::Twine &Harm);

/// No other source file can use what \p Loc declares, which is \p What.
Doubt privateToFile(const Unit &U, clang::SourceLocation Loc,
                    const llvm::Twine &What);
/// No build of this kind compiles \p Loc. It would lack \p Lacked.
Doubt notBuiltAs(const Unit &U, OtherBuild Kind, clang::SourceLocation Loc,
                 const llvm::Twine &Lacked);
/// No build compiles \p Loc as C++11.
Doubt atLeastCxx14(const Unit &U, clang::SourceLocation Loc);

/// For a fix that can suit such a build by what it writes.
inline bool isAlsoBuiltAs(const Unit &U, OtherBuild Kind,
                          clang::SourceLocation Loc) {
  return notBuiltAs(U, Kind, Loc, "").has_value();
}
/// Whether <windows.h> or the project may make min and max macros at \p Loc.
bool mayHaveMinMaxMacros(const Unit &U, clang::SourceLocation Loc);

} // namespace cuport

#pragma once

#include "Source/Reach/Conditions.h"
#include "Toolchain/Variant.h"

#include "clang/Basic/SourceLocation.h"

// What the conditionals of one file say by themselves, whoever includes it and
// whatever the project's own switches are.

namespace cuport {

class Unit;

/// Whether some configuration lets \p Each come to the token that spells
/// \p Loc. \p AsCuda is false for a plain C or C++ file that includes it.
bool guardsAdmit(const Unit &U, clang::SourceLocation Loc, const Variant &Each,
                 bool AsCuda);

/// A way to build a file that none of cuport's variants stands for.
enum class OtherBuild { C, Cxx, Hip, Nvrtc };

/// The same for such a build.
bool guardsAdmit(const Unit &U, clang::SourceLocation Loc, OtherBuild Kind);

/// What \p Test gives if all that is known is whether \p Name is defined.
ConditionValue supposing(const Directive &Test, llvm::StringRef Name,
                         bool IsDefined);

/// Whether only a CUDA compiler can come to \p Loc: it is in a CUDA file, or
/// its guards keep plain C and C++ out.
bool onlyCudaReads(const Unit &U, clang::SourceLocation Loc);

/// Whether its guards keep the host side out.
bool onlyDeviceReads(const Unit &U, clang::SourceLocation Loc);

} // namespace cuport

#pragma once

#include "toolkit/ToolkitNames.h"

// From the releases of the tables to the variants that a finding affects.

namespace cuport {

/// For Check::report, when Hazard::onlyIn is to say who is affected.
VariantSet anyToolkit();
VariantMask variantsWith(const Unit &U, Releases Some);

/// The release whose headers were parsed; empty if that cannot be told.
llvm::VersionTuple parsedRelease(const Unit &U);

/// Whether a test that cuport cannot evaluate for other releases decides if
/// \p Token is compiled: one of a library's version, of a macro of the toolkit,
/// or of a header that only some releases have.
bool isBehindFeatureTest(const Unit &U, const RawToken &Token);

/// The variants that compile \p Use and have a release among \p Lacking,
/// without those that the project gives a macro of that name.
VariantMask variantsMissing(const Unit &U, const NameUse &Use,
                            Releases Lacking);

/// \p Some, or none if they are only early releases that nobody asked for: not
/// the command's, none named in full, and none that a guard of \p Token admits.
VariantMask unlessTooEarly(const Unit &U, const RawToken &Token,
                           VariantMask Some);

/// The releases in which \p Use fails because it is deprecated.
Releases failingByDeprecation(const Unit &U, const NameUse &Use);

} // namespace cuport

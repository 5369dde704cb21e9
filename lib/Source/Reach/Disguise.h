#pragma once

namespace cuport {

class Unit;

/// Has the user's files see the predefined macros of the variant that \p U
/// stands for. System headers keep clang's, which they need in order to parse.
void disguisePreprocessor(Unit &U);

} // namespace cuport

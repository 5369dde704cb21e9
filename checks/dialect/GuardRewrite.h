#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Rewrites every use of nvcc's macros in \p Line, a conditional or a #define,
/// so that it has the same value in nvcc and its counterpart's in clang.
Fix rewriteNvccMacros(const Directive &Line, const Unit &U);

/// Rewrites one use of a version macro as an expression in CUDART_VERSION.
Fix rewriteVersion(const RawToken &Macro, const Unit &U);

/// The uses of __CUDACC__ in the conditional \p Line that need its value.
std::vector<const RawToken *> cudaccValues(const Directive &Line);
/// Has \p Line ask whether __CUDACC__ is defined instead.
Fix rewriteCudaccValues(const Directive &Line, const Unit &U);

} // namespace cuport

#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// Whether \p Brace opens a namespace or a linkage specification.
bool opensNamespace(const RawToken &Brace);

/// Whether \p Token stands directly in one of those, or at file scope.
bool isInNamespace(const RawToken &Token);

/// Whether the directive that holds \p OfDirective stands at file scope, and
/// within no declaration.
bool isBetweenDeclarations(const RawToken &OfDirective);

/// Whether \p Brace opens a class, or a lambda with no default `&` capture.
bool hidesLocals(const RawToken &Brace);

} // namespace cuport

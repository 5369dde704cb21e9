#pragma once

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Unit.h"

namespace cuport {

/// The `__shared__`, `__constant__` or `__device__` that the user gave
/// \p Variable, or null. clang adds some by itself.
const clang::Attr *memorySpaceOf(const clang::VarDecl *Variable);

/// Limits \p Found to the variants that see the annotations which \p Declared
/// has here, or which a plain lambda has from the function around it.
Hazard &needsAnnotations(Hazard &Found, const clang::Decl *Declared);

/// Whether a conditional withholds an annotation from the user's \p Function,
/// so that another compiler may give it another space.
bool lostItsAnnotation(const Unit &U, const clang::FunctionDecl *Function);

/// Whether the command asks for relocatable device code.
bool isRelocatable(const Unit &U);

} // namespace cuport

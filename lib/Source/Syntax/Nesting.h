#pragma once

#include "Source/NodeIndex.h"

namespace cuport {

bool isLoop(const clang::Stmt *Statement);

/// Whether \p Where is \p Outer, or a part of it.
bool isInside(const Position &Where, const clang::Stmt *Outer);

} // namespace cuport

#pragma once

#include "Analysis/Task.h"

namespace clang {
class SourceLocation;
class SourceManager;
} // namespace clang

namespace cuport {

class Unit;

/// For a location that is in no file, the source file with no line.
Place placeOf(clang::SourceLocation Loc, const clang::SourceManager &SM);

/// What a finished unit found, in a form that outlives it.
TaskResult collectResult(Unit &U);

} // namespace cuport

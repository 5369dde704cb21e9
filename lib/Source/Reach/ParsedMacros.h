#pragma once

#include "Toolchain/PredefinedMacros.h"

#include "clang/Basic/SourceLocation.h"

namespace clang {
class MacroInfo;
} // namespace clang

// The macros of a parse that are not the user's: those of the compiler, the
// command and the system headers.

namespace cuport {

class Unit;

/// The definition of \p Name that these had left by \p Loc, or null.
const clang::MacroInfo *systemMacro(const Unit &U, llvm::StringRef Name,
                                    clang::SourceLocation Loc);

bool isFromCommand(const clang::MacroInfo &Macro, const Unit &U);

/// Whether \p Row decides the macro at \p Loc. It does not if the command sets
/// the macro, or if the macro's library has not been included.
bool applies(const PredefinedMacro &Row, const Unit &U,
             clang::SourceLocation Loc);

MacroSetting macroSettingOf(const Unit &U);

/// The CUDART_VERSION, else the CUDA_VERSION, of the headers that were read; 0
/// without them.
unsigned parsedToolkit(const Unit &U);

/// The variant that clang's own command line compiles, with the architectures
/// of \p U's plan set to match. For a parse that nobody has planned.
Variant adoptParsedVariant(Unit &U);

} // namespace cuport

#pragma once

#include "Basic/Process.h"
#include "Toolchain/Installed.h"

/// The clang that cuport links. It is a library: a package that bundles it has
/// no clang program. \p Host is the compiler of the user's command, if known.
namespace cuport {

/// The folder whose include/ holds clang's own headers: share/cuport/clang
/// beside the program, or else that of the LLVM that cuport was built with.
const std::string &ownResourceFolder();

/// Whether those headers lie beside the program.
bool ownClangIsBundled();

/// The first word of a command. clang looks for libc++ beside that path, which
/// need not exist.
std::string ownClangName(bool IsC, const std::optional<HostCompiler> &Host);

/// Flags that make any clang read the C and C++ libraries that \p Host reads,
/// or else those of the g++ on PATH. None if neither has a libstdc++ for this
/// processor.
std::vector<std::string>
standardLibraryFlags(const std::optional<HostCompiler> &Host);

/// Stands in for outputOf on a command that starts with ownClangName. With -E,
/// the text is the preprocessor's. Any other command generates LLVM's IR, to
/// tell whether that passes. Nothing is written, and no message is kept.
ProgramOutput runOwnClang(llvm::ArrayRef<std::string> Command);

} // namespace cuport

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

/// What a parse depends on besides its command and the files that it reads.
const std::string &ownClangIdentity();

struct OwnClangRun {
  bool Passed = false;
  /// Those that were read, by the names under which they were found.
  std::vector<std::string> Files;
  /// The record of a ProbedFileSystem. Empty if clang crashed.
  std::string Probes;
};

/// Runs a command that starts with ownClangName. With -E, it only follows the
/// directives. Any other command generates LLVM's IR, to tell whether that
/// passes. Nothing is written, and no message is kept.
OwnClangRun runOwnClang(llvm::ArrayRef<std::string> Command);

} // namespace cuport

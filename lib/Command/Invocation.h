#pragma once

#include "Command/Project.h"

namespace cuport {

/// A command that is ready to run in its entry's folder.
struct Invocation {
  Words Command;
  /// Each as NAME=VALUE.
  Words Variables;
  /// The options, as they were written, that the compiler has no counterpart
  /// for. They are left out.
  Words Untranslated;
};

/// What the build of \p File would run with \p Chain, but with \p Output as
/// the only file written and with no link step. A compiler of the command's own
/// kind gets the command's own words, and another one gets a translation. Plain
/// C and C++ go to the toolchain's host compiler, unless nvcc had them.
llvm::Expected<Invocation> invocationFor(const Entry &File,
                                         const InstalledToolchain &Chain,
                                         llvm::StringRef Output);

/// The same for a clang toolchain, but it writes the PTX for \p Arch.
llvm::Expected<Invocation> ptxInvocationFor(const Entry &File,
                                            const InstalledToolchain &Chain,
                                            Architecture Arch,
                                            llvm::StringRef Output);

/// The program and the options of invocationFor, with the language but with no
/// architecture, action, input or output.
llvm::Expected<Words> optionsFor(const Entry &File,
                                 const InstalledToolchain &Chain);

} // namespace cuport

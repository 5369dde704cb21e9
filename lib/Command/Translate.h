#pragma once

#include "Command/Project.h"
#include "Toolchain/Installed.h"

namespace cuport {

/// What a compile produces. PTX is for CUDA files only.
enum class Product { Object, Ptx };

/// The whole command that compiles \p File with \p Chain into \p Output, for
/// one architecture, with the meaning of the file's own command. Plain C and
/// C++ go to the toolchain's host compiler. Every path in it is absolute, and
/// it writes no other file.
llvm::Expected<Words> compileCommand(const Entry &File,
                                     const InstalledToolchain &Chain,
                                     Product Kind, llvm::StringRef Output);

/// analysisArguments for neither side in particular, and with warnings on: the
/// command for clangd and clang-tidy.
Words editorArguments(const Entry &File, std::optional<Architecture> Arch = {});

/// The flags that give clang \p Major the device arithmetic of \p Command.
Words clangMathFlags(const Description &Command, unsigned Major);

/// The same for nvcc.
Words nvccMathFlags(const DeviceMath &Math);

} // namespace cuport

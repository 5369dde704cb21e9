#pragma once

#include "Exec/Substitute.h"

/// Which toolchain stands in for nvcc.
namespace cuport {

/// Names the toolchain of a cuport-nvcc that no facade started.
constexpr const char *ToolchainVariable = "CUPORT_WITH";

/// The installed toolchain that the target \p Name stands for. Of several: the
/// one with the preferred toolkit, then nvcc with gcc, then the newest clang.
/// An nvcc that is \p Program, cuport-nvcc under another name, does not count.
llvm::Expected<Substitute> chooseSubstitute(llvm::StringRef Name,
                                            const Words &NamedToolkits,
                                            llvm::StringRef Program);

/// The same, from the user's cache while the places that were searched stay as
/// they are.
llvm::Expected<Substitute> rememberedSubstitute(llvm::StringRef Name,
                                                llvm::StringRef Program);

/// The place of a facade for \p Chosen that outlives the command, as build
/// folders remember their compiler's path.
llvm::Expected<ToolkitFacade> lastingFacade(const Substitute &Chosen,
                                            llvm::StringRef Program);

/// A text that changes when one of these files or folders does.
std::string stampOf(const Words &Paths);

} // namespace cuport

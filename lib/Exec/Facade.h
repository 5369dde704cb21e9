#pragma once

#include "Command/Words.h"
#include "Toolchain/Toolkit.h"

namespace cuport {

/// A folder laid out as NVIDIA's installer does, with the parts of a real
/// toolkit and an nvcc of the caller's choice. Several processes may create the
/// same one at once.
struct ToolkitFacade {
  std::string Folder;

  /// Its nvcc runs \p Nvcc with the arguments that it is given. ccache tells
  /// compilers apart by their files, so that one changes when \p Stamp does,
  /// and not otherwise.
  llvm::Error create(const Toolkit &Kit, const Words &Nvcc,
                     llvm::StringRef Stamp = "") const;
  /// Adds the program \p Name, which comes first on PATH.
  llvm::Error addProgram(llvm::StringRef Name, const Words &Command,
                         llvm::StringRef Stamp = "") const;
  std::string program(llvm::StringRef Name) const;
  /// The variables by which builds find a toolkit, each as NAME=VALUE.
  Words environment() const;
};

/// Takes every facade out of this process's PATH, and has CUDA_HOME and
/// CUDA_PATH name the toolkit behind one.
void leaveFacades();

/// The program cuport-nvcc that is installed with the program \p Cuport.
std::string standInProgram(llvm::StringRef Cuport);

} // namespace cuport

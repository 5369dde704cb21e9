#pragma once

#include "Toolchain/Toolkit.h"

#include "llvm/ADT/ArrayRef.h"

/// NVIDIA's Python packages as a toolkit. CUDA 13's all unpack into
/// nvidia/cu13. Older ones have a folder each, and the root of that toolkit is
/// nvidia/cuda_runtime.
namespace cuport {

/// The roots, newest first, in an environment, a folder of packages, its
/// `nvidia` folder or one of CUDA 12's folders in that.
std::vector<std::string> pipRootsIn(llvm::StringRef Folder);

/// The roots in cuport's own environment, the active one, that of the python3
/// on PATH, and the user's site folder. It runs nothing.
std::vector<std::string> pipRootsNearby();

/// The roots that python3 says it can import, as when it is pyenv's script.
std::vector<std::string> pipRootsOfPython();

/// The environment that this program is installed in, or else its prefix.
std::string ownEnvironment();

bool isFromPip(const Toolkit &Kit);

/// Adds the parts that lie beside nvidia/cuda_runtime, if that is the root.
void addPipSiblings(Toolkit &Kit);

/// What pip is asked for, to get these parts of a release.
std::string pipRequirement(llvm::VersionTuple Cuda,
                           llvm::ArrayRef<llvm::StringRef> Extras);

/// Which packages are missing or of another release, and the command that mends
/// that. Empty if none is, and for a toolkit that is not from pip.
std::string pipShortfall(const Toolkit &Kit);

} // namespace cuport

#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"

#include <optional>
#include <string>
#include <vector>

namespace cuport {

/// An installed CUDA toolkit, in whatever layout. Folders are real paths, and
/// a part that is not installed is empty.
struct Toolkit {
  /// Major and minor.
  llvm::VersionTuple Version;
  /// The folder that a person would call its home.
  std::string Root;
  std::string Nvcc;
  /// The folder of cuda.h, then the others that nvcc searches by itself.
  std::vector<std::string> IncludeDirs;
  /// The folder of ptxas and fatbinary.
  std::string ToolDir;
  /// The folder of libdevice.10.bc.
  std::string LibdeviceDir;
  /// The folder of libcudart.
  std::string LibraryDir;

  const std::string &headers() const { return IncludeDirs.front(); }
  bool hasHeader(llvm::StringRef Name) const;

  /// A folder that is laid out as clang's --cuda-path expects, if there is one.
  std::optional<std::string> nativeCudaPath() const;

  /// The flags with which clang finds every part. Where there is no native
  /// path, they name a folder of links in the user's cache.
  llvm::Expected<std::vector<std::string>> clangFlags() const;

  /// A folder with an empty stand-in for the cuRAND header that clang always
  /// includes, for toolkits that were installed without cuRAND.
  llvm::Expected<std::string> curandStandIn() const;
};

constexpr llvm::StringLiteral CurandHeader = "curand_mtgp32_kernel.h";

/// Reads a CUDA root, a conda prefix or its targets folder, or a prefix such
/// as /usr that holds a distribution's nvcc.
std::optional<Toolkit> toolkitAt(llvm::StringRef Folder);

/// Asks \p Nvcc, which may be a wrapper script, where its parts are.
std::optional<Toolkit> toolkitOfNvcc(llvm::StringRef Nvcc);

} // namespace cuport

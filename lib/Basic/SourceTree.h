#pragma once

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

#include <optional>
#include <string>
#include <vector>

namespace cuport {

/// The files that may be compiled together with one file, in any build.
struct Relatives {
  /// Those that include it, directly or not.
  std::vector<std::string> Includers;
  /// Whatever else it or they include.
  std::vector<std::string> Companions;
  /// Of it and its includers, those that NVRTC is given.
  std::vector<std::string> ForNvrtc;
  /// Each names a file which shows that there is such a build, or is empty.
  std::string HipSign, WindowsSign, Cxx11Sign;
};

/// Which files under a root include which, in every branch of every #if, and
/// what the build files beside them say. It needs no compile database, so it
/// takes an #include to mean every file whose path ends that way.
class SourceTree {
public:
  /// Reads the files nearest to \p Start, a folder, up to a limit.
  SourceTree(llvm::StringRef Root, llvm::StringRef Start);

  /// The tree that this process shares. Workers inherit it.
  static SourceTree &at(llvm::StringRef Root);

  /// Paths are real, and lists sorted.
  const Relatives &relativesOf(llvm::StringRef Path);

private:
  struct Node {
    std::vector<llvm::StringRef> Includes, Includers;
    bool NamesHip = false, NamesWindows = false, IsForNvrtc = false;
  };
  /// What the build files of one folder mention: the name of one that does.
  struct Signs {
    std::string Hip, Msvc, Cxx11;
  };

  /// Reads the file, and those that it leads to.
  void read(llvm::StringRef Start);
  void readBuildFile(llvm::StringRef Path);
  void markFilesNamedIn(llvm::StringRef Loader,
                        llvm::ArrayRef<std::string> Included);
  std::vector<std::string> resolve(llvm::StringRef Header,
                                   llvm::StringRef Includer) const;
  std::string signAbove(llvm::StringRef Path, std::string Signs::*Which) const;

  std::string Root;
  llvm::StringMap<std::vector<std::string>> FilesOfName;
  llvm::StringMap<Node> Nodes;
  llvm::StringSet<> Read;
  llvm::StringMap<Signs> Folders;
  llvm::StringMap<Relatives> Known;
};

/// Whether the name of \p Path is that of a C, C++, CUDA or HIP source file.
bool isSourceFileName(llvm::StringRef Path);

/// Whether \p Macro is one that a build for AMD's GPUs defines.
bool namesHip(llvm::StringRef Macro);

/// Changes whenever what the tree says about \p Path does.
uint64_t digestOfPlace(llvm::StringRef Path, llvm::StringRef Root);

} // namespace cuport

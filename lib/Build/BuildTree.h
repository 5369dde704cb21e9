#pragma once

#include "Basic/Files.h"
#include "Command/Words.h"

#include <map>
#include <optional>

namespace cuport {

/// The language of a build file.
enum class Syntax { CMake, Make, Meson, Python, Shell, Bazel };

/// What the name of the file at \p Path tells; none if it is no build file.
std::optional<Syntax> syntaxOf(llvm::StringRef Path);

struct BuildFile {
  Syntax Language;
  std::string Text;
};

struct BuildSwitch {
  std::string Name;
  /// The argument that turns it on.
  std::string Argument;
};

/// A project's files, and how it is built. Folders are real paths.
struct BuildTree {
  /// Where the build runs, and the folder above which it reads nothing by a
  /// relative path.
  std::string Folder, Root;
  /// The shell command that builds it.
  std::string Command;
  /// Every file and link under Folder that is no product of an earlier build.
  Words Files;
  /// Those of Files that are not in a submodule or a nested repository.
  Words OwnFiles;
  /// The build files among OwnFiles.
  std::map<std::string, BuildFile> BuildFiles;

  /// The options that are off by default, and that Command does not set.
  std::vector<BuildSwitch> switchesOff() const;
};

/// The build that \p Command runs in \p Here. Without a command, the usual one
/// of the nearest build system from \p Here up to \p Root; none if there is
/// none. \p CMakeOptions are for a CMake project.
std::optional<BuildTree> findBuild(llvm::StringRef Here, llvm::StringRef Root,
                                   llvm::StringRef Command,
                                   const Words &CMakeOptions = {});

/// Whether the CMake build in \p Folder runs nvcc through FindCUDA.
bool usesFindCuda(llvm::StringRef Folder);

/// The options with which the CMake build in \p Folder was configured, as far
/// as its cache tells them from the project's defaults.
Words cmakeOptionsIn(llvm::StringRef Folder);

} // namespace cuport

#pragma once

#include "Basic/Error.h"
#include "Command/Description.h"
#include "Toolchain/Installed.h"
#include "Toolchain/Side.h"

#include "llvm/ADT/ArrayRef.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cuport {

/// One source file and how the user's build compiles it.
struct Entry {
  /// Absolute.
  std::string File;
  /// Absolute; the command runs here.
  std::string Directory;
  bool IsCuda = false;
  /// The toolchain that the command names. None for plain C and C++.
  std::optional<Toolchain> Own;
  /// The clang or gcc that the command runs: itself, or as nvcc's host.
  std::optional<HostCompiler> Host;
  /// The toolkit's own folders are left out of Command.Preprocessor.
  Description Command;
  /// Null for plain C and C++ that does not use the toolkit's headers.
  std::shared_ptr<const Toolkit> Kit;
  /// What cuport's own clang needs to parse with that toolkit.
  std::vector<std::string> ToolkitFlags;
  /// What the build runs for this file with other releases of CUDA, if known.
  std::map<llvm::VersionTuple, std::shared_ptr<const Entry>> ByRelease;

  /// The nearest of those within the same major version, or else this one.
  const Entry &forRelease(llvm::VersionTuple Cuda) const;
};

struct Database;

/// Where the commands come from, as the command line gave it.
struct ProjectRequest {
  /// -p, or empty to look for a database.
  std::string BuildDir;
  /// Files and folders; none means every entry.
  std::vector<std::string> Paths;
  /// What followed `--`.
  std::optional<std::vector<std::string>> Flags;
  /// --toolkit.
  std::vector<std::string> Toolkits;
  /// The commands that were learned from the build, in place of a database.
  const Database *Learned = nullptr;
  /// Real paths of files that exist in an editor, if not on the disk.
  std::vector<std::string> Unsaved = {};
};

struct Project {
  /// The entries that the paths select.
  std::vector<Entry> Selected;
  /// The database's other entries.
  std::vector<Entry> Others;
  /// Real paths of the headers that the paths name, which have no entry.
  std::vector<std::string> Headers;
  /// What kept a path or a selected entry from being understood.
  std::vector<Problem> Problems;
  /// For standard error; each stands once.
  std::vector<std::string> Warnings;
};

/// Fails only when nothing can be done at all.
llvm::Expected<Project> loadProject(const ProjectRequest &Request);

/// \p File, prepared for cuport's own clang to parse with the headers of \p
/// Kit. Its command and its own toolchain stay. Fails if clang cannot read
/// them.
llvm::Expected<Entry> withToolkit(const Entry &File,
                                  std::shared_ptr<const Toolkit> Kit);

/// The command with which cuport's own clang parses one side of \p File, from
/// the program's name to the last flag. It names no input, output or action.
/// \p Arch replaces the newest of the command's architectures; where clang does
/// not know it, the nearest one that it knows stands in.
std::vector<std::string>
analysisArguments(const Entry &File, Side Which,
                  std::optional<Architecture> Arch = {});

/// analysisArguments for neither side in particular, and with warnings on: the
/// command for clangd and clang-tidy.
Words editorArguments(const Entry &File, std::optional<Architecture> Arch = {});

} // namespace cuport

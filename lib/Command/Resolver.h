#pragma once

#include "Command/Project.h"
#include "Toolchain/Installed.h"

#include "llvm/ADT/StringMap.h"

namespace cuport {

/// Finds the toolkit and the compilers that commands name, asking each once.
class Resolver {
public:
  using ToolkitRef = std::shared_ptr<const Toolkit>;

  /// \p Named holds the folders given with --toolkit.
  explicit Resolver(Words Named) : Named(std::move(Named)) {}

  /// Makes an entry that cuport's own clang can parse. What had to be guessed
  /// is added to \p Warnings.
  llvm::Expected<Entry> resolve(Description Command, llvm::StringRef File,
                                llvm::StringRef Directory, Words &Warnings);

  /// The toolkit that the command's nvcc, --cuda-path or include path belongs
  /// to, or null.
  ToolkitRef namedToolkit(const Description &Command,
                          llvm::StringRef Directory);

  /// The clang or gcc that the command runs: itself, or as nvcc's host.
  std::optional<HostCompiler> hostCompiler(const Description &Command,
                                           llvm::StringRef Directory);

  /// The first installed toolkit that cuport's own clang can read, or null.
  llvm::Expected<ToolkitRef> defaultToolkit();

private:
  ToolkitRef toolkitIn(const std::string &Folder);
  const std::string &realFolder(const std::string &Folder);
  llvm::Error prepareForCuda(Entry &File, Words &Warnings);

  Words Named;
  std::optional<ToolkitRef> Default;
  llvm::StringMap<ToolkitRef> ByNvcc, ByFolder, ByHeaders;
  llvm::StringMap<std::optional<HostCompiler>> Compilers;
  llvm::StringMap<std::string> RealFolders, WarningByToolkit;
  llvm::StringMap<Words> FlagsByToolkit;
};

} // namespace cuport

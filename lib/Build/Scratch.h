#pragma once

#include "Basic/Process.h"
#include "Build/BuildTree.h"
#include "Exec/Facade.h"

#include <memory>

namespace cuport {

/// A copy of a project in which its build can run with any toolkit.
class Scratch {
public:
  /// Makes the copy in a new folder under \p Parent, with \p Edited laid over
  /// it. The caller creates toolkit().
  static llvm::Expected<std::unique_ptr<Scratch>>
  create(const BuildTree &Tree, const Overlay &Edited, llvm::StringRef Parent);
  ~Scratch();

  const std::string &folder() const { return Folder; }
  /// What stands for the project's root.
  std::string root() const { return Folder + "/tree"; }
  ToolkitFacade toolkit() const { return toolkitIn(Folder); }
  static ToolkitFacade toolkitIn(const std::string &Folder) {
    return {Folder + "/cuda"};
  }
  /// Where the copy of the real path \p Path is.
  std::string copyOf(llvm::StringRef Path) const;

  /// Runs a shell command in the copy. \p Variables count before the toolkit's.
  Exit run(llvm::StringRef Command, Words Variables, unsigned Seconds) const;
  /// What the last command printed, with the project's paths for the copy's.
  std::string output() const;
  /// The part of the last command's output that tells why it failed.
  std::string complaint() const;

  /// Deletes all but the sources and headers that the build generated, which
  /// then outlive this object. Tells whether there are any.
  bool keepGenerated();

private:
  Scratch(const BuildTree &Tree, std::string Folder)
      : Tree(Tree), Folder(std::move(Folder)) {}
  llvm::Error copyFile(const std::string &Path, const Overlay &Edited) const;
  void linkSurroundings() const;
  bool prune(const std::string &Path) const;

  const BuildTree &Tree;
  std::string Folder;
  bool IsKept = false;
};

} // namespace cuport

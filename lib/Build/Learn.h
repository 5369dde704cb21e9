#pragma once

#include "Build/Scratch.h"
#include "Command/Database.h"
#include "Toolchain/Toolkit.h"

namespace cuport {

/// What a build runs with one release of CUDA, with the paths of the real tree.
struct Lesson {
  Database Compiles;
  std::vector<Words> Links;
  /// The scratch folder, which still holds the files that the build generated.
  std::string Folder;
  /// What became of a build that failed, and its own words on it.
  std::string Failure;
};

/// The real compiler behind each stand-in.
using RealPrograms = std::map<std::string, std::string>;

struct LearnerSettings {
  /// The path of cuport itself.
  std::string Cuport;
  /// Where lessons are kept; empty to keep them only for this run.
  std::string CacheFolder;
  unsigned Seconds = 0, Jobs = 1;
  /// Without this, the last lesson from the same build files serves, whatever
  /// the command and the environment were.
  bool MayRun = true;
};

/// Runs a build in scratch copies, with stand-ins for its compilers.
class Learner {
public:
  /// The first of \p Toolkits is the user's own. Each has an nvcc.
  Learner(BuildTree Tree, std::vector<Toolkit> Toolkits,
          LearnerSettings Settings);

  /// The commands for \p Release, which need not be installed, with \p Edited
  /// laid over the build files.
  llvm::Expected<Lesson> learn(llvm::VersionTuple Release,
                               const Overlay &Edited = {}) const;

  const BuildTree &tree() const { return Tree; }
  llvm::ArrayRef<Toolkit> toolkits() const { return Toolkits; }
  /// The command in a line, for messages.
  std::string summary() const;

private:
  struct Recording {
    Exit End;
    std::vector<RawEntry> Steps;
  };

  llvm::Expected<Recording> record(const Scratch &Copy,
                                   RealPrograms &Programs) const;
  const Toolkit &toolkitFor(llvm::VersionTuple Release) const;
  std::string keyOf(llvm::VersionTuple Release, const Overlay &Edited) const;
  /// The file that holds the key of that last lesson.
  std::string bookmarkOf(llvm::VersionTuple Release,
                         const Overlay &Edited) const;
  llvm::Expected<Lesson> run(llvm::VersionTuple Release,
                             const Overlay &Edited) const;

  BuildTree Tree;
  std::vector<Toolkit> Toolkits;
  LearnerSettings Settings;
};

/// A folder that is deleted when cuport ends.
const std::string &temporaryFolder();

/// The toolkits for a Learner, the one in use first. \p Own is that of the
/// compile database, and \p Named holds the folders given with --toolkit.
llvm::Expected<std::vector<Toolkit>>
toolkitsToLearnWith(std::optional<Toolkit> Own, const Words &Named);

} // namespace cuport

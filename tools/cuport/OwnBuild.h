#pragma once

#include "Basic/Finding.h"
#include "Build/Learn.h"
#include "Command/Project.h"

namespace cuport {

/// The project's own build, as the command line knows of it.
class OwnBuild {
public:
  /// Loads the project from its database, or else by running its build.
  llvm::Expected<Project> load(Words Unsaved = {});

  /// Judges the commands of \p Loaded, and tells its entries what the build
  /// gives other releases of CUDA. With \p Repairs, that is what it gives them
  /// once the findings that this returns are fixed.
  llvm::Expected<std::vector<Finding>> review(Project &Loaded, bool Repairs);

private:
  llvm::Error prepare(BuildTree Tree, std::optional<Toolkit> Own);
  llvm::Expected<Project> learn(ProjectRequest Request);
  /// For an editor, which must not run the build.
  llvm::Expected<Project> recall(const ProjectRequest &Request);

  std::optional<Learner> Build;
  /// The folder of the database, if there is one.
  std::string DatabaseFolder;
};

/// The build that --build names, or the one that is found.
llvm::Expected<std::optional<BuildTree>>
findBuildFromOptions(const Words &CMakeOptions = {});

} // namespace cuport

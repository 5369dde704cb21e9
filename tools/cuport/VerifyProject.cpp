#include "VerifyProject.h"

#include "Installation.h"
#include "Options.h"
#include "Output.h"
#include "OwnBuild.h"

#include "Analysis/Configuration.h"
#include "Basic/Process.h"
#include "Build/ProjectBuilds.h"
#include "Exec/Facade.h"
#include "Report/Envelope.h"
#include "Toolchain/InstallPlan.h"
#include "Verify/Selection.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

static Expected<std::vector<InstalledToolchain>>
installedTargets(const BuildTree &Tree) {
  leaveFacades();
  auto Installed = toolchainsAtHand({}, options::Toolkits);
  if (!Installed)
    return Installed.takeError();
  Entry AtTop;
  AtTop.File = Tree.Folder + "/.clang-tidy";
  std::string Names = options::TargetNames.empty()
                          ? Configuration("", "").configuredTargets(AtTop)
                          : join(options::TargetNames, ",");
  Expected<Targets> Named = Targets::parse(Names.empty() ? "nvcc" : Names);
  if (!Named)
    return Named.takeError();
  Expected<Selection> Chosen = Names.empty() ? selectDefault({}, *Installed)
                                             : selectNamed(*Named, *Installed);
  if (!Chosen)
    return Chosen.takeError();
  for (StringRef Missing : Chosen->Missing)
    errs() << "cuport: " << Missing << " is not installed; to get it: "
           << installCommand({Missing.str()}) << '\n';
  return std::vector<InstalledToolchain>(Chosen->Toolchains.begin(),
                                         Chosen->Toolchains.end());
}

static Expected<ProjectBuilds> planBuilds() {
  if (options::NoBuild)
    return failure("--project runs the build, so it cannot go with --no-build");
  if (options::Tolerance < 0)
    return failure("--tolerance cannot be negative");
  std::optional<BuildTree> Tree;
  if (Error Failed = findBuildFromOptions().moveInto(Tree))
    return Failed;
  if (!Tree)
    return failure(
        "no build system was found; name its command with --build CMD");
  Expected<std::vector<InstalledToolchain>> Chains = installedTargets(*Tree);
  if (!Chains)
    return Chains.takeError();
  return ProjectBuilds(std::move(*Tree), std::move(*Chains),
                       {options::Run, options::Tolerance, options::jobs(),
                        standInProgram(programPath())});
}

static ExitStatus statusOf(const ProjectBuilds &Builds) {
  return Builds.isUnfinished() ? ExitStatus::Incomplete
         : Builds.passed()     ? ExitStatus::Clean
                               : ExitStatus::Hazards;
}

Outcome verifyProject() {
  if (!options::Operands.empty())
    return presentFailure(
        failure("--project builds the whole project, and takes no path"));
  Expected<ProjectBuilds> Builds = planBuilds();
  if (!Builds)
    return presentFailure(Builds.takeError());
  InterruptScope Interrupts;
  Builds->run("result");
  if (options::Format == options::OutputFormat::Text)
    outs() << Builds->text();
  else
    printEnvelope(outs(), {}, {}, json::Object{{"project", Builds->json()}});
  return statusOf(*Builds);
}

Outcome deliverToProject(Changes &Made) {
  Expected<ProjectBuilds> Builds = planBuilds();
  if (!Builds)
    return presentFailure(Builds.takeError());
  InterruptScope Interrupts;
  Overlay Edited;
  for (const FileChange &File : Made.Files.changes())
    Edited[File.Path] = File.After;
  Builds->run("before");
  if (!Edited.empty())
    Builds->run("after", Edited);

  bool IsKept = !Builds->regressed() && !Builds->isUnfinished();
  if (IsKept)
    Made.write();
  StringRef Conclusion =
      IsKept ? "No build regressed, so the fixes stay."
      : Builds->isUnfinished()
          ? "A build did not finish, so the files are as they were."
          : "The fixes broke a build or its tests, so the files are as they "
            "were.";
  if (options::Format == options::OutputFormat::Text)
    outs() << Builds->text() << (Edited.empty() ? "" : Conclusion + "\n");
  Made.Outcome.Extra["verification"] = json::Object{{"project", Builds->json()},
                                                    {"kept", IsKept},
                                                    {"conclusion", Conclusion}};
  return std::max(Made.report(), statusOf(*Builds));
}

} // namespace cuport

#include "VerifyProject.h"

#include "Options.h"
#include "Output.h"
#include "OwnBuild.h"

#include "Analysis/Configuration.h"
#include "Basic/Process.h"
#include "Build/ProjectBuilds.h"
#include "Report/Envelope.h"
#include "Verify/Selection.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

static Expected<std::vector<InstalledToolchain>>
nvccTargets(const BuildTree &Tree) {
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
  std::vector<InstalledToolchain> Chains;
  for (const InstalledToolchain &Chain : Chosen->Toolchains)
    if (Chain.Id.Compiler == Driver::Nvcc)
      Chains.push_back(Chain);
    else if (!Names.empty())
      errs() << "cuport: --project builds with nvcc only, and leaves out "
             << Chain.Id.name() << '\n';
  for (StringRef Missing : Chosen->Missing)
    if (Missing.starts_with("nvcc"))
      errs() << "cuport: " << Missing << " is not installed\n";
  if (Chains.empty())
    return failure("--project needs an installed nvcc among the targets");
  return Chains;
}

static Expected<ProjectBuilds> planBuilds() {
  if (options::NoBuild)
    return failure("--project runs the build, so it cannot go with --no-build");
  std::optional<BuildTree> Tree;
  if (Error Failed = findBuildFromOptions().moveInto(Tree))
    return Failed;
  if (!Tree)
    return failure(
        "no build system was found; name its command with --build CMD");
  Expected<std::vector<InstalledToolchain>> Chains = nvccTargets(*Tree);
  if (!Chains)
    return Chains.takeError();
  return ProjectBuilds(std::move(*Tree), std::move(*Chains), options::Run,
                       options::jobs());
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

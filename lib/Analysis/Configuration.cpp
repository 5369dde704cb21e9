#include "Analysis/Configuration.h"

#include "Analysis/OtherToolkits.h"
#include "Basic/Paths.h"
#include "Source/Check.h"
#include "Toolchain/Installed.h"

#include "clang-tidy/GlobList.h"

using namespace llvm;
using namespace clang::tidy;

namespace cuport {

namespace {
/// clang-tidy's own reader would print a fault and go on without the file.
struct ProviderWithReader : FileOptionsProvider {
  explicit ProviderWithReader(const ConfigFileHandler::second_type &Read)
      : FileOptionsProvider({}, {}, {}) {
    ConfigHandlers = {{".clang-tidy", Read}};
  }
};
} // namespace

Configuration::Configuration(StringRef Checks, StringRef Targets,
                             std::vector<std::string> Toolkits)
    : Checks(Checks), TargetNames(Targets), NamedToolkits(std::move(Toolkits)) {
  auto Read = [this](MemoryBufferRef Text) -> ErrorOr<ClangTidyOptions> {
    std::optional<Problem> Fault;
    auto Options =
        parseConfigurationWithDiags(Text, [&](const SMDiagnostic &D) {
          if (!Fault && D.getKind() == SourceMgr::DK_Error)
            Fault = {Text.getBufferIdentifier().str(), unsigned(D.getLineNo()),
                     "cannot read these settings: " + D.getMessage().str()};
        });
    if (Fault)
      Problems.insert(*Fault);
    return Options ? *Options : ClangTidyOptions();
  };
  Provider = std::make_unique<ProviderWithReader>(Read);
}

const ClangTidyOptions &Configuration::optionsFor(StringRef Source) {
  auto [Known, IsNew] =
      ByFolder.try_emplace(sys::path::parent_path(Source).str());
  ClangTidyOptions &Options = Known->second;
  if (!IsNew)
    return Options;
  Options = Provider->getOptions(Source);
  // Settings that were written for other checks do not hide these.
  std::string Listed = Options.Checks.value_or("");
  if (!StringRef(Listed).contains("cuport-")) {
    Listed.clear();
    Options.HeaderFilterRegex.reset();
  }
  Options.Checks = "cuport-*," + Listed + "," + Checks;
  return Options;
}

const Configuration::InstalledToolkits &
Configuration::installedFor(const Entry &File) {
  if (Installed)
    return *Installed;
  Installed.emplace();
  // Loading the project has already refused a wrong --toolkit.
  for (Toolkit &Found : expectedToOptional(findToolkits(NamedToolkits))
                            .value_or(std::vector<Toolkit>())) {
    auto Kit = std::make_shared<const Toolkit>(std::move(Found));
    Entry AsCuda = File;
    AsCuda.IsCuda = true;
    if (expectedToOptional(withToolkit(AsCuda, Kit)))
      Installed->emplace(Kit->Version, Kit);
  }
  return *Installed;
}

Task Configuration::taskLike(const Task &Model, const Variant &View) {
  Task Job = Model;
  Job.View = View;
  Entry File = *Job.Source;
  if (Job.hasOtherToolkit())
    File = cantFail(
        withToolkit(File, Installed->at(Job.Plan.headersFor(View.Chain.Cuda))));
  Job.Arguments = analysisArguments(File, View.Which, View.Arch);
  const ClangTidyOptions &Options = optionsFor(File.File);
  if (const auto &Before = Options.ExtraArgsBefore)
    Job.Arguments.insert(Job.Arguments.begin() + 1, Before->begin(),
                         Before->end());
  if (Options.ExtraArgs)
    append_range(Job.Arguments, *Options.ExtraArgs);
  return Job;
}

/// clang's own view speaks for every compiler. With no clang among the targets,
/// the one that nvcc has is truer.
static Toolchain firstView(const VariantPlan &Plan, VersionTuple Cuda) {
  Toolchain View = ownClangWith(Cuda);
  auto Admits = [&](auto Test) { return any_of(Plan.Wanted.list(), Test); };
  if (!Plan.IsCuda ||
      Admits([](const Target &Each) { return Each.Compiler != Driver::Nvcc; }))
    return View;
  bool HasGcc = Admits([](const Target &Each) {
    return Each.HostCompiler != Target::Host::Clang;
  });
  return {Driver::Nvcc, Cuda, HasGcc ? 0 : View.Clang};
}

std::string Configuration::configuredTargets(const Entry &File) {
  return optionsFor(File.File).CheckOptions.lookup(TargetsOption).Value;
}

std::vector<Task> Configuration::tasksFor(const Entry &File) {
  std::string Wanted =
      TargetNames.empty() ? configuredTargets(File) : TargetNames;
  if (Wanted.empty())
    Wanted = Targets::Default.str() + (File.Own ? "," + File.Own->name() : "");
  Expected<Targets> Named = Targets::parse(Wanted);
  if (!Named) {
    Problems.insert({"", 0,
                     TargetsOption.str() +
                         " in .clang-tidy: " + toString(Named.takeError())});
    return {};
  }

  const Description &Command = File.Command;
  // A group, such as `all`, is whatever the command's own toolchain makes of
  // it.
  VariantPlan Plan{*Named,
                   File.IsCuda,
                   Command.ChoosesArchitecture && File.Own
                       ? architecturesFor(Command, *File.Own)
                       : Command.Architectures,
                   !Command.ChoosesArchitecture && !Command.Program.empty(),
                   {}};
  if (File.Kit) {
    Plan.Toolkits = {File.Kit->Version};
    append_range(
        Plan.Toolkits,
        chooseOtherToolkits(*Named, File.Kit->Version,
                            to_vector(make_first_range(installedFor(File)))));
  }

  Task Model{&File, File.File, File.Directory, {}, Plan, {}};
  std::vector<Task> Tasks;
  for (VersionTuple Cuda :
       File.Kit ? Plan.Toolkits : std::vector{AssumedToolkit}) {
    Toolchain Chain = firstView(Plan, Cuda);
    Architecture Newest = chooseArchitecture(Plan.Architectures, Chain);
    Tasks.push_back(taskLike(Model, {Chain, Side::Host, Newest}));
    if (File.IsCuda)
      Tasks.push_back(taskLike(Model, {Chain, Side::Device, Newest}));
  }
  return Tasks;
}

bool Configuration::shows(StringRef Source, const Finding &Found) {
  const ClangTidyOptions &Options = optionsFor(Source);
  if (Found.Affects.empty() || !GlobList(*Options.Checks).contains(Found.Check))
    return false;
  std::string Only = Options.HeaderFilterRegex.value_or("");
  std::string Never = Options.ExcludeHeaderFilterRegex.value_or("");
  StringRef File = Found.Where.File;
  return ((Only.empty() || Regex(Only).match(File)) &&
          (Never.empty() || !Regex(Never).match(File))) ||
         File == realPath(Source);
}

} // namespace cuport

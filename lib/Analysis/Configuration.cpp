#include "Analysis/Configuration.h"

#include "Basic/Paths.h"
#include "Source/Check.h"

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

Configuration::Configuration(StringRef Checks, StringRef Targets)
    : Checks(Checks), TargetNames(Targets) {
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

std::vector<Task> Configuration::tasksFor(const Entry &File) {
  const ClangTidyOptions &Options = optionsFor(File.File);
  std::string Wanted = TargetNames;
  if (Wanted.empty())
    Wanted = Options.CheckOptions.lookup(TargetsOption).Value;
  if (Wanted.empty())
    Wanted = Targets::Default.str() + (File.Own ? "," + File.Own->name() : "");
  if (Error Fault = Targets::parse(Wanted).takeError()) {
    Problems.insert({"", 0,
                     TargetsOption.str() +
                         " in .clang-tidy: " + toString(std::move(Fault))});
    return {};
  }

  std::vector<Task> Tasks;
  for (Side Which : {Side::Host, Side::Device}) {
    if (Which == Side::Device && !File.IsCuda)
      continue;
    std::vector<std::string> Arguments = analysisArguments(File, Which);
    if (const auto &Before = Options.ExtraArgsBefore)
      Arguments.insert(Arguments.begin() + 1, Before->begin(), Before->end());
    if (Options.ExtraArgs)
      append_range(Arguments, *Options.ExtraArgs);
    Tasks.push_back({File.File, File.Directory, std::move(Arguments), Wanted,
                     Which == Side::Device});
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

#include "Settings.h"

#include "Options.h"
#include "Registry.h"

#include "Basic/Ownership.h"
#include "Basic/Paths.h"
#include "Toolchain/Targets.h"

#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"

#include <unistd.h>

using namespace llvm;

namespace cuport {

/// A language server reads its settings in a child.
static const int FirstProcess = getpid();

Expected<std::string> findRoot() {
  if (!options::Root.empty()) {
    if (!sys::fs::is_directory(options::Root))
      return failure("--root: '" + options::Root + "' is not a folder");
    return realPath(options::Root);
  }
  std::string Here = realPath(".");
  return workTreeAround(Here).value_or(Here);
}

Expected<const Ownership &> readOwnership() {
  Expected<std::string> Root = findRoot();
  if (!Root)
    return Root.takeError();
  Ownership &Owners = Ownership::at(*Root);
  for (const std::string &Pattern : options::Exclude)
    if (Error Fault = Owners.exclude(Pattern))
      return Fault;
  for (const std::string &Path : options::Operands)
    Owners.name(realPath(Path));
  return Owners;
}

/// A misspelt name would otherwise pass for a clean run.
static Error validateChecks() {
  for (StringRef Glob : split(options::Checks, ',')) {
    StringRef Pattern = Glob.trim().ltrim('-');
    if (Pattern.starts_with("cuport") &&
        none_of(allChecks(), [&](const CheckDescription &Known) {
          return clang::tidy::GlobList(Pattern).contains(Known.Name);
        }))
      return failure("--checks: no check matches '" + Pattern +
                     "'; `cuport explain` lists them");
  }
  clang::tidy::GlobList Enabled("*," + options::Checks);
  if (none_of(allChecks(), [&](const CheckDescription &Known) {
        return Enabled.contains(Known.Name);
      }))
    return failure("--checks turns every check off; their names start with "
                   "'cuport-', and `cuport explain` lists them");
  return Error::success();
}

Expected<AnalysisSettings> readSettings() {
  if (Error Fault = validateChecks())
    return Fault;
  if (!options::TargetNames.empty())
    if (Error Fault =
            Targets::parse(join(options::TargetNames, ",")).takeError())
      return Fault;
  Expected<std::string> Root = findRoot();
  if (!Root)
    return Root.takeError();
  return AnalysisSettings{*Root,
                          options::jobs(),
                          options::Timeout,
                          options::MemoryLimit,
                          options::cacheFolder(),
                          !options::NoSharedParse,
                          options::KeepHeaders,
                          options::Lsp ? FirstProcess : 0};
}

} // namespace cuport

// The part of Job that concerns findings about commands.

#include "Job.h"

#include "Basic/Ownership.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Write.h"

using namespace llvm;

namespace cuport {

bool Job::showsOfCommands(const Finding &Found) {
  StringRef Text =
      expectedToOptional(Work->files().text(Found.Where.File)).value_or("");
  StringRef Line =
      Text.substr(Work->files().nowOf(Found.Where).Offset).split('\n').first;
  bool IsSilenced = Line.contains("NOLINT") &&
                    (!Line.contains("NOLINT(") || Line.contains(Found.Check));
  return !IsSilenced && !Ownership::at(root()).isExcluded(Found.Where.File) &&
         Config.shows(Found.Where.File, Found);
}

void Job::addCommandFindings(Survey &Found) {
  for (Finding Each : OfCommands) {
    if (!showsOfCommands(Each))
      continue;
    moveFinding(Each, [&](const Place &Was) { return files().nowOf(Was); });
    auto Later = find_if(Found.Findings, [&](const Finding &Other) {
      return Each.key() < Other.key();
    });
    Found.Findings.insert(Later, std::move(Each));
  }
}

void Job::fixBuildFiles(std::vector<Finding> &Fixed) {
  std::vector<Finding> Ready;
  for (Finding &Each : std::exchange(OfCommands, {})) {
    bool IsReady =
        !Each.Edits.empty() && showsOfCommands(Each) && !isInBaseline(Each);
    for (const Edit &Change : IsReady ? Each.Edits : std::vector<Edit>()) {
      StringRef Why = Ownership::at(root()).whyNotWritten(Change.File);
      if (Error Fault =
              Why.empty() ? checkWritable(Change.File, root()) : failure(Why)) {
        withdrawFix(Each, toString(std::move(Fault)));
        IsReady = false;
        break;
      }
    }
    (IsReady ? Ready : OfCommands).push_back(std::move(Each));
  }
  std::vector<const Finding *> Fixes;
  append_range(Fixes, make_pointer_range(Ready));
  WithBuildFiles = Work->files();
  WithBuildFiles->apply(Fixes);
  append_range(Fixed, Ready);
}

} // namespace cuport

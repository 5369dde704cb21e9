// The part of Job that serves an editor.

#include "Job.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace cuport {

/// With no more includers than this, the whole answer comes soon enough.
static constexpr size_t FewReaders = 3;

void Job::keepOneReader(std::vector<Task> &Tasks) {
  std::set<const Entry *> All;
  for (const Task &Each : Tasks)
    All.insert(Each.Source);
  if (All.size() <= FewReaders)
    return;
  auto Cuda =
      find_if(Tasks, [](const Task &Each) { return Each.Source->IsCuda; });
  const Entry *Kept = (Cuda == Tasks.end() ? Tasks.front() : *Cuda).Source;
  erase_if(Tasks, [&](const Task &Each) { return Each.Source != Kept; });
  ReadersLeft = All.size() - 1;
}

StringSet<> Job::inputs() const {
  StringSet<> Paths;
  for (const Parse &Each : Work->parses())
    for (const Input &Read : Each.Result.Inputs)
      Paths.insert(Read.Path);
  return Paths;
}

Expected<std::vector<FileChange>> Job::preview(const FixChoice &Choice) {
  SaveAndRestore KeptWork(Work);
  SaveAndRestore KeptReaders(Enlisted);
  if (fixSources(Choice).empty())
    return failure(Work->whyNotFixed(Choice));
  return Work->files().changes();
}

} // namespace cuport

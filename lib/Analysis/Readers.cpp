#include "Analysis/Readers.h"

#include "Basic/Paths.h"

using namespace llvm;

namespace cuport {

ArrayRef<Reading> Readers::all() {
  if (!Known.empty())
    return Known;
  std::vector<Task> Tasks;
  std::vector<size_t> Owners;
  for (const Entry &File :
       concat<const Entry>(Sources.Selected, Sources.Others)) {
    for (Task &Each : Config.tasksFor(File)) {
      if (Each.hasOtherToolkit())
        continue;
      Each.ListsInputsOnly = true;
      Tasks.push_back(std::move(Each));
      Owners.push_back(Known.size());
    }
    Known.push_back(
        {&File, Known.size() < Sources.Selected.size(), {realPath(File.File)}});
  }
  std::vector<TaskResult> Results =
      analyze(Tasks, {}, Settings, "reading the includes of");
  // The cache has the answers for the disk, and few entries need another.
  std::vector<Task> Again;
  std::vector<TaskResult *> Outdated;
  for (auto [Each, Result] : zip(Tasks, Results))
    if (!Unsaved.empty() && (!Result.Errors.empty() ||
                             any_of(Result.Inputs, [&](const Input &Read) {
                               return Unsaved.contains(Read.Path);
                             }))) {
      Again.push_back(Each);
      Outdated.push_back(&Result);
    }
  for (auto [Old, New] : zip(Outdated, analyze(Again, Unsaved, Settings,
                                               "reading the includes of")))
    *Old = std::move(New);
  for (auto [Owner, Result] : zip(Owners, Results)) {
    Known[Owner].IsComplete &= Result.Errors.empty();
    for (const Input &Read : Result.Inputs)
      Known[Owner].Paths.insert(Read.Path);
  }
  return Known;
}

std::vector<const Reading *> Readers::of(const StringSet<> &Paths) {
  std::vector<const Reading *> Found;
  if (!Paths.empty())
    for (const Reading &Read : all())
      if (any_of(Read.Paths.keys(),
                 [&](StringRef Path) { return Paths.contains(Path); }))
        Found.push_back(&Read);
  return Found;
}

std::vector<Problem> Readers::unreadHeaders() {
  std::vector<Problem> Problems;
  for (const std::string &Header : Sources.Headers)
    if (of({Header}).empty())
      Problems.push_back(
          {Header, 0,
           "no source file in the compile database includes this header"});
  return Problems;
}

} // namespace cuport

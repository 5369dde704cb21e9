#include "Doctor/IncludeGraph.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

const std::string &IncludeGraph::fileAt(StringRef Path) {
  auto [Known, IsNew] = RealPaths.try_emplace(Path);
  if (IsNew && sys::fs::is_regular_file(Path))
    Known->second = realPath(Path);
  return Known->second;
}

IncludeSummary IncludeGraph::scan(const std::string &File,
                                  const Description &Command,
                                  StringRef ToolkitHeaders) {
  IncludeSummary Result;
  Words Folders = {""}, Pending = {realPath(File)};
  std::set<std::string> Seen(Pending.begin(), Pending.end());
  for (const PreprocessorOption &Option : Command.Preprocessor)
    if (Option.namesFolder())
      Folders.push_back(Option.Value);

  auto Follow = [&](const std::string &Name) {
    std::string Path;
    for (StringRef Folder : Folders)
      if (Path = fileAt(absolutePath(Name, Folder)); !Path.empty())
        break;
    if (Path.empty() || isUnder(Path, ToolkitHeaders))
      Result.External.insert(Name);
    else if (Seen.insert(Path).second)
      Pending.push_back(Path);
  };
  Folders.front() = sys::path::parent_path(File).str();
  for (const PreprocessorOption &Option : Command.Preprocessor)
    if (Option.Name == "-include")
      Follow(Option.Value);
  while (!Pending.empty()) {
    std::string Path = std::move(Pending.back());
    Pending.pop_back();
    Folders.front() = sys::path::parent_path(Path).str();
    auto [Known, IsNew] = Files.try_emplace(Path);
    if (IsNew)
      Known->second = readIncludeLines(Path);
    const IncludeLines &Found = Known->second;
    Result.UndefinesNoinline |= is_contained(Found.Undefined, "__noinline__");
    for_each(Found.Headers, Follow);
  }
  Result.Files = std::move(Seen);
  return Result;
}

} // namespace cuport

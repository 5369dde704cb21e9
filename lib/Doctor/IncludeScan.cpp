#include "Doctor/IncludeScan.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

const IncludeScanner::Directives &
IncludeScanner::directivesOf(const std::string &Path) {
  auto [Known, IsNew] = Files.try_emplace(Path);
  Directives &Result = Known->second;
  if (!IsNew || !sys::fs::is_regular_file(Path))
    return Result;
  auto Buffer = MemoryBuffer::getFile(Path);
  StringRef Text = Buffer ? (*Buffer)->getBuffer() : "";
  Text.consume_front("\xEF\xBB\xBF");
  for (StringRef Line : split(Text, '\n')) {
    Line = Line.ltrim();
    if (!Line.consume_front("#"))
      continue;
    Line = Line.ltrim();
    if (Line.consume_front("undef")) {
      Result.UndefinesNoinline |= Line.ltrim().starts_with("__noinline__");
    } else if (Line.consume_front("include")) {
      Line = Line.ltrim();
      if (Line.consume_front("<") || Line.consume_front("\""))
        Result.Includes.emplace_back(Line.substr(0, Line.find_first_of(">\"")));
    }
  }
  return Result;
}

IncludeSummary IncludeScanner::scan(const std::string &File,
                                    const Description &Command,
                                    StringRef ToolkitHeaders) {
  IncludeSummary Result;
  Words Folders = {""}, Pending = {realPath(File)};
  std::set<std::string> Seen(Pending.begin(), Pending.end());
  for (const PreprocessorOption &Option : Command.Preprocessor)
    if (Option.namesFolder())
      Folders.push_back(Option.Value);

  auto Follow = [&](const std::string &Name) {
    auto Folder = find_if(Folders, [&](StringRef Candidate) {
      return sys::fs::is_regular_file(absolutePath(Name, Candidate));
    });
    std::string Path = Folder == Folders.end() ? "" : realPath(Name, *Folder);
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
    const Directives &Found = directivesOf(Path);
    Result.UndefinesNoinline |= Found.UndefinesNoinline;
    for_each(Found.Includes, Follow);
  }
  return Result;
}

} // namespace cuport

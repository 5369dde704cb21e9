#include "Neighbours.h"

#include "Command/Description.h"
#include "Command/IncludeLines.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <deque>
#include <set>

using namespace llvm;

namespace cuport {

/// With no work tree, the root may be somebody's home folder.
static constexpr size_t MostFiles = 20000;

static bool isSource(StringRef Path) {
  return languageOfName(Path) != Language::Other;
}

/// The files under \p Root, those nearest to \p Start first.
static std::vector<std::string> filesAround(StringRef Start, StringRef Root) {
  std::vector<std::string> Files;
  std::deque<std::string> Folders{Start.str()};
  std::set<std::string> Seen;
  for (size_t Count = 0; !Folders.empty() && Count < MostFiles;
       Folders.pop_front()) {
    const std::string &Folder = Folders.front();
    if (!Seen.insert(Folder).second)
      continue;
    if (Folder.size() > Root.size() && StringRef(Folder).starts_with(Root))
      Folders.push_back(sys::path::parent_path(Folder).str());
    std::error_code Failure;
    for (sys::fs::directory_iterator Next(Folder, Failure, false), End;
         !Failure && Next != End; Next.increment(Failure), ++Count) {
      StringRef Name = sys::path::filename(Next->path());
      if (Name.starts_with(".") || Name == "CMakeFiles")
        continue;
      if (Next->type() == sys::fs::file_type::directory_file)
        Folders.push_back(Next->path());
      else if (sys::fs::is_regular_file(Next->path()))
        Files.push_back(Next->path());
    }
  }
  return Files;
}

std::vector<std::string> likelyIncluders(ArrayRef<std::string> Headers,
                                         StringRef Root) {
  std::vector<std::string> Files =
      filesAround(sys::path::parent_path(Headers.front()), Root);
  StringMap<std::vector<StringRef>> FilesOfName, IncludersOfName;
  SetVector<StringRef> Read;
  for (const std::string &File : Files) {
    FilesOfName[sys::path::filename(File)].push_back(File);
    if (isSource(File))
      Read.insert(File);
  }
  for (size_t I = 0; I < Read.size(); ++I)
    for (const std::string &Header : readIncludeLines(Read[I]).Headers) {
      StringRef Name = sys::path::filename(Header);
      IncludersOfName[Name].push_back(Read[I]);
      Read.insert(FilesOfName[Name].begin(), FilesOfName[Name].end());
    }

  SetVector<StringRef> Reached(Headers.begin(), Headers.end());
  for (size_t I = 0; I < Reached.size(); ++I)
    for (StringRef File : IncludersOfName[sys::path::filename(Reached[I])])
      Reached.insert(File);
  std::vector<std::string> Sources;
  for (StringRef File : make_filter_range(Reached, isSource))
    Sources.push_back(File.str());
  sort(Sources);
  return Sources;
}

} // namespace cuport

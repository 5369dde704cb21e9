#include "Editor/Documents.h"

#include "Basic/Ownership.h"
#include "Basic/Paths.h"
#include "Editor/Uri.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport::lsp {

bool Document::differsFromDisk() const {
  // Reading a pipe would never end.
  return !sys::fs::is_regular_file(Path) ||
         expectedToOptional(readFile(Path)) != Text;
}

bool fromJSON(const json::Value &Value, TextChange &Change, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("range", Change.Span) &&
         Fields.map("text", Change.Text);
}

void Documents::addFolder(StringRef Uri) {
  if (std::optional<std::string> Path = pathOfUri(Uri);
      Path && sys::fs::is_directory(*Path))
    Folders[realPath(*Path)] = *Path;
}

void Documents::removeFolder(StringRef Uri) {
  if (std::optional<std::string> Path = pathOfUri(Uri))
    Folders.erase(realPath(*Path));
}

Document &Documents::open(const std::string &Uri, int64_t Version,
                          std::string Text) {
  std::optional<std::string> Path = pathOfUri(Uri);
  if (!Path || sys::fs::is_directory(*Path))
    Path = absolutePath("untitled-" + utohexstr(hashOf(Uri)) + ".cu",
                        Folders.empty() ? "" : Folders.begin()->first);
  return ByUri[Uri] = {Uri, realPath(*Path), std::move(Text), Version,
                       ++Revisions};
}

void Documents::change(Document &Open, int64_t Version,
                       ArrayRef<TextChange> Changes) {
  for (const TextChange &Change : Changes) {
    if (!Change.Span) {
      Open.Text = Change.Text;
      Open.IsLost = false;
      continue;
    }
    LineIndex Lines(Open.Text, Units);
    size_t Begin = Lines.offsetOf(Change.Span->Start);
    Open.Text.replace(Begin, Lines.offsetOf(Change.Span->End) - Begin,
                      Change.Text);
  }
  Open.Version = Version;
  Open.Revision = ++Revisions;
}

Document *Documents::find(const std::string &Uri) {
  auto Known = ByUri.find(Uri);
  return Known == ByUri.end() ? nullptr : &Known->second;
}

const Document *Documents::at(StringRef Path, const Document *Preferred) const {
  if (Preferred && Preferred->Path == Path)
    return Preferred;
  const Document *Latest = nullptr;
  for (const auto &[Uri, Open] : ByUri)
    if (Open.Path == Path && (!Latest || Open.Revision > Latest->Revision))
      Latest = &Open;
  return Latest;
}

const Documents::Folder *Documents::folderAround(StringRef Path) const {
  for (const Folder &Each : reverse(Folders))
    if (isUnder(Path, Each.first))
      return &Each;
  return nullptr;
}

std::string Documents::uriOf(StringRef Path, const Document *Preferred) const {
  if (const Document *Open = at(Path, Preferred))
    return Open->Uri;
  const Folder *Around = folderAround(Path);
  return uriOfPath(
      Around ? absolutePath(relativePath(Path, Around->first), Around->second)
             : Path.str());
}

Overlay Documents::unsaved(const Document &Subject) const {
  Overlay Texts;
  // Leaving out the saved ones lets the cache of `cuport check` serve.
  for (const auto &[Uri, Open] : ByUri)
    if (at(Open.Path, &Subject) == &Open && !Open.IsLost &&
        Open.differsFromDisk())
      Texts[Open.Path] = Open.Text;
  return Texts;
}

std::string Documents::folderOf(const Document &Subject) const {
  if (const Folder *Around = folderAround(Subject.Path))
    return Around->first;
  StringRef Own = sys::path::parent_path(Subject.Path);
  if (std::optional<std::string> Tree = workTreeAround(Own))
    return *Tree;
  // Such as a system header, which must not become a project of its own.
  if (!Folders.empty())
    return Folders.begin()->first;
  if (std::string Here = realPath("."); Here != "/" && isUnder(Own, Here))
    return Here;
  while (!Own.empty() && !sys::fs::is_directory(Own))
    Own = sys::path::parent_path(Own);
  return Own.str();
}

} // namespace cuport::lsp

#include "Basic/Ownership.h"

#include "Basic/Error.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

std::optional<std::string> workTreeAround(StringRef Folder) {
  for (; !Folder.empty(); Folder = sys::path::parent_path(Folder))
    if (sys::fs::exists(Folder + "/.git"))
      return Folder.str();
  return std::nullopt;
}

Ownership::Ownership(StringRef Root) : Root(Root) {
  std::string Git = findProgram("git");
  if (Git.empty() || !workTreeAround(Root))
    return;
  // A repository's own settings could name a program for git to run.
  ProgramOutput List = outputOf(
      {Git, "-C", Root.str(), "-c", "core.fsmonitor=false", "ls-files", "-z",
       "--others", "--ignored", "--exclude-standard", "--directory"});
  if (List.Passed)
    for (StringRef Path : split(List.Text, '\0'))
      if (!Path.empty())
        Ignored.insert(absolutePath(Path.rtrim('/'), Root));
}

Ownership &Ownership::at(StringRef Root) {
  static StringMap<Ownership> All;
  return All.try_emplace(Root, Root).first->second;
}

void Ownership::name(StringRef Path) {
  if (!whyForeign(Path).empty())
    Named.push_back(Path.str());
}

Error Ownership::exclude(StringRef Pattern) {
  if (Pattern.empty())
    return failure("--exclude needs a path");
  // Only what the user typed is a pattern, and not the folders above it.
  std::string Typed = sys::fs::exists(Pattern) ? "" : Pattern.rtrim('/').str();
  std::string &Text = PatternTexts.emplace_back();
  if (!sys::path::is_absolute(Typed))
    for (char Next : realPath(Typed.empty() ? Pattern : "."))
      Text += StringRef("*?[{\\").contains(Next) ? std::string{'\\', Next}
                                                 : std::string{Next};
  if (!Typed.empty())
    Text = absolutePath(Typed, Text);
  Expected<GlobPattern> Parsed = GlobPattern::create(Text);
  if (!Parsed)
    return failure("--exclude '" + Pattern +
                   "': " + toString(Parsed.takeError()));
  Patterns.push_back(std::move(*Parsed));
  return Error::success();
}

bool Ownership::isExcluded(StringRef Path) const {
  for (; !Path.empty(); Path = sys::path::parent_path(Path))
    if (any_of(Patterns,
               [&](const GlobPattern &Each) { return Each.match(Path); }))
      return true;
  return false;
}

static bool holdsAny(StringRef Folder, ArrayRef<StringRef> Names) {
  return any_of(Names, [&](StringRef Name) {
    return sys::fs::exists(Folder + "/" + Name);
  });
}

StringRef Ownership::whyDisposable(StringRef Path) const {
  if (is_contained<StringRef>(
          {"site-packages", "dist-packages", "node_modules", "vcpkg_installed"},
          sys::path::filename(Path)) ||
      holdsAny(Path, {"pyvenv.cfg", "conda-meta"}))
    return "it is part of an installed package";
  // A build in the sources leaves the same files.
  if (sys::path::filename(Path) == "_deps" ||
      (holdsAny(Path, {"CMakeCache.txt", "meson-private"}) &&
       !holdsAny(Path, {"CMakeLists.txt"})))
    return "it is in a build folder";
  return Ignored.contains(Path) ? "git ignores it" : "";
}

bool Ownership::isDisposable(StringRef Folder) const {
  return !whyDisposable(Folder).empty();
}

StringRef Ownership::whyForeign(StringRef Path) const {
  if (Path.size() <= Root.size() || !isUnder(Path, Root))
    return "";
  if (auto Found = Known.find(Path); Found != Known.end())
    return Found->second;
  StringRef Why = whyForeign(sys::path::parent_path(Path));
  if (Why.empty())
    Why = whyDisposable(Path);
  // A root that is no work tree may just hold the user's checkouts.
  if (Why.empty() && holdsAny(Path, {".git"}) && workTreeAround(Root))
    Why = "it is in a submodule or another repository";
  return Known[Path] = Why;
}

StringRef Ownership::whyNotWritten(StringRef Path) const {
  if (isExcluded(Path))
    return "it is excluded";
  return any_of(Named, [&](StringRef Each) { return isUnder(Path, Each); })
             ? ""
             : whyForeign(Path);
}

} // namespace cuport

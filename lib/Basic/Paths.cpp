#include "Basic/Paths.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

std::string absolutePath(StringRef Path, StringRef Base) {
  SmallString<256> Result(sys::path::is_absolute(Path) ? "" : Base);
  sys::path::append(Result, Path);
  // It fails only if the current folder is gone; using the path then says so.
  std::ignore = sys::fs::make_absolute(Result);
  sys::path::remove_dots(Result);
  return std::string(Result);
}

std::string realPath(StringRef Path, StringRef Base) {
  std::string Absolute = absolutePath(Path, Base);
  SmallString<256> Real;
  if (!sys::fs::real_path(Absolute, Real))
    return std::string(Real);
  StringRef Parent = sys::path::parent_path(Absolute);
  if (Parent.empty())
    return Absolute;
  Real = realPath(Parent);
  sys::path::append(Real, sys::path::filename(Absolute));
  sys::path::remove_dots(Real, /*remove_dot_dot=*/true);
  return std::string(Real);
}

bool isUnder(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

std::string relativePath(StringRef Path, StringRef Folder) {
  if (!isUnder(Path, Folder))
    return Path.str();
  StringRef Rest = Path.drop_front(Folder.rtrim('/').size()).ltrim('/');
  return Rest.empty() ? "." : Rest.str();
}

std::string displayPath(StringRef Path) {
  return Path.empty() ? "" : relativePath(Path, realPath("."));
}

} // namespace cuport

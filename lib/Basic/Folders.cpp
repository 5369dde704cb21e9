#include "Basic/Folders.h"

#include "Basic/Paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace cuport {

std::string environment(StringRef Name) {
  return sys::Process::GetEnv(Name).value_or("");
}

std::vector<std::string> foldersIn(StringRef Variable) {
  std::string Value = environment(Variable);
  std::vector<std::string> Folders;
  for (StringRef Folder : split(Value, ':'))
    if (!Folder.empty())
      Folders.push_back(absolutePath(Folder));
  return Folders;
}

std::vector<std::string> children(const Twine &Folder, StringRef Prefix) {
  std::vector<std::string> Paths;
  std::error_code Code;
  for (sys::fs::directory_iterator Child(Folder, Code), End;
       !Code && Child != End; Child.increment(Code))
    if (sys::path::filename(Child->path()).starts_with(Prefix))
      Paths.push_back(Child->path());
  sort(Paths, [](StringRef Left, StringRef Right) {
    return Left.compare_numeric(Right) > 0;
  });
  return Paths;
}

} // namespace cuport

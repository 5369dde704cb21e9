#include "Build/Scratch.h"

#include "Basic/Paths.h"
#include "Build/Text.h"
#include "Command/Description.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <filesystem>

using namespace llvm;
namespace files = std::filesystem;

namespace cuport {
namespace {

Words childrenOf(const Twine &Folder) {
  Words Children;
  std::error_code Code;
  for (sys::fs::directory_iterator Child(Folder, Code, false), End;
       !Code && Child != End; Child.increment(Code))
    Children.push_back(Child->path());
  return Children;
}

/// What is there already stays.
void link(const Twine &Target, const Twine &Name) {
  if (sys::fs::exists(Target))
    std::ignore = sys::fs::create_link(Target, Name);
}

Error makeFolder(const Twine &Folder) {
  std::error_code Code = sys::fs::create_directories(Folder);
  return Code ? createFileError(Folder, Code) : Error::success();
}

} // namespace

std::string Scratch::copyOf(StringRef Path) const {
  return root() + Path.drop_front(Tree.Root.size()).str();
}

/// \p Text with the usual homes of a toolkit replaced by \p Home.
static std::string redirected(StringRef Text, StringRef Home) {
  std::string Result;
  const char *Done = Text.begin();
  for (const Match &Named :
       matchesOf("(/usr/local|/opt)/cuda(-[0-9][0-9.]*)?[[:>:]]", Text)) {
    Result.append(Done, Named[0].begin()).append(Home);
    Done = Named[0].end();
  }
  return Result.append(Done, Text.end());
}

Error Scratch::copyFile(const std::string &Path, const Overlay &Edited) const {
  std::string Copy = copyOf(Path);
  if (Error Failed = makeFolder(sys::path::parent_path(Copy)))
    return Failed;
  std::error_code Code;
  if (sys::fs::is_symlink_file(Path)) {
    std::string Target = realPath(Path);
    files::create_symlink(isUnder(Target, Tree.Root) ? copyOf(Target) : Target,
                          Copy, Code);
    return Code ? createFileError(Copy, Code) : Error::success();
  }
  if (!sys::fs::is_regular_file(Path))
    return Error::success();
  if (!files::copy_file(Path, Copy, Code))
    return createFileError(Path, Code);

  auto Build = Tree.BuildFiles.find(Path);
  auto New = Edited.find(Path);
  if (Build != Tree.BuildFiles.end() || New != Edited.end()) {
    std::string Text = New != Edited.end() ? New->second : Build->second.Text;
    if (Build != Tree.BuildFiles.end())
      Text = redirected(Text, toolkit().Folder);
    if (Error Failed = writeFile(Copy, Text))
      return Failed;
    files::permissions(Copy, files::status(Path, Code).permissions(), Code);
  }
  // Sources stay the newest files, so that what was built is built again.
  if (languageOfName(Path) == Language::Other)
    files::last_write_time(Copy, files::last_write_time(Path, Code), Code);
  return Error::success();
}

/// A program in a collection often reads ../common.
void Scratch::linkSurroundings() const {
  for (StringRef Inner = Tree.Folder; Inner != Tree.Root;) {
    Inner = sys::path::parent_path(Inner);
    for (const std::string &Child : childrenOf(Inner))
      if (sys::path::filename(Child) != ".git")
        link(Child, copyOf(Child));
  }
  // A build may ask git for its version, and must not write to the real one.
  if (std::string Git = findProgram("git");
      !Git.empty() && sys::fs::exists(Tree.Folder + "/.git") &&
      outputOf({Git, "clone", "-q", "--shared", "--no-checkout", Tree.Folder,
                Folder + "/git"})
          .Passed)
    std::ignore =
        sys::fs::rename(Folder + "/git/.git", copyOf(Tree.Folder) + "/.git");
}

Expected<std::unique_ptr<Scratch>> Scratch::create(const BuildTree &Tree,
                                                   const Overlay &Edited,
                                                   StringRef Parent) {
  if (Error Failed = makeFolder(Parent))
    return Failed;
  SmallString<128> Folder;
  if (std::error_code Code =
          sys::fs::createUniqueDirectory(Parent + "/cuport-builds", Folder))
    return createFileError(Parent, Code);
  std::unique_ptr<Scratch> Self(new Scratch(Tree, realPath(Folder)));
  if (Error Failed = makeFolder(Self->copyOf(Tree.Folder)))
    return Failed;
  Words Paths = Tree.Files;
  for (StringRef Path : Edited.keys())
    if (isUnder(Path, Tree.Root) && !is_contained(Paths, Path))
      Paths.push_back(Path.str());
  for (const std::string &Path : Paths)
    if (Error Failed = Self->copyFile(Path, Edited))
      return Failed;
  Self->linkSurroundings();
  // The folders that were made for an edited file outside the build's own.
  for (StringRef Path : Edited.keys())
    while (!isUnder(Path, Tree.Folder) && isUnder(Path, Tree.Root) &&
           Path != Tree.Root) {
      Path = sys::path::parent_path(Path);
      for (const std::string &Child : childrenOf(Path))
        if (sys::path::filename(Child) != ".git")
          link(Child, Self->copyOf(Child));
    }
  return Self;
}

Scratch::~Scratch() {
  std::error_code Ignored;
  if (!IsKept)
    files::remove_all(Folder, Ignored);
}

Exit Scratch::run(StringRef Command, Words Variables, unsigned Seconds) const {
  append_range(Variables, toolkit().environment());
  Variables.push_back("PWD=" + copyOf(Tree.Folder));
  // The command may name the project, or a toolkit, by an absolute path.
  std::string Script = replaceAll(Command, Tree.Root + "/", root() + "/");
  return runProgram({"/bin/sh", "-c", redirected(Script, toolkit().Folder)},
                    {Folder + "/log", Variables, Seconds, copyOf(Tree.Folder)});
}

std::string Scratch::output() const {
  std::string Log = expectedToOptional(readFile(Folder + "/log")).value_or("");
  return replaceAll(replaceAll(Log, root(), Tree.Root), toolkit().Folder,
                    "$CUDA_HOME");
}

std::string Scratch::complaint() const {
  constexpr size_t Shown = 8;
  std::string Log =
      replaceAll(expectedToOptional(readFile(Folder + "/log")).value_or(""),
                 copyOf(Tree.Folder) + "/", "");
  SmallVector<StringRef> Lines;
  SplitString(Log, Lines, "\r\n");
  auto *First = find_if(Lines, [](StringRef Line) {
    return mentions(Line, "(^|[ :])(error|fatal)[ :]|\\*\\*\\*|: not found");
  });
  ArrayRef<StringRef> Part =
      First == Lines.end() ? ArrayRef(Lines).take_back(Shown)
                           : ArrayRef(First, Lines.end()).take_front(Shown);
  return join(Part, "\n");
}

/// Tells whether anything is left of \p Path.
bool Scratch::prune(const std::string &Path) const {
  bool Stays = false;
  StringRef Name = sys::path::filename(Path);
  if (sys::fs::get_file_type(Path, /*Follow=*/false) ==
      sys::fs::file_type::directory_file) {
    if (Name != ".git" && Name != "CMakeFiles" && Name != "meson-private")
      for (const std::string &Child : childrenOf(Path))
        Stays |= prune(Child);
  } else if (isUnder(Path, root())) {
    Stays =
        !sys::fs::exists(Tree.Root + Path.substr(root().size())) &&
        mentions(Name, "\\.(h|hh|hpp|hxx|cuh|inc|inl|def|cu|c|cc|cpp|cxx)$");
  }
  std::error_code Ignored;
  if (!Stays)
    files::remove_all(Path, Ignored);
  return Stays;
}

bool Scratch::keepGenerated() { return IsKept = prune(Folder); }

} // namespace cuport

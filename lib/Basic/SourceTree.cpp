#include "Basic/SourceTree.h"

#include "Basic/Files.h"
#include "Basic/IncludeLines.h"
#include "Basic/Ownership.h"
#include "Basic/Paths.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

#include <deque>

using namespace llvm;

namespace cuport {

bool isSourceFileName(StringRef Path) {
  return is_contained<StringRef>(
      {".c", ".cu", ".hip", ".cc", ".cpp", ".cxx", ".c++", ".cp", ".C", ".CPP"},
      sys::path::extension(Path));
}

bool namesHip(StringRef Macro) {
  SmallVector<StringRef> Parts;
  Macro.split(Parts, '_');
  auto HasAny = [&](ArrayRef<StringRef> Words) {
    return any_of(Parts,
                  [&](StringRef Part) { return is_contained(Words, Part); });
  };
  return HasAny({"HIP", "HIPCC", "HIPBLAS", "ROCM"}) &&
         !HasAny({"NO", "DISABLE", "WITHOUT", "NVIDIA", "NVCC"});
}

static bool isBuildFileName(StringRef Name) {
  return Name.starts_with_insensitive("makefile") ||
         is_contained<StringRef>({"CMakeLists.txt", "GNUmakefile", "setup.py",
                                  "meson.build", "BUILD", "BUILD.bazel"},
                                 Name) ||
         is_contained<StringRef>({".cmake", ".mk", ".vcxproj"},
                                 sys::path::extension(Name));
}

/// The files under \p Root, those nearest to \p Start first.
static std::vector<std::string> filesAround(StringRef Start, StringRef Root) {
  // With no work tree, the root may be somebody's home folder.
  size_t MostFiles = workTreeAround(Root) ? 200000 : 20000;
  const Ownership &Owners = Ownership::at(Root);
  std::vector<std::string> Files;
  std::deque<std::string> Folders{Start.str()};
  StringSet<> Seen;
  for (size_t Count = 0; !Folders.empty() && Count < MostFiles;
       Folders.pop_front()) {
    const std::string &Folder = Folders.front();
    if (!Seen.insert(Folder).second)
      continue;
    if (Folder.size() > Root.size() && isUnder(Folder, Root))
      Folders.push_back(sys::path::parent_path(Folder).str());
    std::error_code Failure;
    for (sys::fs::directory_iterator Next(Folder, Failure, false), End;
         !Failure && Next != End; Next.increment(Failure), ++Count) {
      StringRef Name = sys::path::filename(Next->path());
      if (Name.starts_with(".") || Name == "CMakeFiles")
        continue;
      if (Next->type() != sys::fs::file_type::directory_file)
        Files.push_back(Next->path());
      else if (!Owners.isDisposable(Next->path()))
        Folders.push_back(Next->path());
    }
  }
  return Files;
}

SourceTree::SourceTree(StringRef Root, StringRef Start) : Root(Root) {
  std::vector<std::string> Files = filesAround(Start, Root);
  sort(Files);
  for (const std::string &File : Files)
    FilesOfName[sys::path::filename(File)].push_back(File);
  for (const std::string &File : Files)
    if (isSourceFileName(File))
      read(realPath(File));
    else if (isBuildFileName(sys::path::filename(File)))
      readBuildFile(File);
}

SourceTree &SourceTree::at(StringRef Root) {
  static StringMap<SourceTree> Trees;
  if (auto Found = Trees.find(Root); Found != Trees.end())
    return Found->second;
  return Trees.try_emplace(Root, Root, Root).first->second;
}

std::vector<std::string> SourceTree::resolve(StringRef Header,
                                             StringRef Includer) const {
  auto Named = FilesOfName.find(sys::path::filename(Header));
  if (Named == FilesOfName.end())
    return {};
  std::string Beside = absolutePath(Header, sys::path::parent_path(Includer));
  if (sys::fs::is_regular_file(Beside))
    return {realPath(Beside)};
  while (Header.consume_front("../") || Header.consume_front("./"))
    continue;
  std::vector<std::string> Found;
  for (const std::string &File : Named->second)
    if (StringRef Folder = File;
        Folder.consume_back(Header) && Folder.ends_with("/"))
      Found.push_back(realPath(File));
  return Found;
}

void SourceTree::read(StringRef Start) {
  for (std::vector<std::string> Pending{Start.str()}; !Pending.empty();) {
    std::string Path = std::move(Pending.back());
    Pending.pop_back();
    if (!Read.insert(Path).second)
      continue;
    IncludeLines Lines = readIncludeLines(Path);
    auto &Own = *Nodes.try_emplace(Path).first;
    Node &File = Own.second;
    File.NamesHip =
        StringRef(Path).ends_with(".hip") || any_of(Lines.Tested, namesHip);
    File.IsForNvrtc |= is_contained(Lines.Tested, "__CUDACC_RTC__");
    for (StringRef Header : Lines.Headers) {
      File.NamesHip |=
          Header.starts_with("hip/") || Header.starts_with("hipcub/");
      File.NamesWindows |= is_contained<StringRef>(
          {"windows.h", "windef.h", "winsock.h", "winsock2.h"}, Header.lower());
      if (Header == "nvrtc.h" || sys::path::stem(Header).starts_with("jitify"))
        markFilesNamedIn(Path, Lines.Headers);
      for (std::string &Target : resolve(Header, Path)) {
        auto &Other = *Nodes.try_emplace(Target).first;
        File.Includes.push_back(Other.first());
        Other.second.Includers.push_back(Own.first());
        Pending.push_back(std::move(Target));
      }
    }
  }
}

/// A program that compiles at run time has the names of its files in strings.
void SourceTree::markFilesNamedIn(StringRef Loader,
                                  ArrayRef<std::string> Included) {
  std::string Text = expectedToOptional(readFile(Loader)).value_or("");
  for (StringRef Piece : split(Text, '"'))
    if (Piece.contains('.') && !is_contained(Included, Piece))
      for (const std::string &File : resolve(Piece, Loader))
        Nodes[File].IsForNvrtc = true;
}

void SourceTree::readBuildFile(StringRef Path) {
  static const Regex Hip(
      "hipcc|hipify|torch\\.version\\.hip|if_rocm|"
      "find_package *\\( *hip[ )]|language[s (][^\n]*[ (]?hip[ )]",
      Regex::IgnoreCase);
  static const Regex Cxx11(
      "(c|gnu)\\+\\+(11|0x)|CUDA_STANDARD +11|cuda_std_11");
  if (!sys::fs::is_regular_file(Path))
    return;
  std::string Text = expectedToOptional(readFile(Path)).value_or("");
  Signs &Found = Folders[sys::path::parent_path(Path)];
  // The expressions are slow, and few lines can match.
  for (StringRef Line : split(Text, '\n')) {
    Line = Line.split('#').first;
    if ((Line.contains_insensitive("hip") || Line.contains("rocm")) &&
        Hip.match(Line))
      Found.Hip = Path;
    if ((Line.contains("11") || Line.contains("0x")) && Cxx11.match(Line))
      Found.Cxx11 = Path;
    if (Line.contains("MSVC") || Path.ends_with(".vcxproj"))
      Found.Msvc = Path;
  }
}

std::string SourceTree::signAbove(StringRef Path,
                                  std::string Signs::*Which) const {
  while (isUnder(Path = sys::path::parent_path(Path), Root) && !Path.empty())
    if (auto Found = Folders.find(Path);
        Found != Folders.end() && !(Found->second.*Which).empty())
      return Found->second.*Which;
  return "";
}

const Relatives &SourceTree::relativesOf(StringRef Path) {
  auto [Slot, IsNew] = Known.try_emplace(Path);
  Relatives &Result = Slot->second;
  if (!IsNew)
    return Result;
  read(Path);
  SetVector<StringRef> Reached;
  Reached.insert(Slot->first());
  auto Follow = [&](std::vector<StringRef> Node::*Edges) {
    size_t Before = Reached.size();
    for (size_t I = 0; I < Reached.size(); ++I)
      for (StringRef Next : Nodes[Reached[I]].*Edges)
        Reached.insert(Next);
    std::vector<std::string> Added(Reached.begin() + Before, Reached.end());
    sort(Added);
    return Added;
  };
  Result.Includers = Follow(&Node::Includers);
  Result.Companions = Follow(&Node::Includes);

  auto Note = [](std::string &Sign, StringRef File) {
    if (Sign.empty())
      Sign = File;
  };
  std::vector<std::string> Readers{Path.str()};
  append_range(Readers, Result.Includers);
  const Ownership &Owners = Ownership::at(Root);
  for (const std::string &File :
       concat<std::string>(Readers, Result.Companions)) {
    // A library that supports HIP does not make its users do so.
    if (Nodes[File].NamesHip && Owners.whyForeign(File).empty())
      Note(Result.HipSign, File);
    if (Nodes[File].NamesWindows)
      Note(Result.WindowsSign, File);
  }
  for (const std::string &File : Readers) {
    if (Nodes[File].IsForNvrtc)
      Result.ForNvrtc.push_back(File);
    Note(Result.HipSign, signAbove(File, &Signs::Hip));
    Note(Result.WindowsSign, signAbove(File, &Signs::Msvc));
    if (StringRef(File).ends_with(".cu"))
      Note(Result.Cxx11Sign, signAbove(File, &Signs::Cxx11));
  }
  return Result;
}

uint64_t digestOfPlace(StringRef Path, StringRef Root) {
  const Relatives &Kin = SourceTree::at(Root).relativesOf(Path);
  return hashOf(join_items('\n', join(Kin.Includers, " "),
                           join(Kin.Companions, " "), join(Kin.ForNvrtc, " "),
                           Kin.HipSign, Kin.WindowsSign, Kin.Cxx11Sign,
                           Ownership::at(Root).whyNotWritten(Path)));
}

} // namespace cuport

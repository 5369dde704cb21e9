#include "Basic/Paths.h"
#include "Doctor/Rules.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace cuport {
namespace {

/// What a link command asks of the linker.
struct Link {
  Words Folders, Libraries, RunPaths;
  bool IsPartial = false, IsForApple = false, HasOwnLibstdcxx = false;
};

/// Unwraps -Wl, and -Xlinker.
Words linkerWords(ArrayRef<std::string> Arguments) {
  Words Result;
  bool IsList = false;
  for (StringRef Word : Arguments) {
    if (Word == "-Xlinker" || Word == "--linker-options") {
      IsList = true;
      continue;
    }
    if (std::exchange(IsList, false) || Word.consume_front("-Wl,") ||
        Word.consume_front("-Xlinker="))
      append_range(Result, splitNvccList(Word, /*Escapes=*/false));
    else
      Result.push_back(Word.str());
  }
  return Result;
}

bool namesApple(StringRef Word, StringRef Next) {
  StringRef Target = Word == "-target" ? Next : Word.split("--target=").second;
  return Triple(Target).isOSDarwin() || Word == "-dynamiclib" ||
         Word == "-framework" || Word == "-platform_version" ||
         Word.starts_with("-mmacos") || Word.starts_with("-macos") ||
         (Word == "-arch" && (Next == "arm64" || Next == "x86_64"));
}

Link readLink(StringRef Program, ArrayRef<std::string> Arguments) {
  Link Result;
  Result.IsForApple = Triple(sys::getProcessTriple()).isOSDarwin() ||
                      Program.contains("apple") || Program.contains("ld64");
  Words All = linkerWords(Arguments);
  for (size_t I = 0; I < All.size(); ++I) {
    StringRef Word = All[I];
    StringRef Next = I + 1 < All.size() ? StringRef(All[I + 1]) : "";
    auto Value = [&] {
      Word.consume_front("=");
      return (Word.empty() ? Next : Word).str();
    };
    Result.IsForApple |= namesApple(Word, Next);
    if (Word == "-r" || Word == "--relocatable")
      Result.IsPartial = true;
    else if (Word == "-static" || Word == "-static-libstdc++" ||
             Word == "-stdlib=libc++")
      Result.HasOwnLibstdcxx = true;
    else if (Word == "-rpath-link" || Word.starts_with("-rpath-link="))
      continue;
    else if (Word.consume_front("-rpath") || Word.consume_front("--rpath"))
      Result.RunPaths.push_back(Value());
    else if (Word.consume_front("-L"))
      Result.Folders.push_back(absolutePath(Value()));
    else if (Word.consume_front("-l"))
      Result.Libraries.push_back(Value());
  }
  return Result;
}

Words fileNames(StringRef Library) {
  if (Library.consume_front(":"))
    return {Library.str()};
  std::string Stem = ("lib" + Library).str();
  return {Stem + ".so", Stem + ".a", Stem + ".dylib"};
}

std::string findIn(ArrayRef<std::string> Folders, StringRef Library) {
  for (const std::string &Folder : Folders)
    for (const std::string &Name : fileNames(Library))
      if (sys::fs::exists(Folder + "/" + Name))
        return realPath(Name, Folder);
  return "";
}

/// The real path of the file that -l would find, or "".
std::string findLibrary(const Subject &Build, const Link &Command,
                        StringRef Library, Machine &Here) {
  Words Folders = Command.Folders;
  std::string Inherited = sys::Process::GetEnv("LIBRARY_PATH").value_or("");
  for (StringRef Folder : split(Inherited, ':'))
    if (!Folder.empty())
      Folders.push_back(Folder.str());
  if (Build.isNvcc() && Build.Kit)
    Folders.push_back(Build.Kit->LibraryDir);
  if (std::string Path = findIn(Folders, Library); !Path.empty())
    return Path;
  if (Build.Host)
    for (const std::string &Name : fileNames(Library))
      if (std::string Path =
              Here.Ask.findLibrary(*Build.Host, Name, Build.Command);
          !Path.empty())
        return Path;
  // The linker has folders of its own, which are for this machine only.
  if (Command.IsForApple || !libraryChoices(Build.Command, false).empty())
    return "";
  return findIn(
      {"/usr/local/lib64", "/usr/local/lib", "/usr/lib64", "/usr/lib"},
      Library);
}

void judgePartialLink(const Link &Command, Diagnoses &Out) {
  if (Command.IsPartial && !Command.RunPaths.empty())
    Out.emplace_back(
        errorIf(Command.IsForApple), DoctorRule::PartialLinkRpath,
        "-rpath is given to a partial link (-r), which Apple's "
        "linker rejects (\"-rpath can only be used when creating a "
        "dynamic final linked image\")",
        "give -rpath to the final link only");
}

void judgeOpenMP(const Subject &Build, const Link &Command, Machine &Here,
                 Diagnoses &Out) {
  if (!is_contained(Command.Libraries, "gomp") ||
      !findLibrary(Build, Command, "gomp", Here).empty())
    return;
  std::string Remedy = "drop it and link with -fopenmp, which picks the "
                       "compiler's own runtime, or install gcc's libgomp";
  Words Flags;
  for (const HostCompiler &Gcc : Here.Compilers) {
    if (Gcc.IsClang || Command.IsForApple || !Flags.empty())
      continue;
    std::string Startup = Here.Ask.findLibrary(Gcc, "crtbegin.o");
    std::string Folder = sys::path::parent_path(Startup).str();
    if (!Startup.empty() && !findIn({Folder}, "gomp").empty()) {
      Flags = {"-L" + Folder};
      Remedy = "add " + shellText(Flags) + ", or " + Remedy;
    }
  }
  Out.emplace_back(Severity::Error, DoctorRule::MissingLibrary,
                   "the linker finds no library for -lgomp, gcc's OpenMP "
                   "runtime (\"cannot find -lgomp\")",
                   Remedy, Flags);
}

/// The folder that \p Missing stands for, if it is in a toolkit.
std::string intendedFolder(StringRef Missing) {
  bool IsStubs = Missing.consume_back("/stubs");
  StringRef Name = sys::path::filename(Missing);
  if (Name != "lib" && Name != "lib64")
    return "";
  std::string Root = sys::path::parent_path(Missing).str();
  std::string Folder = Root + (Name == "lib" ? "/lib64" : "/lib");
  if (findIn({Folder}, "cudart").empty() &&
      findIn({Folder}, "cudart_static").empty()) {
    std::optional<Toolkit> Kit = toolkitAt(Root);
    Folder = Kit ? Kit->LibraryDir : "";
  }
  return Folder.empty() || !IsStubs ? Folder : Folder + "/stubs";
}

void judgeFolders(const Subject &Build, const Link &Command, Machine &Here,
                  Diagnoses &Out) {
  for (const std::string &Folder : Command.Folders) {
    if (sys::fs::is_directory(Folder))
      continue;
    std::string Intended = intendedFolder(StringRef(Folder).rtrim('/'));
    if (Intended.empty()) {
      Out.emplace_back(Severity::Note, DoctorRule::LibraryFolder,
                       "the library folder " + Folder + " does not exist",
                       "correct or remove the -L");
      continue;
    }
    // A library found elsewhere instead would be another toolkit's.
    bool Breaks = any_of(Command.Libraries, [&](StringRef Library) {
      std::string Meant = findIn({Intended}, Library);
      return !Meant.empty() &&
             Meant != findLibrary(Build, Command, Library, Here);
    });
    Words Flags = {"-L" + Intended};
    Out.emplace_back(errorIf(Breaks), DoctorRule::LibraryFolder,
                     formatv("the toolkit has no folder {0} (\"cannot find "
                             "-lcudart\")",
                             Folder),
                     "use " + shellText(Flags), Flags);
  }
}

} // namespace

void judgeLink(const Subject &Build, ArrayRef<std::string> Arguments,
               Machine &Here, Diagnoses &Out) {
  Link Command =
      readLink(sys::path::filename(Build.Command.Program), Arguments);
  judgePartialLink(Command, Out);
  judgeOpenMP(Build, Command, Here, Out);
  judgeFolders(Build, Command, Here, Out);
  if (Build.Host && !Command.IsPartial && !Command.IsForApple &&
      !Command.HasOwnLibstdcxx)
    judgeLoadedLibrary(*Build.Host, Command.RunPaths, Severity::Error, Here,
                       Out);
}

} // namespace cuport

#include "Verify/CompilerInputs.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>
#include <sys/stat.h>

using namespace llvm;

namespace cuport {

using Mentions = CompilerInputs::Mentions;

Instant lastChangeOf(const std::string &Path) {
  struct stat Facts;
  if (stat(Path.c_str(), &Facts))
    return std::chrono::system_clock::now();
  // Some file systems round down, to as much as two seconds.
  return sys::toTimePoint(Facts.st_ctim.tv_sec +
                              (Facts.st_ctim.tv_nsec ? 0 : 2),
                          Facts.st_ctim.tv_nsec);
}

Words variablesToListHeaders(StringRef Folder) {
  // gcc takes what follows a space for the name of a make target.
  if (Folder.contains(' '))
    return {};
  return {("SUNPRO_DEPENDENCIES=" + Folder + "/gcc-headers").str(),
          "CC_PRINT_HEADERS=1",
          ("CC_PRINT_HEADERS_FILE=" + Folder + "/clang-headers").str()};
}

std::optional<Words> listedHeaders(const CompilerRun &Run) {
  std::optional<std::string> Rules =
      expectedToOptional(readFile(Run.Scratch + "/gcc-headers"));
  std::optional<std::string> Lines =
      expectedToOptional(readFile(Run.Scratch + "/clang-headers"));
  if (!Rules && !Lines)
    return std::nullopt;
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> InRules;
  cl::TokenizeGNUCommandLine(Rules.value_or(""), Saver, InRules);
  SmallVector<StringRef> Names(InRules.begin(), InRules.end());
  if (Lines)
    append_range(Names, split(*Lines, '\n'));

  std::set<std::string> Headers;
  for (StringRef Name : Names) {
    std::string Path = absolutePath(Name.trim('\n'), Run.Directory);
    if (Name.trim().empty() || Name.ends_with(":") ||
        isUnder(Path, Run.Scratch))
      continue;
    if (Headers.insert(Path).second && !sys::fs::exists(Path))
      return std::nullopt;
  }
  return Words(Headers.begin(), Headers.end());
}

static bool isInName(char Next) { return isAlnum(Next) || Next == '_'; }

/// Adds what stands in \p Text between quotes or angle brackets.
static void addNames(StringRef Text, bool IsIncluded, Mentions &Found) {
  for (size_t Open = Text.find_first_of("\"<"); Open != StringRef::npos;
       Open = Text.find_first_of("\"<", Open + 1)) {
    bool IsQuoted = Text[Open] == '"';
    size_t Close = Text.find(IsQuoted ? '"' : '>', Open + 1);
    StringRef Name = Text.slice(Open + 1, Close);
    bool IsCode = Name.find_first_of("<>;,(){}%*|") != StringRef::npos ||
                  (Name.contains(' ') && !Name.contains('.'));
    if (Close != StringRef::npos && !Name.empty() && (IsIncluded || !IsCode))
      Found.Names.push_back({Name.str(), IsQuoted, IsIncluded});
  }
}

/// Whether __has_include, or a macro named after it, gets a name that macros
/// put together. One that only hands on its parameter does not.
static bool asksForComputedName(StringRef Text, bool IsDefinition) {
  constexpr StringLiteral Question = "has_include";
  for (size_t At = Text.find_insensitive(Question); At != StringRef::npos;
       At = Text.find_insensitive(Question, At + 1)) {
    StringRef Operand = Text.drop_front(At).drop_while(isInName).ltrim();
    if (!Operand.consume_front("("))
      continue;
    Operand = Operand.ltrim();
    bool IsHandedOn =
        IsDefinition && (Operand.starts_with("...") ||
                         Operand.drop_while(isInName).ltrim().starts_with(")"));
    if (!IsHandedOn && !Operand.starts_with("<") && !Operand.starts_with("\""))
      return true;
  }
  return false;
}

/// What only looks like a directive, in a comment or a string, does no harm.
static Mentions scan(StringRef Text) {
  Mentions Found;
  Found.IsOpaque =
      any_of(ArrayRef<StringRef>{"__DATE__", "__TIME__", "__TIMESTAMP__",
                                 ".incbin", ".include \\\""},
             [&](StringRef Word) { return Text.contains(Word); });
  for (size_t Hash; (Hash = Text.find('#')) != StringRef::npos;) {
    Text = Text.drop_front(Hash + 1).ltrim(" \t");
    StringRef Keyword = Text.take_while(isInName);
    bool IsInclude =
        is_contained<StringRef>({"include", "include_next", "import"}, Keyword);
    Found.IsOpaque |= Keyword == "embed";
    if (!IsInclude &&
        !is_contained<StringRef>({"if", "elif", "define"}, Keyword))
      continue;
    Text = Text.drop_front(Keyword.size());
    std::string Operand;
    for (bool Continues = true; Continues;) {
      StringRef Line;
      std::tie(Line, Text) = Text.split('\n');
      Line = Line.rtrim();
      Continues = Line.consume_back("\\");
      Operand += Line;
    }
    addNames(Operand, IsInclude, Found);
    StringRef First = StringRef(Operand).ltrim().take_front();
    Found.HasComputedInclude |= IsInclude && First != "<" && First != "\"";
    Found.IsOpaque |= asksForComputedName(Operand, Keyword == "define");
  }
  return Found;
}

const Mentions &CompilerInputs::mentionsIn(const std::string &Path) {
  auto [Known, IsNew] = Scanned.try_emplace(Path);
  if (!IsNew)
    return Known->second;
  if (std::optional<std::string> Text = expectedToOptional(readFile(Path)))
    Known->second = scan(*Text);
  else
    Known->second.IsOpaque = true;
  return Known->second;
}

static Mentions mentionsInOptions(const Words &Options) {
  Mentions Found;
  for (auto [Index, Option] : enumerate(Options)) {
    addNames(Option, /*IsIncluded=*/false, Found);
    if (Index &&
        is_contained<StringRef>({"-include", "-imacros"}, Options[Index - 1]))
      Found.Names.push_back({Option, /*IsQuoted=*/true, /*IsIncluded=*/true});
  }
  return Found;
}

void CompilerInputs::lookUp(StringRef Folder, StringRef Name, bool IsIncluded,
                            std::string &Record, StringSet<> &Present) {
  std::string Path = (Name.starts_with("/") ? Name : Folder + "/" + Name).str();
  if (Disk.record(Probe::Existence, Path).front() == '0' ||
      !sys::fs::is_regular_file(Path))
    return;
  // gcc leaves the twin of a header with #pragma once off its list.
  Record += Disk.record(IsIncluded ? Probe::Content : Probe::Existence, Path);
  Present.insert(Path);
}

std::optional<CompilerInputs::State>
CompilerInputs::stateOf(const CompilerRun &Run, const CompilerSetup &Setup,
                        const Words &Headers) {
  std::lock_guard Lock(Guard);
  State Now;
  std::string Record;
  std::set<StringRef> Folders(Setup.Folders.begin(), Setup.Folders.end());
  // With whether each is included.
  std::map<std::string, bool> Names;
  auto Take = [&](const Mentions &Found, StringRef Beside) {
    for (const Mentions::Name &Each : Found.Names) {
      Names[Each.Text] |= Each.IsIncluded;
      if (Each.IsQuoted)
        lookUp(Beside, Each.Text, Each.IsIncluded, Record, Now.Present);
    }
  };
  Take(mentionsInOptions(Setup.Options), Run.Directory);

  Words Files = Headers;
  std::string Source = absolutePath(Run.Source, Run.Directory);
  if (!isUnder(Source, Run.Scratch))
    Files.push_back(Source);
  bool HasComputedInclude = false;
  for (const std::string &Path : Files) {
    const Mentions &Found = mentionsIn(Path);
    if (Found.IsOpaque)
      return std::nullopt;
    Record += Disk.record(Probe::Content, Path);
    Now.Present.insert(Path);
    Take(Found, sys::path::parent_path(Path));
    HasComputedInclude |= Found.HasComputedInclude;
    if (Found.HasComputedInclude)
      Folders.insert(sys::path::parent_path(Path));
  }
  // Only where a header was found tells the name that a macro gave it.
  if (HasComputedInclude)
    for (StringRef Folder : Setup.Folders)
      for (const std::string &Spelling : {Folder.str(), realPath(Folder)})
        for (const std::string &Path : Headers)
          if (isUnder(Path, Spelling))
            Names[relativePath(Path, Spelling)] = true;
  for (StringRef Folder : Folders)
    for (const auto &[Name, IsIncluded] : Names)
      lookUp(Folder, Name, IsIncluded, Record, Now.Present);

  // gcc reads a precompiled header in place of a source's first one.
  Folders.insert(sys::path::parent_path(Source));
  for (const Mentions::Name &Each : mentionsIn(Source).Names)
    for (StringRef Folder : Folders)
      if (Each.IsIncluded && sys::fs::exists(Folder + "/" + Each.Text + ".gch"))
        return std::nullopt;
  Now.Digest = digestOf(Record);
  return Now;
}

} // namespace cuport

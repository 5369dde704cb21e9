#include "Build/Gaps.h"

#include "Basic/Paths.h"
#include "Build/Script.h"
#include "Build/Text.h"
#include "Doctor/IncludeGraph.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {

static constexpr StringLiteral BuildFirst =
    "build the project once, and name its compile database with -p";

/// Whether a word of \p Statement is \p Path's name, a folder of it that is not
/// one of \p Script's own, or a pattern for it.
static bool leadsTo(StringRef Statement, StringRef Path, StringRef Script) {
  StringRef Below = Path.substr(sys::path::parent_path(Script).size());
  return isUnder(Path, sys::path::parent_path(Script)) &&
         any_of(matchesOf("[-A-Za-z0-9_+*./]+", Statement),
                [&](const Match &Word) {
                  std::string Pattern = replaceAll(
                      Regex::escape(Word[0].trim("./")), "\\*", ".*");
                  return !Pattern.empty() &&
                         mentions(Below, "/" + Pattern + "(/|$|\\.cu$)");
                });
}

/// The conditions of the blocks in which build files name the file at \p Path.
static std::string conditionsAround(const BuildTree &Tree, StringRef Path) {
  std::string All;
  for (const auto &[Name, Contents] : Tree.BuildFiles) {
    Script File(Name, Contents);
    Words Open;
    for (Span Statement : File.statements()) {
      StringRef Text = File.code(Statement).trim();
      if (mentions(Text, "^if(n?eq|n?def)?[ (]"))
        Open.push_back(Text.str());
      else if (!Open.empty() && mentions(Text, "^el(se)? ?if"))
        Open.back() = Text.str();
      else if (!Open.empty() && mentions(Text, "^(endif|fi)[[:>:]]"))
        Open.pop_back();
      else if (!Open.empty() && leadsTo(Text, Path, Name))
        All += join(Open, " ") + " ";
    }
  }
  return All;
}

/// How to have the file at \p Path compiled; with no path, any CUDA file.
static std::string switchAdvice(const BuildTree &Tree, StringRef Path = "") {
  std::string Conditions = Path.empty() ? "" : conditionsAround(Tree, Path);
  Words Switches;
  for (const BuildSwitch &Each : Tree.switchesOff())
    if (mentions(Each.Name, "(^|[_-])(cuda|gpu|nvcc)$") ||
        mentions(Conditions, "[[:<:]]" + Each.Name + "[[:>:]]"))
      Switches.push_back(Each.Argument);
  if (Switches.empty())
    return "give the command that does with --build CMD";
  std::string Example = Tree.Command + " " + Switches.front();
  for (StringRef Tool : {"cmake ", "meson setup "})
    if (StringRef Rest = Tree.Command; Rest.consume_front(Tool))
      Example = (Tool + Switches.front() + " " + Rest).str();
  return "turn on " + join(Switches, " or ") + ", as in --build '" + Example +
         "'";
}

static std::string failureOf(const Learner &Build, const Lesson &Learned) {
  return "`" + Build.summary() + "` " + Learned.Failure +
         "\ninstall what the build lacks, give its command and options with "
         "--build CMD, raise --timeout, or name a compile database with -p; "
         "programs that the build compiles are empty here, and generate "
         "nothing";
}

Error requireCuda(const Learner &Build, const Lesson &Learned) {
  for (const RawEntry &Raw : Learned.Compiles.Entries)
    if (auto Command =
            expectedToOptional(describe(Raw.Command, Raw.File, Raw.Directory));
        Command && Command->Source == Language::Cuda)
      return Error::success();
  if (!Learned.Failure.empty())
    return failure(failureOf(Build, Learned));
  return failure("`" + Build.summary() + "` compiles no CUDA file; " +
                 switchAdvice(Build.tree()));
}

static std::vector<Problem> filesLeftOut(const Learner &Build,
                                         const Lesson &Learned,
                                         const std::set<std::string> &Read) {
  const BuildTree &Tree = Build.tree();
  std::set<std::string> Unread;
  for (const std::string &Path : Tree.OwnFiles)
    // What stands beside CMake's modules is a probe.
    if (languageOfName(Path) == Language::Cuda && isUnder(Path, Tree.Folder) &&
        !StringRef(Path)
             .drop_front(Tree.Folder.size())
             .contains_insensitive("/cmake/"))
      Unread.insert(realPath(Path));
  for (const RawEntry &Raw : Learned.Compiles.Entries)
    Unread.erase(realPath(Raw.File));
  for (const std::string &Path : Read)
    Unread.erase(Path);
  if (Unread.empty())
    return {};
  return {
      {*Unread.begin(), 0,
       formatv("`{0}` does not compile this file{1}; {2}, or name the paths "
               "to check after --build CMD",
               Build.summary(),
               Unread.size() > 1
                   ? formatv(" and {0} more", Unread.size() - 1).str()
                   : "",
               switchAdvice(Tree, *Unread.begin()))}};
}

std::vector<Problem> gapsOf(const Learner &Build, const Lesson &Learned,
                            ArrayRef<Entry> Entries, bool IsWhole) {
  if (IsWhole && !Learned.Failure.empty())
    return {{"", 0, failureOf(Build, Learned)}};
  std::set<std::string> Read;
  IncludeGraph Includes;
  for (const Entry &File : Entries)
    if (File.Kit)
      Read.merge(
          Includes.scan(File.File, File.Command, File.Kit->headers()).Files);
  std::vector<Problem> Gaps;
  if (IsWhole)
    Gaps = filesLeftOut(Build, Learned, Read);
  for (const std::string &Path : Read)
    if (uint64_t Size = 0; isUnder(Path, Learned.Folder) &&
                           !sys::fs::file_size(Path, Size) && Size == 0)
      Gaps.push_back(
          {"", 0,
           formatv("the generated header '{0}' is empty, as no "
                   "program is really compiled to learn a build; {1}",
                   sys::path::filename(Path), BuildFirst)});
  return Gaps;
}

std::optional<std::string> explainGenerated(const BuildTree &Tree,
                                            StringRef Header) {
  StringRef Name = sys::path::filename(Header);
  if (any_of(Tree.Files, [&](StringRef Path) {
        return Path.ends_with("/" + Header.str());
      }))
    return std::nullopt;
  for (const auto &[Path, Contents] : Tree.BuildFiles) {
    Script File(Path, Contents);
    for (const Match &Named :
         matchesOf("(^|[^-A-Za-z0-9_.])" + Regex::escape(Name) + "[[:>:]]",
                   File.code())) {
      Span Where = File.spanOf(Named[0]);
      StringRef Text = File.code(File.statementsAround(Where));
      if (mentions(Text, "configure_file|output|byproducts|generate|outs *=|"
                         "(>|-o) *[^ ]*" +
                             Regex::escape(Name) + "|" + Regex::escape(Name) +
                             "[^=]*:([^=]|$)"))
        return formatv("'{0}' is missing, and is generated at {1}:{2}; {3}",
                       Header, displayPath(Path),
                       File.code().take_front(Where.End).count('\n') + 1,
                       BuildFirst);
    }
  }
  return std::nullopt;
}

} // namespace cuport

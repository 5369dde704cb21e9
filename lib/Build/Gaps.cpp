#include "Build/Gaps.h"

#include "Basic/Paths.h"
#include "Doctor/IncludeGraph.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

static std::string switchAdvice(const BuildTree &Tree) {
  Words Switches = Tree.cudaSwitches();
  if (Switches.empty())
    return "give the command that does with --build CMD";
  StringRef First = Switches.front();
  std::string Example =
      !First.starts_with("-D") ? "make " + First.str()
      : First.ends_with("=ON")
          ? "cmake -B build " + First.str() + " && cmake --build build"
          : "meson setup build " + First.str() + "=... && ninja -C build";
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

std::vector<Problem> gapsOf(const Learner &Build, const Lesson &Learned,
                            ArrayRef<Entry> Entries) {
  if (!Learned.Failure.empty())
    return {{"", 0, failureOf(Build, Learned)}};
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
  IncludeGraph Includes;
  for (const Entry &File : Entries)
    if (!Unread.empty() && File.Kit)
      for (const std::string &Path :
           Includes.scan(File.File, File.Command, File.Kit->headers()).Files)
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
               switchAdvice(Tree))}};
}

} // namespace cuport

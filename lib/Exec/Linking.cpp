#include "Exec/Linking.h"

#include "Exec/ClangOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

static bool isForSourcesOnly(const Argument &Option) {
  if (!Option.Nvcc)
    return false;
  StringRef Name = Option.Nvcc->Long;
  return Option.Role == Purpose::Language ||
         Option.Role == Purpose::Preprocessor || Name.contains("dependenc");
}

/// clang's objects hold machine code where nvcc's would hold LTO IR.
static bool isLinkTimeOptimization(const Argument &Option) {
  return Option.Nvcc && is_contained({"dlink-time-opt", "lto", "gen-opt-lto"},
                                     Option.Nvcc->Long);
}

Words linkCommand(const Substitute &Self, const Request &Asked,
                  const std::map<std::string, std::string> &Objects) {
  const Toolkit &Kit = Self.Chain.Kit;
  Words Command = {Kit.Nvcc};
  // It must come before libgomp, as it stands in for that too.
  if (!Self.OpenMPLibrary.empty() && Asked.Goal == Phase::Link &&
      !Asked.has({"lib", "device-link"}) &&
      (hasHostFlag(Asked, "-fopenmp") || hasHostFlag(Asked, "-lgomp"))) {
    std::string Folder = sys::path::parent_path(Self.OpenMPLibrary).str();
    append_range(Command,
                 Words{"-Xlinker=-rpath," + Folder, "-L" + Folder, "-lomp"});
  }
  for (const Argument &Option : Asked.Command.Arguments) {
    const std::string &First = Option.Spelling.front();
    if (Option.Role == Purpose::Input &&
        Asked.languageOf(First) != Language::Other) {
      if (auto Object = Objects.find(First); Object != Objects.end())
        Command.push_back(Object->second);
    } else if (Option.Role == Purpose::Architecture) {
      for (StringRef Word : Option.Spelling)
        Command.push_back(join(split(Word, "lto_"), "sm_"));
    } else if (!isForSourcesOnly(Option) && !isLinkTimeOptimization(Option)) {
      append_range(Command, Option.Spelling);
    }
  }
  // conda's nvcc does not know where these are.
  Command.push_back("-I" + Kit.headers());
  if (!Kit.LibraryDir.empty())
    Command.push_back("-L" + Kit.LibraryDir);
  return Command;
}

} // namespace cuport

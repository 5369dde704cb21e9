#include "Exec/Linking.h"

#include "Command/Translate.h"
#include "Exec/ClangOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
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
  append_range(Command, linkFlagsOf(Kit));
  return Command;
}

Words linkFlagsOf(const Toolkit &Kit) {
  Words Flags;
  // Naming it would put it before the C++ library, and break #include_next.
  if (Kit.headers() != "/usr/include")
    Flags = preprocessorFlags({"-I", Kit.headers()}, OptionStyle::Nvcc);
  if (!Kit.LibraryDir.empty())
    Flags.push_back("-L" + Kit.LibraryDir);
  if (sys::fs::is_directory(Kit.LibraryDir + "/stubs"))
    Flags.push_back("-L" + Kit.LibraryDir + "/stubs");
  return Flags;
}

} // namespace cuport

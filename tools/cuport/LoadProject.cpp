#include "LoadProject.h"

#include "Options.h"
#include "OwnBuild.h"
#include "Shard.h"

#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuport {

Expected<Project> loadProjectFromOptions(std::vector<Finding> *OfCommands,
                                         std::vector<std::string> Unsaved) {
  OwnBuild Build;
  Expected<Project> Loaded = Build.load(std::move(Unsaved));
  if (!Loaded)
    return Loaded;
  // The server shows each warning once.
  if (!options::Lsp)
    for (const std::string &Warning : Loaded->Warnings)
      WithColor::warning(errs(), "cuport") << Warning << '\n';
  if (Error Fault = selectShard(*Loaded))
    return Fault;
  if (options::Compdb)
    return Loaded;
  Expected<std::vector<Finding>> Found =
      Build.review(*Loaded, OfCommands != nullptr);
  if (!Found)
    return Found.takeError();
  if (OfCommands)
    *OfCommands = std::move(*Found);
  return Loaded;
}

} // namespace cuport

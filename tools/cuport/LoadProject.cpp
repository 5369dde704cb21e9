#include "LoadProject.h"

#include "Options.h"
#include "Shard.h"

#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuport {

Expected<Project> loadProjectFromOptions() {
  Expected<Project> Loaded =
      loadProject({options::BuildDir, options::Operands, options::Trailing,
                   options::Toolkits});
  if (!Loaded)
    return Loaded;
  for (const std::string &Warning : Loaded->Warnings)
    WithColor::warning(errs(), "cuport") << Warning << '\n';
  if (Error Fault = selectShard(*Loaded))
    return Fault;
  return Loaded;
}

} // namespace cuport

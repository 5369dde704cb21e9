#include "LoadProject.h"

#include "Options.h"

#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuport {

Expected<Project> loadProjectFromOptions() {
  Expected<Project> Loaded =
      loadProject({options::BuildDir, options::Operands, options::Trailing,
                   options::Toolkits});
  if (Loaded)
    for (const std::string &Warning : Loaded->Warnings)
      WithColor::warning(errs(), "cuport") << Warning << '\n';
  return Loaded;
}

} // namespace cuport

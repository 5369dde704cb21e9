#include "Installation.h"

#include "Basic/Files.h"
#include "Basic/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

std::string programPath() { return sys::fs::getMainExecutable("", nullptr); }

static std::string inPrefix(const Twine &Path) {
  std::string Program = programPath();
  return realPath(("../" + Path).str(), sys::path::parent_path(Program));
}

StringRef version() { return CUPORT_VERSION; }

std::string pluginPath() { return inPrefix("lib/libcuport-tidy.so"); }

Expected<std::string> readPage(StringRef Check) {
  Check.consume_front("cuport-");
  return readFile(inPrefix("share/cuport/checks/" + Check + ".md"));
}

} // namespace cuport

#include "Installation.h"

#include "Basic/Files.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuport {

StringRef version() { return CUPORT_VERSION; }

std::string pluginPath() {
  std::string Path = inPrefix("lib/libcuport-tidy.so");
  return sys::fs::exists(Path) ? Path : "not installed";
}

Expected<std::string> readPage(StringRef Check) {
  Check.consume_front("cuport-");
  return readFile(inPrefix("share/cuport/checks/" + Check + ".md"));
}

} // namespace cuport

#include "Basic/Prefix.h"

#include "Basic/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

std::string programPath() { return sys::fs::getMainExecutable("", nullptr); }

std::string inPrefix(const Twine &Path) {
  std::string Program = programPath();
  return realPath(("../" + Path).str(), sys::path::parent_path(Program));
}

} // namespace cuport

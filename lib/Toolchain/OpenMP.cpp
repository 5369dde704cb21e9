#include "Toolchain/OpenMP.h"

#include "Basic/Files.h"
#include "Basic/Process.h"
#include "Toolchain/OwnClang.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

bool ownClangHasOpenMP() {
  static const bool Found =
      sys::fs::exists(ownResourceFolder() + "/include/omp.h");
  return Found;
}

static std::string linkGccHeader() {
  std::string Gcc = findProgram("gcc");
  SmallString<128> Folder;
  if (Gcc.empty() || !sys::path::cache_directory(Folder))
    return "";
  ProgramOutput Answer = outputOf({Gcc, "-print-file-name=include/omp.h"});
  StringRef Header = StringRef(Answer.Text).trim();
  if (!sys::path::is_absolute(Header))
    return "";
  sys::path::append(Folder, "cuport-toolkits",
                    "openmp-" + utohexstr(hashOf(Header)));
  // Another run may have made both already.
  std::ignore = sys::fs::create_directories(Folder);
  std::ignore = sys::fs::create_link(Header, Folder + "/omp.h");
  return sys::fs::exists(Folder + "/omp.h") ? std::string(Folder) : "";
}

const std::string &folderWithGccOpenMP() {
  static const std::string Folder = linkGccHeader();
  return Folder;
}

} // namespace cuport

#include "Toolchain/OwnClang.h"

#include "Basic/Paths.h"
#include "Basic/Prefix.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Triple.h"

#include <mutex>

using namespace llvm;

namespace cuport {

using Flags = std::vector<std::string>;

static const std::string &bundledFolder() {
  static const std::string Folder = inPrefix("share/cuport/clang");
  return Folder;
}

bool ownClangIsBundled() {
  static const bool Found = sys::fs::exists(bundledFolder() + "/include");
  return Found;
}

const std::string &ownResourceFolder() {
  static const std::string Installed =
      CUPORT_LLVM_BIN "/../lib/clang/" + std::to_string(LLVM_VERSION_MAJOR);
  return ownClangIsBundled() ? bundledFolder() : Installed;
}

std::string ownClangName(bool IsC, const std::optional<HostCompiler> &Host) {
  std::string Folder = CUPORT_LLVM_BIN;
  // No libc++ is bundled.
  if (ownClangIsBundled() && Host && Host->IsClang)
    Folder = sys::path::parent_path(realPath(Host->Path)).str();
  return Folder + (IsC ? "/clang" : "/clang++");
}

/// The path that \p Compiler prints for \p Option, or "".
static std::string askForPath(const std::string &Compiler, const char *Option) {
  ProgramOutput Answer = outputOf({Compiler, Option});
  StringRef Path = StringRef(Answer.Text).trim();
  return Answer.Passed && sys::path::is_absolute(Path) && sys::fs::exists(Path)
             ? realPath(Path)
             : "";
}

// Left to itself, clang takes the newest GCC in /usr, even one without C++
// headers, and none from a conda environment or a cluster's module.
static Flags askForLibraries(const HostCompiler &Compiler) {
  std::string Start = askForPath(Compiler.Path, "-print-file-name=crtbegin.o");
  // It lies in lib/gcc/TRIPLE/VERSION.
  StringRef Folder = sys::path::parent_path(Start);
  Triple Target(sys::path::filename(sys::path::parent_path(Folder)));
  if (Target.getArch() != Triple(LLVM_DEFAULT_TARGET_TRIPLE).getArch() ||
      askForPath(Compiler.Path, "-print-file-name=libstdc++.so").empty())
    return {};
  Flags Found = {"--gcc-install-dir=" + Folder.str()};
  std::string Root =
      Compiler.IsClang ? "" : askForPath(Compiler.Path, "-print-sysroot");
  // conda-forge's clang would obey the variable, and mix two systems' headers.
  if (!Root.empty() || std::getenv("CONDA_BUILD_SYSROOT"))
    Found.push_back("--sysroot=" + Root);
  return Found;
}

static Flags askDefaultCompiler() {
  // A conda environment may have its compiler under the long name only.
  StringRef Processor = StringRef(LLVM_DEFAULT_TARGET_TRIPLE).split('-').first;
  for (const std::string &Name :
       Flags{"g++", Processor.str() + "-conda-linux-gnu-g++"})
    if (std::string Path = findProgram(Name); !Path.empty())
      if (Flags Found = askForLibraries({Path}); !Found.empty())
        return Found;
  return {};
}

Flags standardLibraryFlags(const std::optional<HostCompiler> &Host) {
  static std::mutex Lock;
  static StringMap<Flags> Known;
  std::scoped_lock Held(Lock);
  auto [Entry, IsNew] = Known.try_emplace(Host ? Host->Path : "");
  Flags &Found = Entry->second;
  if (IsNew && Host)
    Found = askForLibraries(*Host);
  if (IsNew && Found.empty())
    Found = askDefaultCompiler();
  return Found;
}

} // namespace cuport

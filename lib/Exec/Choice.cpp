#include "Exec/Choice.h"

#include "Basic/Files.h"
#include "Toolchain/Depot.h"
#include "Verify/Selection.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace cuport {

static Expected<std::string> cachePath(const Twine &Name, StringRef Key) {
  SmallString<128> Folder;
  if (!sys::path::cache_directory(Folder))
    return failure("there is no cache folder; set XDG_CACHE_HOME");
  sys::path::append(Folder, "cuport-exec");
  if (std::error_code Code = sys::fs::create_directories(Folder))
    return createFileError(Folder, Code);
  return (Folder + "/" + Name + "-" + utohexstr(hashOf(Key), true)).str();
}

std::string stampOf(const Words &Paths) {
  std::string Facts;
  for (const std::string &Path : Paths) {
    sys::fs::file_status Status;
    if (!sys::fs::status(Path, Status))
      Facts +=
          Path + utostr(Status.getUniqueID().getFile()) + " " +
          itostr(Status.getLastModificationTime().time_since_epoch().count());
  }
  return utohexstr(hashOf(Facts), /*LowerCase=*/true);
}

Expected<Substitute> chooseSubstitute(StringRef Name,
                                      const Words &NamedToolkits,
                                      StringRef Program) {
  Expected<Targets> Named = Targets::parse(Name);
  if (!Named)
    return Named.takeError();
  if (Named->list().size() != 1)
    return failure("name one toolchain to build with, not '" + Name + "'");
  Expected<std::vector<Toolkit>> Kits = findToolkits(NamedToolkits);
  if (!Kits)
    return Kits.takeError();
  erase_if(*Kits, [&](const Toolkit &Kit) {
    return sys::fs::equivalent(Kit.Nvcc, Program);
  });
  Expected<Selection> Matches =
      selectNamed(*Named, pairUp(*Kits, findHostCompilers()));
  if (!Matches)
    return Matches.takeError();
  auto Rank = [&](const InstalledToolchain &Chain) {
    auto Kit = find_if(*Kits, [&](const Toolkit &Each) {
      return Each.headers() == Chain.Kit.headers();
    });
    return std::tuple(Kit, Chain.Id.Compiler, Chain.Host.IsClang,
                      -int(Chain.Id.Clang));
  };
  return Substitute::of(*min_element(Matches->Toolchains,
                                     [&](const auto &Left, const auto &Right) {
                                       return Rank(Left) < Rank(Right);
                                     }));
}

Expected<Substitute> rememberedSubstitute(StringRef Name, StringRef Program) {
  Words Places = {Program.str(), "/usr/lib", "/usr/local", "/opt",
                  depotFolder()};
  for (StringRef Variable :
       {"CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX", "VIRTUAL_ENV", "PATH"}) {
    std::string Value = sys::Process::GetEnv(Variable).value_or("");
    for (StringRef Folder : split(Value, ':'))
      Places.push_back(Folder.str());
  }
  std::optional<std::string> File = expectedToOptional(
      cachePath("choice", Name.str() + " " + quoteShellWords(Places)));
  std::string Stamp = stampOf(Places) + " ";
  std::string Kept =
      File ? expectedToOptional(readFile(*File)).value_or("") : "";
  if (StringRef Text = Kept; Text.consume_front(Stamp))
    if (std::optional<Substitute> Known = Substitute::parse(Text);
        Known && sys::fs::exists(Known->Chain.Kit.Nvcc) &&
        sys::fs::exists(Known->Chain.Host.Path))
      return *Known;

  Expected<Substitute> Chosen = chooseSubstitute(Name, {}, Program);
  if (Chosen && File)
    consumeError(writeFile(*File, Stamp + Chosen->text()));
  return Chosen;
}

Expected<ToolkitFacade> lastingFacade(const Substitute &Chosen,
                                      StringRef Program) {
  Expected<std::string> Folder =
      cachePath(Chosen.Chain.Id.name(), Program.str() + Chosen.text());
  if (!Folder)
    return Folder.takeError();
  return ToolkitFacade{*Folder};
}

} // namespace cuport

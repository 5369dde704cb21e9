#include "Toolchain/Depot.h"

#include "Basic/Error.h"
#include "Basic/Files.h"
#include "Basic/Folders.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <fcntl.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace cuport {
namespace {

using Kind = DepotPart::Kind;

constexpr std::pair<Kind, StringLiteral> KindNames[] = {{Kind::Nvcc, "nvcc"},
                                                        {Kind::Headers, "cuda"},
                                                        {Kind::Clang, "clang"},
                                                        {Kind::Gcc, "gcc"}};
constexpr StringLiteral Finished = "finished\n", Libraries = "libraries\n";

std::string markOf(const DepotPart &Part) {
  return Part.folder() + "/cuport-toolchain";
}

sys::fs::file_type ownType(const Twine &Path) {
  return sys::fs::get_file_type(Path, /*Follow=*/false);
}

/// The parts that cuport made, and either finished or did not.
std::vector<DepotPart> markedParts(bool AreFinished) {
  std::vector<DepotPart> Parts;
  for (const std::string &Folder : children(depotFolder())) {
    std::optional<DepotPart> Part =
        DepotPart::named(sys::path::filename(Folder));
    if (!Part || ownType(Folder) != sys::fs::file_type::directory_file ||
        ownType(markOf(*Part)) != sys::fs::file_type::regular_file)
      continue;
    std::optional<std::string> Mark =
        expectedToOptional(readFile(markOf(*Part)));
    if (!Mark || StringRef(*Mark).starts_with(Finished) != AreFinished)
      continue;
    Part->HasLibraries = StringRef(*Mark).ends_with(Libraries);
    Parts.push_back(*Part);
  }
  return Parts;
}

/// The mark goes last, so that what an interruption leaves is still cuport's.
Error erasePart(const DepotPart &Part) {
  std::vector<std::string> Paths = children(Part.folder());
  erase(Paths, markOf(Part));
  if (sys::fs::exists(markOf(Part)))
    Paths.push_back(markOf(Part));
  Paths.push_back(Part.folder());
  for (const std::string &Path : Paths)
    if (std::error_code Code =
            ownType(Path) == sys::fs::file_type::directory_file
                ? sys::fs::remove_directories(Path, /*IgnoreErrors=*/false)
                : sys::fs::remove(Path))
      return createFileError(Path, Code);
  return Error::success();
}

} // namespace

std::string DepotPart::name() const {
  return KindNames[static_cast<int>(What)].second.str() + Version.getAsString();
}

std::optional<DepotPart> DepotPart::named(StringRef Name) {
  for (auto [What, Word] : KindNames) {
    DepotPart Part{What, {}};
    if (Name.starts_with(Word) &&
        !Part.Version.tryParse(Name.drop_front(Word.size())) &&
        Part.name() == Name)
      return Part;
  }
  return std::nullopt;
}

std::string DepotPart::folder() const { return depotFolder() + "/" + name(); }

std::string depotFolder() {
  if (std::string Own = environment("CUPORT_TOOLCHAIN_DIR"); !Own.empty())
    return realPath(Own);
  SmallString<128> Folder(environment("XDG_DATA_HOME"));
  if (!sys::path::is_absolute(Folder)) {
    if (!sys::path::home_directory(Folder))
      return "";
    Folder += "/.local/share";
  }
  return realPath((Folder + "/cuport/toolchains").str());
}

std::vector<DepotPart> depotParts() {
  return markedParts(/*AreFinished=*/true);
}

Expected<DepotLock> DepotLock::acquire() {
  std::string Folder = depotFolder(), Path = Folder + "/.lock";
  if (Folder.empty())
    return failure("there is no home folder; set CUPORT_TOOLCHAIN_DIR");
  if (std::error_code Code = sys::fs::create_directories(Folder))
    return createFileError(Folder, Code);
  // Unlike LLVM's locks, this one passes to the installer, which may outlive a
  // killed cuport.
  DepotLock Lock(open(Path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW, 0666));
  if (Lock.File < 0)
    return failure(Path + ": " + sys::StrError());
  for (bool HasSaid = false; flock(Lock.File, LOCK_EX | LOCK_NB);) {
    if (errno != EWOULDBLOCK)
      return failure("cannot lock " + Path + ": " + sys::StrError());
    if (interrupted())
      return failure("interrupted");
    if (!std::exchange(HasSaid, true))
      errs() << "cuport: waiting for another change to " << Folder << '\n';
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  for (const DepotPart &Part : markedParts(/*AreFinished=*/false))
    if (Error Failed = erasePart(Part))
      return Failed;
  return Lock;
}

DepotLock::~DepotLock() {
  if (File < 0)
    return;
  // Something that the installer started may still have the file open.
  flock(File, LOCK_UN);
  close(File);
}

Error DepotLock::add(const DepotPart &Part, function_ref<Error()> Fill) const {
  std::string Folder = Part.folder();
  // An empty folder is what a kill before the mark leaves.
  rmdir(Folder.c_str());
  if (std::error_code Code =
          sys::fs::create_directory(Folder, /*IgnoreExisting=*/false))
    return Code == std::errc::file_exists
               ? failure(Folder + " is in the way, and cuport did not make it")
               : createFileError(Folder, Code);
  Error Failed = writeFile(markOf(Part), "");
  if (!Failed)
    Failed = Fill();
  if (!Failed)
    Failed =
        writeFile(markOf(Part),
                  Finished.str() + (Part.HasLibraries ? Libraries.str() : ""));
  return Failed ? joinErrors(std::move(Failed), erasePart(Part))
                : Error::success();
}

Error DepotLock::remove(const DepotPart &Part) const {
  if (Error Failed = writeFile(markOf(Part), ""))
    return Failed;
  return erasePart(Part);
}

} // namespace cuport

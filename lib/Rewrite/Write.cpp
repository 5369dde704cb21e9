#include "Rewrite/Write.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <csignal>
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace cuport {

/// Every name that the file has under \p Root, \p Path among them.
static std::vector<std::string>
namesOf(StringRef Path, const fs::file_status &File, StringRef Root) {
  if (File.getLinkCount() == 1)
    return {Path.str()};
  std::vector<std::string> Names;
  std::error_code Failure;
  for (fs::recursive_directory_iterator Next(Root, Failure, false), End;
       Next != End; Next.increment(Failure)) {
    fs::file_status Other;
    if (!fs::status(Next->path(), Other, false) && fs::equivalent(File, Other))
      Names.push_back(Next->path());
  }
  return Names;
}

Error checkWritable(StringRef Path, StringRef Root) {
  if (!isUnder(realPath(Path), Root))
    return failure("it lies outside the root, " + Root + "; see --root");
  fs::file_status File;
  if (std::error_code Failure = fs::status(Path, File))
    return failure(Failure.message());
  // The mode states an intent, even for a user whom it does not bind.
  if (!(File.permissions() & fs::all_write) || !fs::can_write(Path))
    return failure("it is read-only; make it writable");
  if (namesOf(Path, File, Root).size() < File.getLinkCount())
    return failure("it has a hard link outside the root; replace it by a copy");
  return Error::success();
}

/// createUniqueFile would take a % in the folder's name for a placeholder.
static std::string temporaryBeside(StringRef Path) {
  return sys::path::parent_path(Path).str() + "/.cuport-" +
         utohexstr(sys::Process::GetRandomNumber(), true);
}

namespace {
/// New files that wait beside the ones that they will replace.
class Staging {
public:
  ~Staging() {
    for (const auto &[Temporary, Name] : Renames)
      std::ignore = fs::remove(Temporary);
  }

  Error add(const FileChange &File, StringRef Root);
  Error commit();

private:
  std::vector<std::pair<std::string, std::string>> Renames;
  std::map<fs::UniqueID, StringRef> Texts;
};
} // namespace

Error Staging::add(const FileChange &File, StringRef Root) {
  Expected<std::string> Now = readFile(File.Path);
  if (!Now)
    return Now.takeError();
  // It may have been written already, under another of its names.
  if (*Now == File.After)
    return Error::success();
  if (*Now != File.Before)
    return failure(ChangedSinceRead);
  if (Error Fault = checkWritable(File.Path, Root))
    return Fault;

  fs::file_status Old;
  std::error_code Failure = fs::status(File.Path, Old);
  auto [Staged, IsNew] = Texts.try_emplace(Old.getUniqueID(), File.After);
  if (!IsNew)
    return Staged->second == File.After
               ? Error::success()
               : failure("its hard links call for different edits");
  int Descriptor = -1;
  std::string Temporary = temporaryBeside(File.Path);
  if (!Failure)
    Failure = fs::openFileForWrite(Temporary, Descriptor, fs::CD_CreateNew,
                                   fs::OF_None, fs::owner_read);
  if (Failure)
    return errorCodeToError(Failure);
  Renames.emplace_back(Temporary, File.Path);

  raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Out << File.After;
  Out.flush();
  // Only the superuser may give a file away, so this may fail.
  std::ignore =
      fs::changeFileOwnership(Descriptor, Old.getUser(), Old.getGroup());
  Failure = fs::setPermissions(Descriptor, Old.permissions());
  if (fsync(Descriptor) != 0)
    Failure = errnoAsErrorCode();
  Out.close();
  Failure = Out.has_error() ? Out.error() : Failure;
  Out.clear_error();

  for (const std::string &Name : namesOf(File.Path, Old, Root))
    if (!Failure && Name != File.Path) {
      std::string Link = temporaryBeside(Name);
      Failure = fs::create_hard_link(Temporary, Link);
      if (!Failure)
        Renames.emplace_back(Link, Name);
    }
  return errorCodeToError(Failure);
}

Error Staging::commit() {
  for (; !Renames.empty(); Renames.pop_back())
    if (std::error_code Failure =
            fs::rename(Renames.back().first, Renames.back().second))
      return createFileError(Renames.back().second, Failure);
  return Error::success();
}

Error writeTogether(ArrayRef<FileChange> Files, StringRef Root) {
  // An interrupt waits until the files agree and no temporary is left.
  sigset_t All, Before;
  sigfillset(&All);
  sigprocmask(SIG_BLOCK, &All, &Before);
  Error Result = [&]() -> Error {
    Staging Staged;
    for (const FileChange &File : Files)
      if (Error Fault = Staged.add(File, Root))
        return failure("cannot write " + displayPath(File.Path) + ": " +
                       toString(std::move(Fault)));
    return Staged.commit();
  }();
  sigprocmask(SIG_SETMASK, &Before, nullptr);
  return Result;
}

} // namespace cuport

#include "Basic/Probes.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

// A record is a list of "<answer in hex> <question><path>\0".
static std::string recordOf(uint64_t Answer, StringRef QuestionAndPath) {
  return utohexstr(Answer) + ' ' + QuestionAndPath.str() + '\0';
}

/// Findings name real paths, so a link that moves is a change.
static uint64_t contentAnswer(StringRef Real, StringRef Text) {
  return hashOf(Real) ^ hashOf(Text);
}

static uint64_t identityAnswer(const vfs::Status &Facts) {
  const uint64_t Parts[] = {Facts.getUniqueID().getDevice(),
                            Facts.getUniqueID().getFile(),
                            Facts.isRegularFile() ? Facts.getSize() : 0};
  return hashOf({reinterpret_cast<const char *>(Parts), sizeof Parts});
}

/// A text that has no file yet exists all the same, and so do its folders.
static ErrorOr<vfs::Status> statusWith(const Overlay &Texts,
                                       const Twine &Path) {
  ErrorOr<vfs::Status> Facts = vfs::getRealFileSystem()->status(Path);
  std::string Name = Path.str();
  // The search for headers misses often, and a real path is slow to find.
  auto HasName = [&](StringRef Key) {
    return Facts || Key.contains(sys::path::filename(Name));
  };
  if (none_of(Texts.keys(), HasName))
    return Facts;
  std::string Real = realPath(Name);
  auto Text = Texts.find(Real);
  bool IsFile = Text != Texts.end();
  if (Facts)
    return IsFile ? vfs::Status::copyWithNewSize(*Facts, Text->second.size())
                  : *Facts;
  if (none_of(Texts.keys(), [&](StringRef Key) { return isUnder(Key, Real); }))
    return Facts;
  return vfs::Status(Name, {~uint64_t(0), hashOf(Real)}, {}, 0, 0,
                     IsFile ? Text->second.size() : 0,
                     IsFile ? sys::fs::file_type::regular_file
                            : sys::fs::file_type::directory_file,
                     sys::fs::all_all);
}

static uint64_t listingAnswer(const Twine &Path) {
  uint64_t Sum = 0;
  std::error_code Failure;
  for (sys::fs::directory_iterator Next(Path, Failure), End;
       !Failure && Next != End; Next.increment(Failure))
    Sum += hashOf(sys::path::filename(Next->path()));
  return Sum;
}

namespace {
/// A file that has been read, not mapped, so that it cannot change unnoticed.
struct LoadedFile : vfs::File {
  ErrorOr<vfs::Status> status() override { return Facts; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                   bool) override {
    return std::move(Text);
  }
  std::error_code close() override { return {}; }

  vfs::Status Facts;
  std::unique_ptr<MemoryBuffer> Text;
};
} // namespace

ProbedFileSystem::ProbedFileSystem(const Overlay &Texts)
    : ProxyFileSystem(vfs::getRealFileSystem()), Texts(Texts),
      Folder(realPath(".")) {}

void ProbedFileSystem::record(Probe Question, const Twine &Path,
                              uint64_t Answer) {
  HasRelativePath |= sys::path::is_relative(Path);
  Record += recordOf(Answer, char(Question) + absolutePath(Path.str(), Folder));
}

void ProbedFileSystem::recordIdentity(const Twine &Path,
                                      const vfs::Status &Facts) {
  Identities +=
      recordOf(identityAnswer(Facts),
               char(Probe::Identity) + absolutePath(Path.str(), Folder));
}

std::error_code
ProbedFileSystem::setCurrentWorkingDirectory(const Twine &Path) {
  std::error_code Failure = ProxyFileSystem::setCurrentWorkingDirectory(Path);
  Folder = realPath(".");
  return Failure;
}

ErrorOr<vfs::Status> ProbedFileSystem::status(const Twine &Path) {
  ErrorOr<vfs::Status> Facts = statusWith(Texts, Path);
  record(Probe::Existence, Path, static_cast<bool>(Facts));
  if (Facts)
    recordIdentity(Path, *Facts);
  return Facts;
}

bool ProbedFileSystem::exists(const Twine &Path) {
  return static_cast<bool>(status(Path));
}

ErrorOr<std::unique_ptr<vfs::File>>
ProbedFileSystem::openFileForRead(const Twine &Path) {
  ErrorOr<vfs::Status> Facts = statusWith(Texts, Path);
  if (!Facts || !Facts->isRegularFile()) {
    record(Probe::Existence, Path, static_cast<bool>(Facts));
    return ProxyFileSystem::openFileForRead(Path);
  }
  std::string Real = realPath(Path.str());
  auto Loaded = std::make_unique<LoadedFile>();
  if (auto Text = Texts.find(Real); Text != Texts.end()) {
    Loaded->Text = MemoryBuffer::getMemBufferCopy(Text->second, Path);
  } else if (auto Buffer = MemoryBuffer::getFile(
                 Path, /*IsText=*/false, /*RequiresNullTerminator=*/true,
                 /*IsVolatile=*/true)) {
    Loaded->Text = std::move(*Buffer);
  } else {
    record(Probe::Content, Path, 0);
    return Buffer.getError();
  }
  Loaded->Facts =
      vfs::Status::copyWithNewSize(*Facts, Loaded->Text->getBufferSize());
  record(Probe::Content, Path, contentAnswer(Real, Loaded->Text->getBuffer()));
  recordIdentity(Path, Loaded->Facts);
  return Loaded;
}

vfs::directory_iterator ProbedFileSystem::dir_begin(const Twine &Path,
                                                    std::error_code &Failure) {
  record(Probe::Listing, Path, listingAnswer(Path));
  return ProxyFileSystem::dir_begin(Path, Failure);
}

uint64_t ProbeValidator::answer(Probe Question, StringRef Path) const {
  if (Question == Probe::Existence)
    return static_cast<bool>(statusWith(Texts, Path));
  if (Question == Probe::Identity) {
    ErrorOr<vfs::Status> Facts = statusWith(Texts, Path);
    return Facts ? identityAnswer(*Facts) : 0;
  }
  if (Question == Probe::Listing)
    return listingAnswer(Path);
  std::string Real = realPath(Path);
  if (auto Text = Texts.find(Real); Text != Texts.end())
    return contentAnswer(Real, Text->second);
  auto Buffer = MemoryBuffer::getFile(Real);
  return Buffer ? contentAnswer(Real, (*Buffer)->getBuffer()) : 0;
}

uint64_t ProbeValidator::knownAnswer(StringRef QuestionAndPath) {
  auto [Known, IsNew] = Answers.try_emplace(QuestionAndPath);
  if (IsNew)
    Known->second =
        answer(Probe(QuestionAndPath.front()), QuestionAndPath.drop_front());
  return Known->second;
}

std::string ProbeValidator::record(Probe Question, StringRef Path) {
  std::string Asked = char(Question) + Path.str();
  return recordOf(knownAnswer(Asked), Asked);
}

bool ProbeValidator::holds(StringRef Record) {
  while (!Record.empty()) {
    StringRef Probe;
    std::tie(Probe, Record) = Record.split('\0');
    auto [Hex, Question] = Probe.split(' ');
    uint64_t Recorded = 0;
    if (Question.empty() || Hex.getAsInteger(16, Recorded))
      return false;
    if (knownAnswer(Question) != Recorded)
      return false;
  }
  return true;
}

} // namespace cuport

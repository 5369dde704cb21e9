#pragma once

#include "Basic/Files.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace cuport {

/// What can be asked about a path.
enum class Probe : char {
  Existence = 'E',
  Content = 'C',
  Listing = 'L',
  Identity = 'I'
};

/// The disk with an overlay on it. It keeps a record of each answer that it
/// gives: a result holds for as long as all of them do. That includes the
/// files which were absent, where a new header would shadow another.
class ProbedFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  explicit ProbedFileSystem(const Overlay &Texts);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &Path,
                                          std::error_code &Failure) override;
  std::error_code setCurrentWorkingDirectory(const llvm::Twine &Path) override;

  /// The record since the last call.
  std::string takeRecord() { return std::exchange(Record, ""); }
  /// The same for the inode and size of all that was found. A parse that is
  /// resumed relies on those too, as clang tells files apart by them.
  std::string takeIdentities() { return std::exchange(Identities, ""); }
  bool wasAskedForRelativePath() const { return HasRelativePath; }

private:
  void record(Probe Question, const llvm::Twine &Path, uint64_t Answer);
  void recordIdentity(const llvm::Twine &Path, const llvm::vfs::Status &Facts);

  const Overlay &Texts;
  std::string Folder;
  std::string Record, Identities;
  bool HasRelativePath = false;
};

/// Asks a record's questions again, each only once.
class ProbeValidator {
public:
  explicit ProbeValidator(const Overlay &Texts) : Texts(Texts) {}

  bool holds(llvm::StringRef Record);
  /// A record of today's answer, for what another program has asked. Records
  /// are joined by appending them.
  std::string record(Probe Question, llvm::StringRef Path);

private:
  uint64_t knownAnswer(llvm::StringRef QuestionAndPath);
  uint64_t answer(Probe Question, llvm::StringRef Path) const;

  const Overlay &Texts;
  llvm::StringMap<uint64_t> Answers;
};

} // namespace cuport

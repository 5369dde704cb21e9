#include "Analysis/Cache.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuport {

static constexpr uint64_t MostBytes = uint64_t(512) << 20;

static std::string digest(StringRef Bytes) {
  return toHex(BLAKE3::hash<16>(arrayRefFromStringRef(Bytes)), true);
}

Cache::Cache(StringRef Folder, StringRef Salt, const Overlay &Texts)
    : Folder(Folder), Validator(Texts) {
  // Each round of fixes has entries of its own, or they would evict each other.
  uint64_t State = 0;
  for (const auto &Text : Texts)
    State += hashOf(Text.first()) ^ hashOf(Text.second);
  this->Salt = Salt.str() + '\0' + utohexstr(State);
  std::ignore = sys::fs::create_directories(Folder);
}

Cache::~Cache() {
  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = std::chrono::hours(24 * 30);
  Policy.MaxSizeBytes = MostBytes;
  Policy.MaxSizePercentageOfAvailableSpace = 0;
  if (HasGrown && sys::fs::is_directory(Folder))
    pruneCache(Folder, Policy);
}

std::string Cache::pathOf(StringRef Key) const {
  // pruneCache removes only files that are named so.
  return Folder + "/llvmcache-" + Key.str();
}

std::string Cache::keyOf(const Task &Job) const {
  return digest(join_items(StringRef("\0", 1), Salt, Job.File, Job.setting()));
}

std::optional<std::string> Cache::read(StringRef Key) const {
  std::optional<std::string> Stored = expectedToOptional(readFile(pathOf(Key)));
  if (!Stored)
    return std::nullopt;
  auto [Checksum, Bytes] = StringRef(*Stored).split('\n');
  if (Checksum != Key.str() + digest(Bytes))
    return std::nullopt;
  return Bytes.str();
}

void Cache::write(StringRef Key, StringRef Bytes) const {
  consumeError(
      writeFile(pathOf(Key), (Key + digest(Bytes) + "\n" + Bytes).str()));
}

std::optional<TaskResult> Cache::find(const Task &Job) {
  std::optional<std::string> Bytes = read(keyOf(Job));
  std::optional<TaskResult> Result = Bytes ? decode(*Bytes) : std::nullopt;
  if (!Result || !Validator.holds(Result->OwnProbes))
    return std::nullopt;
  auto [Shared, IsNew] = SharedRecords.try_emplace(Result->SharedProbes);
  if (IsNew) {
    std::optional<std::string> Record = read(Result->SharedProbes);
    Shared->second = Record && Validator.holds(*Record);
  }
  return Shared->second ? Result : std::nullopt;
}

void Cache::store(const Task &Job, TaskResult Result) {
  // The shared record is most of a result, so it is stored once, by its digest.
  std::string Key = digest(Result.SharedProbes);
  if (!std::exchange(SharedRecords[Key], true))
    write(Key, Result.SharedProbes);
  Result.SharedProbes = Key;
  write(keyOf(Job), encode(Result));
  HasGrown = true;
}

} // namespace cuport

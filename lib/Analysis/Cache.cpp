#include "Analysis/Cache.h"

#include "Basic/SourceTree.h"

#include "llvm/ADT/StringExtras.h"

#include <random>

using namespace llvm;

namespace cuport {

bool hasSurroundings(const TaskResult &Result, StringRef Root) {
  return all_of(Result.Surroundings, [&](const Input &Asked) {
    return digestOfPlace(Asked.Path, Root) == Asked.Hash;
  });
}

Cache::Cache(StringRef Folder, StringRef Salt, const Overlay &Texts,
             ProbeValidator &Validator)
    : Entries(Folder), Validator(Validator) {
  // Each round of fixes has entries of its own, or they would evict each other.
  uint64_t State = 0;
  for (const auto &Text : Texts)
    State += hashOf(Text.first()) ^ hashOf(Text.second);
  this->Salt = Salt.str() + '\0' + utohexstr(State);
}

std::string Cache::keyOf(const Task &Job) const {
  return digestOf(
      join_items(StringRef("\0", 1), Salt, Job.File, Job.setting()));
}

std::optional<TaskResult> Cache::find(const Task &Job) {
  std::optional<std::string> Bytes = Entries.read(keyOf(Job));
  std::optional<TaskResult> Result = Bytes ? decode(*Bytes) : std::nullopt;
  if (!Result || !Validator.holds(Result->OwnProbes))
    return std::nullopt;
  auto [Shared, IsNew] = SharedRecords.try_emplace(Result->SharedProbes);
  if (IsNew) {
    std::optional<std::string> Record = Entries.read(Result->SharedProbes);
    Shared->second = Record && Validator.holds(*Record);
  }
  return Shared->second ? Result : std::nullopt;
}

void Cache::store(const Task &Job, TaskResult Result) {
  // The shared record is most of a result, so it is stored once, by its digest.
  std::string Key = digestOf(Result.SharedProbes);
  if (!std::exchange(SharedRecords[Key], true))
    Entries.write(Key, Result.SharedProbes);
  Result.SharedProbes = Key;
  Entries.write(keyOf(Job), encode(Result));
}

std::optional<std::string> Cache::identity() {
  std::string Key = digestOf("identity");
  if (!Entries.read(Key)) {
    std::random_device Random;
    Entries.write(Key, utohexstr(Random()) + utohexstr(Random()));
  }
  return Entries.read(Key);
}

} // namespace cuport

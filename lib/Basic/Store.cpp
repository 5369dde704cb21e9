#include "Basic/Store.h"

#include "Basic/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace cuport {

std::string digestOf(StringRef Bytes) {
  return toHex(BLAKE3::hash<16>(arrayRefFromStringRef(Bytes)), true);
}

StringRef programDigest() {
  static const std::string Digest = [] {
    auto Bytes = MemoryBuffer::getFile(sys::fs::getMainExecutable("", nullptr));
    return utohexstr(hashOf(Bytes ? (*Bytes)->getBuffer() : ""));
  }();
  return Digest;
}

Store::Store(StringRef Folder, uint64_t MostBytes)
    : Folder(Folder), MostBytes(MostBytes) {
  std::ignore = sys::fs::create_directories(Folder);
}

Store::~Store() {
  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = std::chrono::hours(24 * 30);
  Policy.MaxSizeBytes = MostBytes;
  Policy.MaxSizePercentageOfAvailableSpace = 0;
  if (HasGrown && sys::fs::is_directory(Folder))
    pruneCache(Folder, Policy);
}

std::string Store::pathOf(StringRef Key) const {
  // pruneCache removes only files that are named so.
  return Folder + "/llvmcache-" + Key.str();
}

std::optional<std::string> Store::read(StringRef Key) const {
  std::optional<std::string> Stored = expectedToOptional(readFile(pathOf(Key)));
  if (!Stored)
    return std::nullopt;
  auto [Checksum, Bytes] = StringRef(*Stored).split('\n');
  if (Checksum != Key.str() + digestOf(Bytes))
    return std::nullopt;
  return Bytes.str();
}

void Store::write(StringRef Key, StringRef Bytes) {
  consumeError(
      writeFile(pathOf(Key), (Key + digestOf(Bytes) + "\n" + Bytes).str()));
  HasGrown = true;
}

} // namespace cuport

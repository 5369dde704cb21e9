#pragma once

#include "llvm/ADT/StringRef.h"

#include <atomic>
#include <optional>
#include <string>

namespace cuport {

/// A hash of \p Bytes that is fit to be a key, in hexadecimal.
std::string digestOf(llvm::StringRef Bytes);

/// Stands for the running program in a key. It goes by content, so that a
/// restored cache suits a program that is fetched anew.
llvm::StringRef programDigest();

/// Bytes that outlive the run, in a folder of bounded size. Threads and other
/// runs may use it at the same time. An entry that is damaged is absent, and
/// one that cannot be written is dropped.
class Store {
public:
  explicit Store(llvm::StringRef Folder, uint64_t MostBytes = 512U << 20);
  /// Evicts what has been unused for longest, if the folder is too large.
  ~Store();

  /// A \p Key is a result of digestOf.
  std::optional<std::string> read(llvm::StringRef Key) const;
  void write(llvm::StringRef Key, llvm::StringRef Bytes);

private:
  std::string pathOf(llvm::StringRef Key) const;

  std::string Folder;
  uint64_t MostBytes;
  std::atomic<bool> HasGrown = false;
};

} // namespace cuport

#pragma once

#include "Editor/Framing.h"

#include "llvm/ADT/SmallString.h"

#include <sys/types.h>

namespace cuport::lsp {

/// Work in a fork of this process, which sends back messages. Unlike a thread,
/// it can be stopped at any time, can fork, and can crash.
class Background {
public:
  using Sender = llvm::function_ref<void(const llvm::json::Value &)>;

  /// The child closes the descriptors in \p Private, and runs \p Work.
  Background(llvm::function_ref<void(Sender)> Work,
             llvm::ArrayRef<int> Private);
  Background(const Background &) = delete;
  /// Stops the child, and what it has started.
  ~Background();

  /// Becomes readable when there is news. A process that the child leaves
  /// behind may hold it open, so call receive() from time to time as well.
  int channel() const { return Pipe; }
  /// The messages that have come since the last call. It does not wait.
  std::vector<llvm::json::Value> receive();
  /// How the child ended, once all its messages are received; else empty.
  const std::string &fate() const { return Fate; }

private:
  void reap(int Options);

  pid_t Child = -1;
  int Pipe = -1;
  /// The child's TMPDIR, since a program that is stopped does not tidy up.
  llvm::SmallString<128> Scratch;
  MessageReader Reader;
  std::string Fate;
};

} // namespace cuport::lsp

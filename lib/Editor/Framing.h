#pragma once

#include "llvm/Support/JSON.h"

#include <optional>

namespace cuport::lsp {

/// Cuts a stream of bytes into the messages of the Language Server Protocol.
/// LLVM's own reader blocks, trusts any length, and is not in LLVM 19.
class MessageReader {
public:
  static constexpr size_t MostBytes = size_t(128) << 20;
  static constexpr int MostDepth = 64;

  void feed(llvm::StringRef Bytes) { Buffer += Bytes; }
  /// Feeds what one read of \p Descriptor gives. Returns how many bytes that
  /// was: 0 at the end of the stream, and none if nothing has come yet.
  std::optional<size_t> feedFrom(int Descriptor);

  /// The next message, or what is wrong with it; none until more has come.
  /// After a bad header, reading resumes at the next Content-Length.
  std::optional<llvm::Expected<llvm::json::Value>> next();

private:
  llvm::Error lose(size_t Skipped, const llvm::Twine &Message);
  bool findHeader();

  std::string Buffer;
  bool IsLost = false;
};

/// \p Message with its header.
std::string framed(const llvm::json::Value &Message);

/// False if the reader has gone.
bool sendMessage(int Descriptor, const llvm::json::Value &Message);

} // namespace cuport::lsp

#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <utility>

namespace cuport {

/// A local socket that carries whole messages between cuport's processes.
class Channel {
public:
  Channel() : Channel(-1) {}
  explicit Channel(int Socket) : Socket(Socket) {}
  Channel(Channel &&Other) noexcept : Socket(std::exchange(Other.Socket, -1)) {}
  Channel &operator=(Channel &&Other) noexcept {
    std::swap(Socket, Other.Socket);
    return *this;
  }
  ~Channel();

  /// Two that are joined; both are closed if there are no more to be had.
  static std::pair<Channel, Channel> pair();

  /// A user's resident processes are reached at numbered slots. These are no
  /// files, so they end with their process.
  static constexpr unsigned Slots = 24;
  /// Closed if the slot is taken.
  static Channel listenAt(unsigned Slot);
  /// Both are closed unless the other end is a process of this user's, and give
  /// up on one that has stopped.
  static Channel connectTo(unsigned Slot);
  Channel accept() const;

  /// With \p Enclosed, which the receiver then holds too.
  bool send(llvm::StringRef Message, const Channel &Enclosed = {}) const;
  /// None once the other end has gone.
  std::optional<std::string> receive(Channel *Enclosed = nullptr) const;

  /// Whether this process is killed when the other end closes. Turn that off
  /// before any message passes.
  void dieWithPeer(bool IsOn) const;

  int descriptor() const { return Socket; }
  explicit operator bool() const { return Socket >= 0; }

private:
  int Socket;
};

} // namespace cuport

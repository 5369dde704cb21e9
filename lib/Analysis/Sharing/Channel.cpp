#include "Analysis/Sharing/Channel.h"

#include "llvm/Support/Errno.h"

#include <cstring>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

using namespace llvm;

namespace cuport {

static constexpr int Stream = SOCK_STREAM | SOCK_CLOEXEC;
static constexpr timeval Patience{10, 0};

Channel::~Channel() {
  if (Socket >= 0)
    close(Socket);
}

std::pair<Channel, Channel> Channel::pair() {
  int Ends[2];
  if (socketpair(AF_UNIX, Stream, 0, Ends) != 0)
    return {};
  return {Channel(Ends[0]), Channel(Ends[1])};
}

/// Calls bind or connect.
static bool attach(decltype(&connect) How, const Channel &End, unsigned Slot) {
  std::string Name =
      "cuport-1-" + std::to_string(geteuid()) + "-" + std::to_string(Slot);
  sockaddr_un Address{AF_UNIX, {}};
  Name.copy(Address.sun_path + 1, Name.size());
  return How(End.descriptor(), reinterpret_cast<sockaddr *>(&Address),
             offsetof(sockaddr_un, sun_path) + 1 + Name.size()) == 0;
}

static Channel impatient(int Socket) {
  for (int Option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(Socket, SOL_SOCKET, Option, &Patience, sizeof Patience);
  return Channel(Socket);
}

static Channel ifOwn(Channel End) {
  ucred Peer{};
  socklen_t Size = sizeof Peer;
  if (getsockopt(End.descriptor(), SOL_SOCKET, SO_PEERCRED, &Peer, &Size) ||
      Peer.uid != geteuid())
    return {};
  return End;
}

Channel Channel::listenAt(unsigned Slot) {
  Channel End(socket(AF_UNIX, Stream | SOCK_NONBLOCK, 0));
  if (!attach(bind, End, Slot) || listen(End.Socket, SOMAXCONN) != 0)
    return {};
  return End;
}

Channel Channel::connectTo(unsigned Slot) {
  Channel End = impatient(socket(AF_UNIX, Stream, 0));
  return attach(connect, End, Slot) ? ifOwn(std::move(End)) : Channel();
}

Channel Channel::accept() const {
  return ifOwn(impatient(accept4(Socket, nullptr, nullptr, SOCK_CLOEXEC)));
}

namespace {
/// The size of a message, and room for the socket that comes with it.
struct Envelope {
  Envelope() {
    Header.msg_iov = &Part;
    Header.msg_iovlen = 1;
    Header.msg_control = Room;
    Header.msg_controllen = sizeof Room;
  }

  uint64_t Size = 0;
  iovec Part{&Size, sizeof Size};
  alignas(cmsghdr) char Room[CMSG_SPACE(sizeof(int))] = {};
  msghdr Header{};
};
} // namespace

bool Channel::send(StringRef Message, const Channel &Enclosed) const {
  Envelope Front;
  Front.Size = Message.size();
  cmsghdr *Rights = CMSG_FIRSTHDR(&Front.Header);
  Rights->cmsg_len = CMSG_LEN(sizeof(int));
  Rights->cmsg_level = SOL_SOCKET;
  Rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(Rights), &Enclosed.Socket, sizeof(int));
  if (!Enclosed)
    Front.Header.msg_controllen = 0;
  if (sys::RetryAfterSignal(-1, sendmsg, Socket, &Front.Header, MSG_NOSIGNAL) !=
      sizeof Front.Size)
    return false;
  // Ctrl-Z cuts a send short.
  while (!Message.empty()) {
    ssize_t Count = sys::RetryAfterSignal(-1, ::send, Socket, Message.data(),
                                          Message.size(), MSG_NOSIGNAL);
    if (Count <= 0)
      return false;
    Message = Message.drop_front(Count);
  }
  return true;
}

std::optional<std::string> Channel::receive(Channel *Enclosed) const {
  Envelope Front;
  if (sys::RetryAfterSignal(-1, recvmsg, Socket, &Front.Header,
                            MSG_WAITALL | MSG_CMSG_CLOEXEC) !=
      sizeof Front.Size)
    return std::nullopt;
  Channel Received;
  if (const cmsghdr *Rights = CMSG_FIRSTHDR(&Front.Header))
    std::memcpy(&Received.Socket, CMSG_DATA(Rights), sizeof(int));
  if (Enclosed)
    *Enclosed = std::move(Received);
  std::string Message(Front.Size, '\0');
  for (size_t Done = 0; Done < Message.size();) {
    ssize_t Count = sys::RetryAfterSignal(-1, read, Socket, &Message[Done],
                                          Message.size() - Done);
    if (Count <= 0)
      return std::nullopt;
    Done += Count;
  }
  return Message;
}

void Channel::dieWithPeer(bool IsOn) const {
  // SIGIO ends a process. Its parent may be resident, and so outlive the run.
  fcntl(Socket, F_SETOWN, getpid());
  fcntl(Socket, F_SETFL, IsOn ? O_ASYNC : 0);
}

} // namespace cuport

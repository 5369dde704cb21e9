#include "Editor/Framing.h"

#include "Basic/Error.h"
#include "Basic/JsonDepth.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"

#include <unistd.h>

using namespace llvm;

namespace cuport::lsp {

static constexpr StringLiteral LengthField = "Content-Length:";
static constexpr size_t MostHeaderBytes = 4096;

std::optional<size_t> MessageReader::feedFrom(int Descriptor) {
  char Bytes[1 << 16];
  ssize_t Count =
      sys::RetryAfterSignal(-1, read, Descriptor, +Bytes, sizeof Bytes);
  if (Count < 0)
    return errno == EAGAIN ? std::nullopt : std::optional<size_t>(0);
  feed(StringRef(Bytes, Count));
  return Count;
}

Error MessageReader::lose(size_t Skipped, const Twine &Message) {
  Buffer.erase(0, Skipped);
  IsLost = true;
  return failure(Message);
}

bool MessageReader::findHeader() {
  size_t Start = StringRef(Buffer).find_insensitive(LengthField);
  IsLost = Start == StringRef::npos;
  // The end may be the beginning of the field's name.
  Buffer.erase(0, IsLost ? Buffer.size() -
                               std::min(Buffer.size(), LengthField.size())
                         : Start);
  return !IsLost;
}

static Expected<json::Value> parseBody(std::string Body) {
  // Vim passes on the bytes of a Latin-1 comment. A stand-in of one byte keeps
  // every position, in any encoding.
  for (size_t Done = 0, Bad = 0;
       !json::isUTF8(StringRef(Body).substr(Done), &Bad);)
    Body[Done += Bad] = '?';
  if (nestsDeeperThan(Body, MessageReader::MostDepth))
    return failure("the message is nested more than " +
                   Twine(MessageReader::MostDepth) + " deep");
  Expected<json::Value> Message = json::parse(Body);
  if (!Message)
    return failure("the message is not valid JSON " +
                   toString(Message.takeError()));
  return Message;
}

static bool isField(StringRef Line) {
  StringRef Name = Line.split(':').first;
  return !Name.empty() && Name.size() < Line.size() &&
         all_of(Name, [](char Next) { return isAlnum(Next) || Next == '-'; });
}

std::optional<Expected<json::Value>> MessageReader::next() {
  if (IsLost && !findHeader())
    return std::nullopt;
  // Some clients end a body with a line end that they do not count.
  Buffer.erase(0, Buffer.find_first_not_of("\r\n"));

  std::optional<uint64_t> Length;
  size_t End = 0;
  for (;;) {
    size_t Break =
        StringRef(Buffer).take_front(MostHeaderBytes).find('\n', End);
    if (Break == StringRef::npos && Buffer.size() < MostHeaderBytes)
      return std::nullopt;
    if (Break == StringRef::npos)
      return lose(1, "the header does not end");
    StringRef Line = StringRef(Buffer).slice(End, Break).rtrim('\r');
    size_t Start = std::exchange(End, Break + 1);
    if (Line.empty())
      break;
    if (!isField(Line))
      return lose(Start + 1, "a line of the header is not 'Name: value'");
    if (!Line.consume_front_insensitive(LengthField))
      continue;
    if (Line.trim().getAsInteger(10, Length.emplace()) || *Length > MostBytes)
      return lose(End, "Content-Length is not a number from 0 to " +
                           Twine(MostBytes));
  }
  if (!Length)
    return lose(1, "the header has no Content-Length");
  if (Buffer.size() - End < *Length)
    return std::nullopt;
  std::string Body = Buffer.substr(End, *Length);
  Buffer.erase(0, End + *Length);
  return parseBody(std::move(Body));
}

std::string framed(const json::Value &Message) {
  std::string Body = formatv("{0}", Message);
  return formatv("{0} {1}\r\n\r\n{2}", LengthField, Body.size(), Body);
}

bool sendMessage(int Descriptor, const json::Value &Message) {
  raw_fd_ostream Out(Descriptor, /*shouldClose=*/false, /*unbuffered=*/true);
  Out << framed(Message);
  // Destroyed with an error, the stream would end the program.
  bool Failed = Out.has_error();
  Out.clear_error();
  return !Failed;
}

} // namespace cuport::lsp

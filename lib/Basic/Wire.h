#pragma once

// Values travel between processes and through the cache. JSON would not do,
// because source text need not be UTF-8.

#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/VersionTuple.h"

#include <map>
#include <optional>
#include <vector>

namespace cuport::wire {

struct Writer {
  void number(uint64_t &Value) { llvm::encodeULEB128(Value, Out); }
  void bytes(std::string &Text, uint64_t) { Out << Text; }
  bool admits(uint64_t) const { return true; }

  llvm::raw_ostream &Out;
};

struct Reader {
  void number(uint64_t &Value) { Value = In.getULEB128(At); }
  void bytes(std::string &Text, uint64_t Size) { Text = In.getBytes(At, Size); }
  bool admits(uint64_t Count) const { return Count <= In.size(); }

  llvm::DataExtractor In;
  llvm::DataExtractor::Cursor At{0};
};

/// One description of a layout serves both directions. A struct gives it as a
/// function `fieldsOf`, which ties its members.
template <typename Stream> struct Layout {
  template <typename T> void one(T &Value) {
    if constexpr (std::is_class_v<T>) {
      std::apply([&](auto &...Fields) { (one(Fields), ...); }, fieldsOf(Value));
    } else {
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): reading casts it back.
      auto Number = static_cast<uint64_t>(Value);
      Bytes.number(Number);
      Value = static_cast<T>(Number);
    }
  }
  template <typename T> void one(std::vector<T> &List) {
    uint64_t Size = List.size();
    Bytes.number(Size);
    List.resize(Bytes.admits(Size) ? Size : 0);
    for (T &Item : List)
      one(Item);
  }
  template <typename A, typename B> void one(std::pair<A, B> &Both) {
    one(Both.first);
    one(Both.second);
  }
  template <typename A, typename B> void one(std::map<A, B> &Map) {
    std::vector<std::pair<A, B>> List(Map.begin(), Map.end());
    one(List);
    Map.insert(List.begin(), List.end());
  }
  template <typename T> void one(std::optional<T> &Maybe) {
    bool IsThere = Maybe.has_value();
    one(IsThere);
    if (IsThere)
      one(Maybe ? *Maybe : Maybe.emplace());
  }
  void one(std::string &Text) {
    uint64_t Size = Text.size();
    Bytes.number(Size);
    Bytes.bytes(Text, Size);
  }
  void one(llvm::VersionTuple &Version) {
    std::pair Parts(Version.getMajor(), Version.getMinor().value_or(0));
    one(Parts);
    Version = llvm::VersionTuple(Parts.first, Parts.second);
  }

  Stream Bytes;
};

template <typename T> std::string encode(T &Value) {
  std::string Bytes;
  llvm::raw_string_ostream Out(Bytes);
  Layout<Writer>{{Out}}.one(Value);
  return Bytes;
}

/// None unless \p Bytes is exactly what encode() gave.
template <typename T> std::optional<T> decode(llvm::StringRef Bytes) {
  T Value;
  Layout<Reader> From{{llvm::DataExtractor(Bytes, true, 8)}};
  From.one(Value);
  if (llvm::errorToBool(From.Bytes.At.takeError()) ||
      From.Bytes.At.tell() != Bytes.size())
    return std::nullopt;
  return Value;
}

} // namespace cuport::wire

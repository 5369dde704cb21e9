// Results travel between processes and through the cache. JSON would not do,
// because source text need not be UTF-8.

#include "Analysis/Task.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"

using namespace llvm;

namespace cuport {
namespace {

struct Writer {
  void number(uint64_t &Value) { encodeULEB128(Value, Out); }
  void bytes(std::string &Text, uint64_t) { Out << Text; }
  bool admits(uint64_t) const { return true; }

  raw_ostream &Out;
};

struct Reader {
  void number(uint64_t &Value) { Value = In.getULEB128(At); }
  void bytes(std::string &Text, uint64_t Size) { Text = In.getBytes(At, Size); }
  bool admits(uint64_t Count) const { return Count <= In.size(); }

  DataExtractor In;
  DataExtractor::Cursor At{0};
};

/// One description of the layout serves both directions.
template <typename Stream> struct Layout {
  template <typename... Fields> void all(Fields &...Values) {
    (one(Values), ...);
  }
  template <typename T> void one(T &Scalar) {
    auto Value = static_cast<uint64_t>(Scalar);
    Bytes.number(Value);
    Scalar = static_cast<T>(Value);
  }
  template <typename T> void one(std::vector<T> &List) {
    uint64_t Size = List.size();
    Bytes.number(Size);
    List.resize(Bytes.admits(Size) ? Size : 0);
    for (T &Item : List)
      one(Item);
  }
  void one(std::string &Text) {
    uint64_t Size = Text.size();
    Bytes.number(Size);
    Bytes.bytes(Text, Size);
  }
  void one(Edit &E) { all(E.File, E.Offset, E.Length, E.Text); }
  void one(Place &P) { all(P.File, P.Offset, P.Line, P.Column); }
  void one(Note &N) { all(N.Where, N.Message); }
  void one(Input &I) { all(I.Path, I.Hash); }
  void one(Finding &F) {
    all(F.Check, F.Where, F.Message, F.Affects, F.Fix, F.Edits, F.Notes);
  }
  void one(ParseError &E) {
    all(E.Where, E.Message, E.Stands, E.Affects, E.IsSilenced,
        E.IsMissingHeader);
  }
  void one(VersionTuple &V) {
    unsigned Major = V.getMajor(), Minor = V.getMinor().value_or(0);
    all(Major, Minor);
    V = VersionTuple(Major, Minor);
  }
  void one(Variant &V) {
    auto Suffix = static_cast<unsigned char>(V.Arch.Suffix);
    all(V.Chain.Compiler, V.Chain.Cuda, V.Chain.Clang, V.Which, V.Arch.Number,
        Suffix);
    V.Arch.Suffix = static_cast<char>(Suffix);
  }
  void one(BranchCoverage::Unmet &U) { all(U.Need, U.Where); }
  void one(BranchCoverage::Offer &O) { all(O.View, O.Needs); }
  void one(BranchCoverage &B) {
    all(B.Met, B.Skipped, B.Offers, B.SwitchedOn, B.SwitchedOff);
  }
  void one(TaskResult &R) {
    all(R.Findings, R.Errors, R.ErrorPlaces, R.Branches, R.Inputs,
        R.Surroundings, R.SharedProbes, R.OwnProbes);
  }

  Stream Bytes;
};

} // namespace

std::string Task::setting() const {
  StringRef Separator("\0", 1);
  return join_items(Separator, Directory, Plan.key(), View.name(),
                    ListsInputsOnly ? "inputs" : "checks",
                    join(Arguments, Separator));
}

std::string encode(TaskResult &Result) {
  std::string Bytes;
  raw_string_ostream Out(Bytes);
  Layout<Writer>{{Out}}.one(Result);
  return Bytes;
}

std::optional<TaskResult> decode(StringRef Bytes) {
  TaskResult Result;
  Layout<Reader> From{{DataExtractor(Bytes, true, 8)}};
  From.one(Result);
  if (errorToBool(From.Bytes.At.takeError()) ||
      From.Bytes.At.tell() != Bytes.size())
    return std::nullopt;
  return Result;
}

} // namespace cuport

#include "Verify/CompileMemory.h"

#include "Basic/Paths.h"
#include "Basic/Process.h"

#include "llvm/ADT/StringExtras.h"

#include <thread>

using namespace llvm;

namespace cuport {
namespace {

struct Memo {
  Words Headers;
  /// CompilerInputs' digest of them.
  std::string State;
  Build Result;
};

/// Writes or reads fields, each with its length in front. JSON would not do,
/// since compilers' messages and paths need not be UTF-8.
class Fields {
public:
  static std::string write(Memo &Whole) {
    Fields Out;
    Out.map(Whole);
    return Out.Written;
  }
  /// The store has made sure that \p Bytes are what this program wrote.
  static Memo read(StringRef Bytes) {
    Fields In;
    In.Unread = Bytes;
    Memo Whole;
    In.map(Whole);
    return Whole;
  }

private:
  void map(std::string &Text) {
    if (!Unread) {
      Written += utostr(Text.size()) + ' ' + Text;
      return;
    }
    size_t Size = 0;
    Unread->consumeInteger(10, Size);
    Text = Unread->substr(1, Size);
    Unread = Unread->substr(1 + Size);
  }
  template <typename T> T number(T Value) {
    std::string Text = utostr(static_cast<uint64_t>(Value));
    map(Text);
    return static_cast<T>(std::strtoull(Text.c_str(), nullptr, 10));
  }
  template <typename T> void map(std::vector<T> &List) {
    List.resize(number(List.size()));
    for (T &Each : List)
      map(Each);
  }
  void map(Problem &Fault) {
    map(Fault.File);
    Fault.Line = number(Fault.Line);
    map(Fault.Message);
  }
  void map(std::pair<std::string, uint64_t> &Function) {
    map(Function.first);
    Function.second = number(Function.second);
  }
  void map(std::optional<PtxDigests> &Code) {
    if (!number(Code.has_value()))
      return;
    std::vector<std::pair<std::string, uint64_t>> Functions;
    if (Code)
      Functions.assign(Code->begin(), Code->end());
    map(Functions);
    Code.emplace(Functions.begin(), Functions.end());
  }
  void map(Memo &Whole) {
    map(Whole.Headers);
    map(Whole.State);
    Whole.Result.Result = number(Whole.Result.Result);
    Whole.Result.IsRepeatable = true;
    map(Whole.Result.Fault);
    map(Whole.Result.Errors);
    map(Whole.Result.Code);
    map(Whole.Result.HostCode);
  }

  std::string Written;
  std::optional<StringRef> Unread;
};

} // namespace

struct CompileMemory::Shelf {
  explicit Shelf(StringRef Folder) : Entries(Folder) {
    // Files get their times from a clock that lags by up to a tick.
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }

  Store Entries;
  CompilerSetups Setups{Entries};
  CompilerInputs Inputs;
  /// A file that changed after this may not be what the compiler read.
  Instant Start = std::chrono::system_clock::now();
};

CompileMemory::CompileMemory(StringRef Folder)
    : Kept(Folder.empty() ? nullptr : std::make_unique<Shelf>(Folder)) {}

CompileMemory::~CompileMemory() = default;

Build CompileMemory::recall(const CompilerRun &Run, StringRef Purpose,
                            function_ref<Build(const Words &)> Compile) {
  std::optional<std::string> Source =
      expectedToOptional(readFile(absolutePath(Run.Source, Run.Directory)));
  const CompilerSetup *Setup = Kept && Source ? Kept->Setups.of(Run) : nullptr;
  if (!Setup)
    return Compile({});
  // With the source in the key, a fix does not evict the result before it.
  std::string Key =
      digestOf(join_items(StringRef("\0", 1), programDigest(), Purpose,
                          Setup->Digest, digestOf(*Source), Run.describe()));
  if (std::optional<std::string> Bytes = Kept->Entries.read(Key)) {
    Memo Known = Fields::read(*Bytes);
    if (auto Now = Kept->Inputs.stateOf(Run, *Setup, Known.Headers);
        Now && Now->Digest == Known.State)
      return Known.Result;
  }

  Build Result = Compile(variablesToListHeaders(Run.Scratch));
  std::optional<Words> Headers =
      Result.IsRepeatable && !interrupted() ? listedHeaders(Run) : std::nullopt;
  auto Now =
      Headers ? Kept->Inputs.stateOf(Run, *Setup, *Headers) : std::nullopt;
  if (Now && all_of(Now->Present.keys(), [&](StringRef Path) {
        return lastChangeOf(Path.str()) < Kept->Start;
      })) {
    Memo Learned{std::move(*Headers), Now->Digest, Result};
    Kept->Entries.write(Key, Fields::write(Learned));
  }
  return Result;
}

} // namespace cuport

#include "Verify/CompileMemory.h"

#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Basic/Wire.h"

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

auto fieldsOf(Memo &M) { return std::tie(M.Headers, M.State, M.Result); }

} // namespace

static auto fieldsOf(Problem &P) { return std::tie(P.File, P.Line, P.Message); }
static auto fieldsOf(Build &B) {
  return std::tie(B.Result, B.IsRepeatable, B.Fault, B.Errors, B.Code,
                  B.HostCode);
}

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
  if (auto Known = wire::decode<Memo>(Kept->Entries.read(Key).value_or("")))
    if (auto Now = Kept->Inputs.stateOf(Run, *Setup, Known->Headers);
        Now && Now->Digest == Known->State)
      return Known->Result;

  Build Result = Compile(variablesToListHeaders(Run.Scratch));
  std::optional<Words> Headers =
      Result.IsRepeatable && !interrupted() ? listedHeaders(Run) : std::nullopt;
  auto Now =
      Headers ? Kept->Inputs.stateOf(Run, *Setup, *Headers) : std::nullopt;
  if (Now && all_of(Now->Present.keys(), [&](StringRef Path) {
        return lastChangeOf(Path.str()) < Kept->Start;
      })) {
    Memo Learned{std::move(*Headers), Now->Digest, Result};
    Kept->Entries.write(Key, wire::encode(Learned));
  }
  return Result;
}

} // namespace cuport

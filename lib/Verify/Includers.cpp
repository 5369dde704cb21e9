#include "Verify/Includers.h"

#include "Basic/Paths.h"
#include "Basic/Progress.h"
#include "Toolchain/Probe.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/ThreadPool.h"

#include <set>

using namespace llvm;

namespace cuport {

/// The real paths of the files that \p File reads, on either side.
static std::set<std::string> filesRead(const Entry &File) {
  std::set<std::string> Paths;
  for (Side Which : {Side::Host, Side::Device}) {
    if (Which == Side::Device && !File.IsCuda)
      break;
    // -MG goes past a missing header, and -MV quotes as Windows does.
    Words Command = analysisArguments(File, Which);
    Command.insert(Command.end(), {"-M", "-MG", "-MV", File.File});
    BumpPtrAllocator Memory;
    StringSaver Saver(Memory);
    SmallVector<const char *> Names;
    cl::TokenizeWindowsCommandLine(probe(Command).Output, Saver, Names);
    for (StringRef Name : Names)
      Paths.insert(realPath(Name));
  }
  return Paths;
}

std::vector<Entry> entriesWithIncluders(Project &Loaded, unsigned Jobs) {
  std::vector<Entry> Entries = Loaded.Selected;
  if (Loaded.Headers.empty())
    return Entries;
  size_t Selected = Entries.size();
  append_range(Entries, Loaded.Others);

  std::vector<Words> HeadersOf(Entries.size());
  Progress Line("reading the includes of", Entries.size());
  DefaultThreadPool Pool(hardware_concurrency(Jobs));
  for (size_t I = 0; I < Entries.size(); ++I)
    Pool.async([&, I] {
      std::set<std::string> Read = filesRead(Entries[I]);
      copy_if(Loaded.Headers, std::back_inserter(HeadersOf[I]),
              [&](const std::string &Header) { return Read.count(Header); });
      Line.advance(displayPath(Entries[I].File));
    });
  Pool.wait();

  std::vector<Entry> Wanted;
  std::set<std::string> Included;
  for (size_t I = 0; I < Entries.size(); ++I) {
    Included.insert(HeadersOf[I].begin(), HeadersOf[I].end());
    if (I < Selected || !HeadersOf[I].empty())
      Wanted.push_back(std::move(Entries[I]));
  }
  for (const std::string &Header : Loaded.Headers)
    if (!Included.count(Header))
      Loaded.Problems.push_back(
          {Header, 0, "no file of the compile database includes this header"});
  return Wanted;
}

} // namespace cuport

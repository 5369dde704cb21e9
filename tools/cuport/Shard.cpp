#include "Shard.h"

#include "Options.h"
#include "Settings.h"

#include "Basic/Paths.h"

using namespace llvm;

namespace cuport {

Error selectShard(Project &Sources) {
  if (!options::Shard.getNumOccurrences())
    return Error::success();
  auto [Left, Right] = StringRef(options::Shard).split('/');
  unsigned Part = 0, Count = 0;
  if (Left.getAsInteger(10, Part) || Right.getAsInteger(10, Count) ||
      Part < 1 || Part > Count)
    return failure("--shard takes I/N with I from 1 to N, such as 2/4; got '" +
                   options::Shard + "'");
  Expected<std::string> Root = findRoot();
  if (!Root)
    return Root.takeError();

  // Files are dealt out in an order that every checkout has: those under the
  // root by their path from it, then the others by their name.
  auto KeyOf = [&](StringRef File) {
    std::string Real = realPath(File);
    if (isUnder(Real, *Root))
      return std::pair(false, relativePath(Real, *Root));
    return std::pair(true, sys::path::filename(Real).str());
  };
  std::map<std::pair<bool, std::string>, bool> IsMine;
  for (const Entry &File : Sources.Selected)
    IsMine[KeyOf(File.File)];
  for (const std::string &Header : Sources.Headers)
    IsMine[KeyOf(Header)];
  // A file that fails on one machine must not shift the others there.
  for (const Problem &Fault : Sources.Problems)
    if (!Fault.File.empty())
      IsMine[KeyOf(Fault.File)];
  for (auto [Index, File] : enumerate(IsMine))
    File.second = Index % Count == Part - 1;

  for (Entry &File : std::exchange(Sources.Selected, {}))
    (IsMine[KeyOf(File.File)] ? Sources.Selected : Sources.Others)
        .push_back(std::move(File));
  erase_if(Sources.Headers,
           [&](const std::string &Header) { return !IsMine[KeyOf(Header)]; });
  erase_if(Sources.Problems, [&](const Problem &Fault) {
    return !Fault.File.empty() && !IsMine[KeyOf(Fault.File)];
  });
  return Error::success();
}

} // namespace cuport

#include "Rewrite/Detached.h"

#include "Basic/Ownership.h"
#include "Basic/Paths.h"
#include "Basic/SourceTree.h"
#include "Rewrite/Merge.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cuport {

/// The other builds that the tree shows for the files of a fix, each in words
/// that are the same in every checkout.
static std::set<std::string> surroundingsOf(const Finding &Found,
                                            StringRef Root) {
  std::set<StringRef> Paths = {Found.Where.File};
  for (const Edit &Change : Found.Edits)
    Paths.insert(Change.File);
  std::set<std::string> Facts;
  for (StringRef Path : Paths) {
    const Relatives &Kin = SourceTree::at(Root).relativesOf(Path);
    for (const std::string &Includer : Kin.Includers)
      if (isSourceFileName(Includer))
        Facts.insert(relativePath(Includer, Root));
    if (!Kin.HipSign.empty())
      Facts.insert("a build for HIP");
    if (!Kin.WindowsSign.empty())
      Facts.insert("a build for Windows");
    if (!Kin.Cxx11Sign.empty())
      Facts.insert("a build as C++11");
    if (!Kin.ForNvrtc.empty())
      Facts.insert("NVRTC");
  }
  return Facts;
}

void detach(Export &Run, StringRef Root) {
  auto IsForeign = [&](StringRef Path) {
    return !isUnder(Path, Root) ||
           !Ownership::at(Root).whyNotWritten(Path).empty();
  };
  erase_if(Run.Findings,
           [&](const Finding &Found) { return IsForeign(Found.Where.File); });
  Run.Seen.emplace();
  for (Finding &Found : Run.Findings) {
    if (any_of(Found.Edits,
               [&](const Edit &Change) { return IsForeign(Change.File); }))
      withdrawFix(Found, "it would edit a file of the build's");
    Run.Seen->push_back(surroundingsOf(Found, Root));
  }
}

void withdrawUninformedFixes(MutableArrayRef<Finding> Merged,
                             ArrayRef<Export> Runs, StringRef Root) {
  struct Knowledge {
    std::set<std::string> Facts;
    bool IsComplete = false;
  };
  std::map<decltype(Merged.front().key()), Knowledge> Known;
  for (const Export &Run : Runs)
    for (auto [Index, Found] : enumerate(Run.Findings))
      if (Run.Seen)
        Known[Found.key()].Facts.insert((*Run.Seen)[Index].begin(),
                                        (*Run.Seen)[Index].end());
      else
        Known[Found.key()].IsComplete = true;

  for (Finding &Found : Merged) {
    const Knowledge &Theirs = Known.at(Found.key());
    if (Theirs.IsComplete || Found.Edits.empty())
      continue;
    for (const std::string &Fact : surroundingsOf(Found, Root))
      if (!Theirs.Facts.count(Fact)) {
        withdrawFix(Found, Fact + " also reads this code, and was not there "
                                  "when the fix was made; run `cuport fix`");
        break;
      }
  }
}

} // namespace cuport

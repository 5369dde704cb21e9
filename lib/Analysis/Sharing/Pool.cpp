#include "Analysis/Sharing/Pool.h"

#include "Basic/Limits.h"

#include "llvm/Support/Errno.h"

#include <sys/prctl.h>
#include <sys/wait.h>

using namespace llvm;

namespace cuport {

using Held = std::shared_ptr<Stage>;

/// Each takes a file descriptor and a process.
static constexpr size_t MostStages = 96;

Pool::Pool() : MostBytes(memoryLimit() / 3) {}

Pool &Pool::get() {
  static Pool Only;
  return Only;
}

Pool::~Pool() {
  // A stage whose parent ends first then becomes a child of this process.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  Stages.clear();
  for (int Process : Started)
    sys::RetryAfterSignal(-1, waitpid, Process, nullptr, 0);
}

void Pool::add(Held New) {
  Started.push_back(New->Facts.Process);
  New->LastUse = ++Time;
  Stages.push_back(std::move(New));
}

void Pool::touch(Held Used) {
  for (; Used; Used = Used->Parent.lock()) {
    Used->HasServed = true;
    Used->LastUse = ++Time;
  }
}

static uint64_t bytesOf(ArrayRef<Held> Some) {
  uint64_t Sum = 0;
  for (const Held &Each : Some)
    Sum += Each->Facts.Bytes;
  return Sum;
}

bool Pool::makeRoom() {
  erase_if(Stages, [](const Held &Each) { return !Each->isAlive(); });
  erase_if(Started,
           [](int Each) { return waitpid(Each, nullptr, WNOHANG) > 0; });
  while (Stages.size() >= MostStages || bytesOf(Stages) > MostBytes) {
    auto Idlest = min_element(Stages, [](const Held &L, const Held &R) {
      return std::tuple(L.use_count() > 1, L->isCostly(), L->LastUse) <
             std::tuple(R.use_count() > 1, R->isCostly(), R->LastUse);
    });
    if (Idlest->use_count() > 1)
      return false;
    Stages.erase(Idlest);
  }
  return true;
}

bool Pool::holds(const Stage &Other) const {
  return any_of(Stages, [&](const Held &Each) {
    return Each->Facts.Number == Other.Facts.Number;
  });
}

static std::vector<Held> residents() {
  std::vector<Held> Found;
  for (unsigned Slot = 0; Slot < Channel::Slots; ++Slot)
    if (Held Resident = Stage::at(Slot))
      Found.push_back(std::move(Resident));
  return Found;
}

void Pool::meetResidents(const StringSet<> &Bases) {
  for (Held &Resident : residents())
    if (Bases.contains(Resident->Facts.Base) && !holds(*Resident))
      Stages.push_back(std::move(Resident));
}

void Pool::keepResidents(const AnalysisSettings &Settings) {
  std::vector<Held> Wanted;
  copy_if(Stages, std::back_inserter(Wanted), [&](const Held &Each) {
    return Each->isAlive() && Each->HasServed &&
           (Each->isCostly() || Settings.Editor);
  });
  // An edit is checked from a settled stage; the others only rebuild those.
  sort(Wanted, [](const Held &L, const Held &R) {
    return std::pair(L->Facts.IsSettled, L->LastUse) >
           std::pair(R->Facts.IsSettled, R->LastUse);
  });
  if (any_of(Wanted, [](const Held &Each) { return !Each->IsResident; })) {
    std::vector<Held> Others = residents();
    erase_if(Others, [&](const Held &Other) {
      return any_of(Wanted, [&](const Held &Each) {
        return Each->Facts.Number == Other->Facts.Number;
      });
    });
    sort(Others, [](const Held &L, const Held &R) {
      return L->Facts.IdleMilliseconds < R->Facts.IdleMilliseconds;
    });
    std::vector<Held> All = Wanted;
    append_range(All, Others);
    for (; All.size() > Channel::Slots || bytesOf(All) > MostBytes;
         All.pop_back())
      if (All.back()->IsResident)
        All.back()->dismiss();
    Wanted.resize(std::min(Wanted.size(), All.size()));
  }
  std::string Anchor = Settings.Editor
                           ? "/proc/" + std::to_string(Settings.Editor)
                           : Settings.CacheFolder;
  for (const Held &Each : Wanted)
    if (Each->reside(Anchor, Settings.KeepSeconds))
      erase(Started, Each->Facts.Process);
}

} // namespace cuport

#include "Basic/Limits.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <vector>

using namespace llvm;

namespace cuport {

/// About what a compiler needs for a file that includes PyTorch or Thrust.
static constexpr uint64_t BytesPerJob = uint64_t(1536) << 20;

/// The kernel's files misstate their size, so they are read as streams.
static std::string textOf(const Twine &Path) {
  auto Buffer = MemoryBuffer::getFileAsStream(Path);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

/// None for "max" and "-1", which mean that there is no limit.
static std::optional<uint64_t> leadingNumber(StringRef Text) {
  uint64_t Number = 0;
  if (Text.ltrim().consumeInteger(10, Number))
    return std::nullopt;
  return Number;
}

/// mountinfo writes a space in a path as \040.
static std::string unescaped(StringRef Field) {
  std::string Path;
  while (!Field.empty()) {
    uint8_t Code = 0;
    bool IsEscape =
        Field.front() == '\\' && !Field.substr(1, 3).getAsInteger(8, Code);
    Path += IsEscape ? char(Code) : Field.front();
    Field = Field.substr(IsEscape ? 4 : 1);
  }
  return Path;
}

/// The process's group in \p Groups, whose lines are ID:CONTROLLERS:PATH.
/// Version 2 names no controller.
static StringRef ownGroup(StringRef Groups, StringRef Controller) {
  for (StringRef Line : split(Groups, '\n')) {
    auto [Controllers, Path] = Line.split(':').second.split(':');
    if (Controller.empty() ? Controllers.empty()
                           : is_contained(split(Controllers, ','), Controller))
      return Path;
  }
  return "";
}

/// The folders of the process's group and of the groups around it, in both
/// versions of the hierarchy, since a machine may mount both.
static std::vector<std::string> groupFolders(StringRef Controller,
                                             StringRef Root) {
  std::string Groups = textOf(Root + "/proc/self/cgroup");
  std::string Mounts = textOf(Root + "/proc/self/mountinfo");
  std::vector<std::string> Folders;
  for (StringRef Line : split(Mounts, '\n')) {
    // ID PARENT DEVICE TOP PLACE ... - TYPE SOURCE OPTIONS
    auto [Mount, System] = Line.split(" - ");
    auto Fields = to_vector(split(Mount, ' '));
    bool IsUnified = System.starts_with("cgroup2 ");
    bool HasController =
        System.starts_with("cgroup ") &&
        is_contained(split(System.rsplit(' ').second, ','), Controller);
    if (Fields.size() < 5 || (!IsUnified && !HasController))
      continue;
    std::string Top = unescaped(Fields[3]);
    std::string Place = Root.str() + unescaped(Fields[4]);
    Folders.push_back(Place);
    // A container's mount may show only its own part of the hierarchy.
    StringRef Group = ownGroup(Groups, IsUnified ? "" : Controller);
    for (; Group.size() > Top.size() && isUnder(Group, Top);
         Group = sys::path::parent_path(Group))
      Folders.push_back(Place + "/" + relativePath(Group, Top));
  }
  return Folders;
}

uint64_t memoryLimit(StringRef Root) {
  uint64_t Least = UINT64_MAX;
  std::string Machine = textOf(Root + "/proc/meminfo");
  if (auto Kilobytes =
          leadingNumber(StringRef(Machine).split("MemAvailable:").second))
    Least = *Kilobytes << 10;
  for (const std::string &Folder : groupFolders("memory", Root))
    for (const char *Name :
         {"/memory.max", "/memory.high", "/memory.limit_in_bytes"})
      Least =
          std::min(Least, leadingNumber(textOf(Folder + Name)).value_or(Least));
  return Least;
}

unsigned affordableJobs(unsigned Cores, StringRef Root) {
  uint64_t Jobs = std::min<uint64_t>(Cores, memoryLimit(Root) / BytesPerJob);
  auto Obey = [&](StringRef QuotaText, StringRef PeriodText) {
    std::optional<uint64_t> Quota = leadingNumber(QuotaText);
    uint64_t Period = leadingNumber(PeriodText).value_or(0);
    if (Quota && Period)
      Jobs = std::min(Jobs, divideCeil(*Quota, Period));
  };
  for (const std::string &Folder : groupFolders("cpu", Root)) {
    std::string Both = textOf(Folder + "/cpu.max");
    Obey(Both, StringRef(Both).split(' ').second);
    Obey(textOf(Folder + "/cpu.cfs_quota_us"),
         textOf(Folder + "/cpu.cfs_period_us"));
  }
  return std::max<unsigned>(Jobs, 1);
}

} // namespace cuport

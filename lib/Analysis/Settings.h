#pragma once

#include <string>

namespace cuport {

struct AnalysisSettings {
  /// The real path under which fixes may edit.
  std::string Root;
  unsigned Jobs = 1;
  /// For each task; 0 for no limit.
  unsigned TimeoutSeconds = 0;
  unsigned MemoryMegabytes = 0;
  /// Empty for no cache.
  std::string CacheFolder;
  bool SharesParses = true;
  /// How long parsed headers stay in memory after their last use, if there is a
  /// cache.
  unsigned KeepSeconds = 0;
  /// Whether that goes for those that are quick to parse, too.
  bool KeepsAll = false;
};

} // namespace cuport

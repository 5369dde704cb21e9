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
  /// The process of a language server, or 0. With one, even headers that are
  /// quick to parse are kept, and all end with it.
  int Editor = 0;
};

} // namespace cuport

#pragma once

#include "Basic/Files.h"
#include "Basic/Finding.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <map>
#include <set>

namespace cuport {

/// The findings that a project has accepted for now.
class Baseline {
public:
  static llvm::Expected<Baseline> read(llvm::StringRef Path);

  /// The text of a baseline file that lists \p Findings, one entry a line.
  static std::string textFor(llvm::ArrayRef<Finding> Findings,
                             llvm::StringRef Root);

  /// Looks for the entries among \p Findings, which are in \p Unsaved or on the
  /// disk. Where a line repeats more often than it is listed, the first ones
  /// count.
  void locate(llvm::ArrayRef<Finding> Findings, llvm::StringRef Root,
              const Overlay &Unsaved);

  /// Whether locate() matched \p Found, whose place on disk is \p Origin.
  bool lists(const Finding &Found, const Place &Origin) const {
    return Located.count(
        {Origin.File, Origin.Offset, Found.Check, Found.Message});
  }

  /// How many findings locate() matched.
  size_t size() const { return Located.size(); }

private:
  /// By the key of the fingerprint.
  std::map<std::string, uint64_t> Counts;
  std::set<std::tuple<std::string, unsigned, std::string, std::string>> Located;
};

} // namespace cuport

#pragma once

#include "Basic/Finding.h"
#include "Build/Sites.h"

namespace cuport {

/// One of a site's cures.
struct Cure {
  const Site *Where;
  const std::vector<Rewording> *Changes;
};

/// The edits that give CUDA \p Major and later the new words, and older
/// toolkits the old, for each of \p Cures in turn. Cures in one statement share
/// their edits.
std::vector<std::vector<Edit>> editsFor(llvm::ArrayRef<Cure> Cures,
                                        unsigned Major,
                                        llvm::ArrayRef<const Script *> All);

} // namespace cuport

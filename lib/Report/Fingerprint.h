#pragma once

#include "Report/SourceTexts.h"

namespace cuport {

/// Names a finding in a way that survives moved lines, reformatting within the
/// line, another encoding and another checkout path. It leaves the message out,
/// because a new release of cuport may word it differently.
struct Fingerprint {
  /// Relative to the root.
  std::string File;
  std::string Check;
  /// The finding's line, with single spaces.
  std::string Code;

  static Fingerprint of(const Finding &Found, llvm::StringRef Root,
                        SourceTexts &Texts);

  /// Equal for two fingerprints that name the same finding, and ordered by
  /// file.
  std::string key() const;
};

} // namespace cuport

#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace cuport {

/// The directives that a file starts with, up to its first code.
struct Opening {
  struct Line {
    /// "define", "ifdef" and so on.
    std::string Name;
    /// All that follows the name.
    std::string Operand;
    /// The macros that it tests, defines or undefines.
    std::vector<std::string> Macros;
  };

  /// The macro of its include guard, if it has one.
  std::string Guard;
  bool IsReadOnce = false;
  /// Whether the file holds nothing else.
  bool IsAll = false;
  /// Each is one directive, or a conditional with those inside it. The last
  /// may lack its end.
  std::vector<std::vector<Line>> Parts;
};

/// \p Text must be followed by a zero byte.
Opening readOpening(llvm::StringRef Text);

} // namespace cuport

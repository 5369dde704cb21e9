#pragma once

#include "llvm/ADT/StringRef.h"

namespace cuport {

/// Whether the JSON in \p Text nests more than \p Limit deep. LLVM's parser
/// recurses without a limit, so ask this of any text from outside.
inline bool nestsDeeperThan(llvm::StringRef Text, int Limit) {
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    char C = Text[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\';
    else if (C == ']' || C == '}')
      --Depth;
    else if ((C == '[' || C == '{') && ++Depth > Limit)
      return true;
  }
  return false;
}

} // namespace cuport

#include "Command/AllArguments.h"

#include "Command/NvccOptions.h"

using namespace llvm;

namespace cuport {

std::vector<Argument> withOptionsFilesRead(ArrayRef<Argument> Arguments) {
  std::vector<Argument> All;
  for (const Argument &Option : Arguments)
    if (StringRef(Option.Spelling.front()).starts_with("@") ||
        (Option.Nvcc && Option.Nvcc->Long == "options-file"))
      append_range(All, withOptionsFilesRead(Option.Parts));
    else
      All.push_back(Option);
  return All;
}

} // namespace cuport

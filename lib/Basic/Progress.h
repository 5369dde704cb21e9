#pragma once

#include "llvm/ADT/StringRef.h"

#include <mutex>
#include <string>

namespace cuport {

/// One line on standard error that counts finished steps. It shows only on a
/// terminal, and is erased on destruction. Safe to call from several threads.
class Progress {
public:
  Progress(llvm::StringRef Activity, size_t Total);
  ~Progress();

  void advance(llvm::StringRef Item);

private:
  void draw(llvm::StringRef Item) const;

  std::string Activity;
  size_t Total;
  size_t Done = 0;
  bool Visible;
  std::mutex Lock;
};

} // namespace cuport

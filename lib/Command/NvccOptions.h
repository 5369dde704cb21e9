#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/VersionTuple.h"

#include <optional>

namespace cuport {

/// What an option is for, where that decides how it is passed on.
enum class Purpose {
  Other,
  Input,
  /// -x.
  Language,
  /// Names macros, folders or forced headers.
  Preprocessor,
  Architecture,
  /// Sets how device code computes.
  DeviceMath,
  /// gcc's -ffast-math and its kin, which reach the device only in clang.
  HostMath,
  /// Tells how far to compile, as -c does.
  Action,
  /// Concerns the files that a build writes or the form of its messages.
  Output,
  /// Means nothing before the link step.
  Link,
  HostCompiler,
  /// Tells where a part of the toolkit is.
  Toolkit,
  /// Holds other options: an options file, or -Xcompiler.
  Container
};

struct NvccOption {
  enum Arity { Flag, Value, List };

  /// Both without their dashes.
  llvm::StringLiteral Long, Short;
  Arity Takes = Flag;
  /// Whether gcc or clang has an option of the same spelling.
  bool Shared = false;
  /// How clang spells it: empty if clang needs nothing, null if it has no
  /// counterpart or the purpose decides. `{}` stands for the value, or for each
  /// item of a list. `|` separates alternatives, and `VALUE:` limits one to
  /// that value. The first that applies is written, and any is recognised.
  const char *InClang = nullptr;
  Purpose Role = Purpose::Other;
};

/// Every option of nvcc 11 to 13.
llvm::ArrayRef<NvccOption> nvccOptions();

/// The releases of CUDA 12 and 13 that lack an option. Each is empty if none
/// do.
struct NvccReleases {
  /// The newest that is known not to have it yet.
  llvm::VersionTuple LastWithout;
  /// The first that no longer has it.
  llvm::VersionTuple Removed;
};

NvccReleases releasesOf(const NvccOption &Option);

struct NvccMatch {
  const NvccOption *Option = nullptr;
  /// The value, when it is in the same word.
  std::optional<llvm::StringRef> Joined;
};

/// The option that nvcc would take \p Word for.
std::optional<NvccMatch> matchNvccOption(llvm::StringRef Word);

} // namespace cuport

#pragma once

#include "Toolchain/Variant.h"

namespace cuport {

/// Where the toolkit defines one overload of a function, from one release on.
/// These are the functions that projects write fallbacks for.
struct Definition {
  /// cuda_fp16.h; cuda_bf16.h; the atomics and dot products of sm_60 and sm_61,
  /// which clang defines for every architecture; and those of later GPUs, for
  /// which clang has headers of its own.
  enum class Header { Half, Bfloat, Pascal, Later };
  /// For nothing; for some architectures and the host side; for plain C++ too.
  enum class Scope { Nowhere, Cuda, Anywhere };

  llvm::StringLiteral Name;
  /// As clang prints their types.
  llvm::StringLiteral Parameters;
  Header From;
  /// As CUDART_VERSION numbers it.
  unsigned Since;
  /// The lowest __CUDA_ARCH__; 0 for all.
  unsigned Architecture;
  Scope Where;
};

/// The rows of all overloads of \p Name. Those of one overload stand together,
/// the oldest first.
llvm::ArrayRef<Definition> definitionsOf(llvm::StringRef Name);

/// Whether \p Each gets the overload that \p Rows describe from its toolkit.
bool isDefinedFor(llvm::ArrayRef<Definition> Rows, const Variant &Each,
                  bool IsCuda);

} // namespace cuport

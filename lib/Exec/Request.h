#pragma once

#include "Command/Description.h"

namespace cuport {

/// How far nvcc is to take its sources.
enum class Phase { Dependencies, Preprocess, Ptx, Cubin, Fatbin, Object, Link };

/// A command that was given to nvcc.
struct Request {
  /// Reads \p Given in the current folder, with the flags that nvcc takes from
  /// its environment.
  static llvm::Expected<Request> read(const Words &Given);

  /// Its Arguments have the contents of options files in their place.
  Description Command;
  Phase Goal = Phase::Link;

  /// Whether it has one of nvcc's options, by their long names.
  bool has(std::initializer_list<llvm::StringRef> Names) const;
  /// The value of the last such option, or "".
  std::string valueOf(llvm::StringRef Name) const;

  /// What nvcc would compile \p Input as; Other for an object or a library.
  Language languageOf(llvm::StringRef Input) const;
  bool hasSources() const;
  /// The names of its CUDA sources, without their folders.
  Words cudaSourceNames() const;
};

} // namespace cuport

#pragma once

#include "Toolchain/Variant.h"

namespace cuport {

/// What predefined macros depend on besides the variant.
struct MacroSetting {
  const VariantPlan &Plan;
  bool ExtendedLambda = false, RelaxedConstexpr = false;
  /// The major version of the gcc that nvcc would use.
  unsigned Gcc = 0;
};

/// A macro that tells variants apart.
struct PredefinedMacro {
  enum class Kind {
    /// One compiler defines it and another does not.
    Compiler,
    /// It holds a part of the compiler's version.
    CompilerVersion,
    /// It tells CUDA from C++, or the sides or the architectures apart.
    Language,
    /// A header of the toolkit defines it.
    Header
  };

  llvm::StringLiteral Name;
  Kind Tells;
  /// Its body, with a space between each two tokens; none if it is undefined.
  std::optional<std::string> (*BodyFor)(const Variant &, const MacroSetting &);
  /// For a header's macro, those that show that its library was included.
  llvm::StringLiteral Witnesses = "";
  /// Whether clang's driver passes it with -D, as if the command had.
  bool IsPassedByDriver = false;

  bool namesCompiler() const {
    return Tells == Kind::Compiler || Tells == Kind::CompilerVersion;
  }
};

llvm::ArrayRef<PredefinedMacro> predefinedMacros();
/// Null for any other name.
const PredefinedMacro *predefinedMacro(llvm::StringRef Name);

/// Whether nvcc, with all of its options, defines \p Name and clang does not.
bool isNvccMacro(llvm::StringRef Name);
/// Whether it is one of those that hold nvcc's version.
bool isNvccVersionMacro(llvm::StringRef Name);

/// The version of CUB, Thrust and libcu++ that comes with a toolkit.
llvm::VersionTuple ccclOf(llvm::VersionTuple Cuda);

/// A toolkit's release as CUDART_VERSION numbers it, and back.
unsigned releaseNumber(llvm::VersionTuple Cuda);
llvm::VersionTuple releaseOfNumber(unsigned Number);

} // namespace cuport

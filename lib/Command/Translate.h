#pragma once

#include "Command/Description.h"

/// How each compiler spells what a command asks for.
namespace cuport {

/// From which compiler's options to which.
struct Translation {
  OptionStyle From, To;
  /// The major version of the clang that gets the result, as the driver or as
  /// nvcc's host. 0 for gcc.
  unsigned Clang = 0;
  /// Whether the host's options were written for the same kind of compiler.
  bool KeepsHostKind = true;
  /// For plain C and C++, CUDA's own options need no counterpart.
  bool IsCuda = true;
};

/// The flags that ask another compiler for what \p Option does. They are empty
/// when it needs none, and unset when it has no counterpart. Of a Container,
/// they cover the parts that have one.
std::optional<Words> translateOption(const Argument &Option,
                                     const Translation &Way);

/// Whether \p Option, of nvcc or of gcc, asks for a product or a behaviour that
/// clang cannot give. Other options with no counterpart only concern speed or
/// messages.
bool clangCannotHonour(const Argument &Option);

/// What \p Option alone asks for, whichever compiler it belongs to.
Description meaningOf(const Argument &Option);

Words languageFlags(Language Source, OptionStyle To);
Words preprocessorFlags(const PreprocessorOption &Option, OptionStyle To);
Words architectureFlags(llvm::ArrayRef<Architecture> List, OptionStyle To);

/// The flags that give clang \p Major the device arithmetic of \p Command.
Words clangMathFlags(const Description &Command, unsigned Major);

/// What those flags leave undone with the clang toolchain \p Chain: macros for
/// the device side, which lead clang's headers to other parts of libdevice.
Words clangMathMacros(const Description &Command, const Toolchain &Chain);

/// The flags that give nvcc this arithmetic.
Words nvccMathFlags(const DeviceMath &Math);

} // namespace cuport

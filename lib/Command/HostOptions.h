#pragma once

#include "Command/NvccOptions.h"

/// What cuport knows of the options of gcc and clang. Each function takes an
/// option's first word.
namespace cuport {

/// Which compilers have an option.
enum class KnownTo { Both, Clang, Gcc, Unknown };

/// Whether it is one of the options that clang has for CUDA alone.
bool isClangCudaOption(llvm::StringRef Word);

/// Whether the word after it is its value.
bool takesSeparateValue(llvm::StringRef Word);

/// The names of the options that PreprocessorOption stands for.
llvm::ArrayRef<llvm::StringLiteral> preprocessorOptionNames();

/// Who has it, if it changes a program's meaning; else Unknown. Only such flags
/// reach the analysis, which keeps out plugins and outputs.
KnownTo knowersOfLanguageFlag(llvm::StringRef Word);

/// Who has it, whatever it does.
KnownTo knowersOf(llvm::StringRef Word);

/// Whether it decides if the command itself is accepted, as -Werror does.
bool isDriverFlag(llvm::StringRef Word);

/// Whether it is known, and means nothing to the source.
bool isInert(llvm::StringRef Word);

/// Output, Link, Action, Toolkit or Other.
Purpose purposeOfHostOption(llvm::StringRef Word);

/// -fx for -fno-x.
std::string withoutNo(llvm::StringRef Word);

} // namespace cuport

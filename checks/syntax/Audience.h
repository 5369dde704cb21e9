#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Whether a conditional that asks for the compiler decides if \p Loc is
/// compiled. Such code need not suit the other compilers.
bool isCompilerSpecific(const Unit &U, clang::SourceLocation Loc);

/// Whether clang compiles \p Token, or would for another side, architecture or
/// configuration.
bool mayReachClang(const Unit &U, const RawToken &Token);

/// Whether the user's annotations make \p Function, or the function around
/// that lambda, code for the GPU.
bool isWrittenForDevice(const clang::FunctionDecl *Function);

/// The toolchains that give \p Error: nvcc hands host code to its host
/// compiler, so with clang there it fails too.
llvm::StringRef toolchainsGiving(const CompilerError &Error);
/// The same, for an error that gcc gives as well.
llvm::StringRef toolchainsGivingWithGcc(const CompilerError &Error);

} // namespace cuport

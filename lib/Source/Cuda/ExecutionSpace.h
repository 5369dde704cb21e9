#pragma once

#include "clang/AST/Attr.h"
#include "clang/AST/Decl.h"

namespace cuport {

enum class Space { Host, Device, HostDevice, Kernel };

/// The space that clang gives \p Function. That makes constexpr functions and
/// lambdas HostDevice. Null, for code outside of functions, is Host.
Space spaceOf(const clang::FunctionDecl *Function);

/// The space that the user's own annotations give; none when there are none.
std::optional<Space> writtenSpaceOf(const clang::FunctionDecl *Function);

/// The space that nvcc gives \p Function: constexpr adds nothing, and a plain
/// lambda runs where the function around it does.
Space nvccSpaceOf(const clang::FunctionDecl *Function);

/// The space written on the function around \p Scope, where a plain lambda has
/// that of the function around it.
Space annotatedSpaceOf(const clang::DeclContext *Scope);
inline bool isWrittenForDevice(const clang::FunctionDecl *Function) {
  return annotatedSpaceOf(Function) != Space::Host;
}

/// The innermost function around \p Declaration, or null.
const clang::FunctionDecl *enclosingFunction(const clang::Decl *Declaration);

/// Whether code in this space never runs on the host.
inline bool isDeviceOnly(Space Where) {
  return Where == Space::Device || Where == Space::Kernel;
}

/// The annotations for \p Where, such as "__host__ __device__".
llvm::StringRef annotationOf(Space Where);

/// The space that an argument of one of clang's diagnostics stands for.
Space spaceInDiagnostic(int64_t Argument);

} // namespace cuport

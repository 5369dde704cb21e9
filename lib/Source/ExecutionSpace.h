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

} // namespace cuport

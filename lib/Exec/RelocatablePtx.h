#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace cuport {

/// Mends relocatable PTX from clang. It gives a static device variable a unique
/// name once it sees host code use it. Device code before that place keeps the
/// old name, which nothing defines, so the device link would fail.
std::string withStaticVariablesJoined(llvm::StringRef Ptx);

/// clang also declares a kernel that another file defines as a plain function,
/// and the device link refuses that.
std::string withOutsideKernelsDeclared(llvm::StringRef Ptx);

} // namespace cuport

#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace cuport {

/// A definition that a fix adds at file scope, with Fix::addShim, so that one
/// name serves every toolchain. It must be harmless to repeat, as two headers
/// may each get it. Users' trees hold copies from earlier releases, which are
/// known by their name and guard: neither may change.
struct Shim {
  /// What the lines define.
  std::string Name;
  /// A tab stands for one level of the file's indentation.
  std::string Lines;
  /// The macro that keeps two copies from meeting; empty if they may.
  std::string Guard = {};
  /// The version macro of the header that the lines rely on, if there is one.
  llvm::StringRef Needs = {};
  /// Whether the lines also build where that header was left out.
  bool BuildsAnywhere = false;
  /// Whether the fix brings the name in, which must then be free. Otherwise the
  /// code has the name already, and the shim only supplies it.
  bool IsNewName = true;
  /// Whether the lines are all directives, and so may stand between braces.
  bool IsOnlyMacros = false;
  /// Whether it gives way to the project's own functions of that name.
  bool IsOverload = false;

  /// The same, but in a HIP build the name is a macro for \p Old, so that build
  /// compiles what it did before. The lines must be one conditional.
  Shim withHipName(llvm::StringRef Old) const;

  /// Puts \p Definition under an include guard.
  static Shim guarded(llvm::StringRef Name, llvm::StringRef Definition,
                      llvm::StringRef Needs);
  /// Supplies a name that nvcc has and clang lacks. It is written under a test
  /// for clang, so that every other compiler sees the code that it saw before.
  static Shim forClang(llvm::StringRef Name, llvm::StringRef Guard,
                       llvm::StringRef Definition);
};

/// The usual guard for the definition of \p Name.
std::string guardFor(llvm::StringRef Name);

} // namespace cuport

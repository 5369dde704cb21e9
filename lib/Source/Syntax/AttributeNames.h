#pragma once

#include "Source/Unit.h"

namespace cuport {

/// The ways in which a token can be the name of an attribute.
enum class AttributeRole {
  None,
  /// __attribute__((name))
  Gnu,
  /// [[gnu::name]]
  Scoped,
  /// __has_attribute(name)
  Tested
};

/// Also sees through a macro that takes the name as an argument.
AttributeRole attributeRoleOf(const RawToken &Name, const Unit &U);

/// Whether \p Token takes effect: it was compiled, or the #define that holds
/// it was expanded.
bool isInEffect(const RawToken &Token, const Unit &U);

/// Renames the macro that \p Define defines, in all the user's files. Tokens
/// that name an attribute stay.
Fix renameMacro(const Directive &Define, llvm::StringRef Wish, const Unit &U);

/// Safe when only the source file can have used the old name.
FixSafety safetyOfRenaming(const Directive &Define, const Unit &U);

/// The tokens after a macro's name and parameters.
llvm::ArrayRef<RawToken> bodyOf(const Directive &Define);

bool defines(const Directive &Line, llvm::StringRef Name);

} // namespace cuport

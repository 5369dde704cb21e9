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

} // namespace cuport

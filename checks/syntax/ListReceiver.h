#pragma once

#include "Source/Unit.h"

namespace cuport {

/// The field, parameter or array that takes one element of a braced list.
class ListReceiver {
public:
  ListReceiver(const Unit &U, clang::SourceLocation Element);

  /// In every configuration it has the type \p Target, or the one that the name
  /// \p Cast then stands for.
  Doubt hasType(clang::QualType Target, llvm::StringRef Cast) const;
  /// A name for its type that is right in every configuration; or empty.
  std::string ownType() const;

private:
  clang::QualType built() const;
  /// Null unless the list gives a class of scalars its fields in order.
  const clang::FieldDecl *field() const;

  const Unit &U;
  clang::SourceLocation Element;
  std::optional<Position> Where;
  size_t Index = 0;
};

} // namespace cuport

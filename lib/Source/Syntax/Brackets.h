#pragma once

#include "Source/LexedFile.h"

namespace cuport {

/// The `>` that closes the template arguments which \p Less opens, or null.
const RawToken *closingAngle(const RawToken &Less);
/// Whether \p Token is `>`, or several of them.
bool isClosingAngle(const RawToken &Token);
/// The `<` that the last `>` of \p Greater closes, or null.
const RawToken *openingAngle(const RawToken &Greater);

/// The arguments after a ( or a <.
struct ArgumentList {
  struct Argument {
    clang::SourceLocation Begin;
    llvm::StringRef Text;
  };
  llvm::SmallVector<Argument> Arguments;
  /// Null when there is no complete list, free of directives.
  const RawToken *Close = nullptr;
  /// Just after the list, which may be in the middle of a >>.
  clang::SourceLocation End;
};
ArgumentList argumentsAfter(const RawToken &Open);

/// The tokens between the bracket \p Open and its partner; none without one.
llvm::ArrayRef<RawToken> tokensInside(const RawToken &Open);
/// Only those that no further bracket or directive holds.
llvm::SmallVector<const RawToken *> tokensDirectlyInside(const RawToken &Open);

/// The last token of `name[i][j]`, and the name for that last token.
const RawToken &endOfSubscripts(const RawToken &Name);
const RawToken &nameBeforeSubscripts(const RawToken &Last);

} // namespace cuport

#include "Source/Edit/Moves.h"

#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

Fix moveBefore(const Unit &U, SourceRange Tokens, const RawToken &Place) {
  return Fix(U).remove(Tokens).insertBefore(Place.Loc, U.text(Tokens) + " ");
}

Fix moveAfter(const Unit &U, SourceRange Tokens, const RawToken &Place) {

  return Fix(U).remove(Tokens).insertAfter(
      Place.Loc, " " + U.text(Tokens) + (touchesNext(Place) ? " " : ""));
}

} // namespace cuport

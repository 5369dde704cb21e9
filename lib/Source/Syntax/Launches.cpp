#include "Source/Syntax/Launches.h"

using namespace clang;

namespace cuport {

/// The tokens from \p First on that consist of \p Bracket alone.
static ArrayRef<RawToken> runOf(char Bracket, const RawToken &First) {
  const RawToken *End = &First;
  while (!End->Text.empty() && End->Within == First.Within &&
         End->Text.find_first_not_of(Bracket) == StringRef::npos)
    ++End;
  return {&First, End};
}

size_t lengthOf(ArrayRef<RawToken> Run) {
  size_t Length = 0;
  for (const RawToken &Token : Run)
    Length += Token.Text.size();
  return Length;
}

// Outside of a launch, only `operator<< <T>` has three in a row.
ArrayRef<RawToken> openingChevronsAt(const RawToken &Token) {
  if (!Token.Text.starts_with("<") || Token.previous().is("operator"))
    return {};
  ArrayRef<RawToken> Run = runOf('<', Token);
  return lengthOf(Run) == 3 ? Run : ArrayRef<RawToken>();
}

// Template arguments may end in three as well, but those come earlier.
ArrayRef<RawToken> closingChevronsAfter(const RawToken &Opening) {
  ArrayRef<RawToken> Found;
  for (const RawToken *Token = &Opening + 1;
       !Token->IsLast && !Token->is(";") && openingChevronsAt(*Token).empty();
       ++Token) {
    if (Token->Within != Opening.Within && !Opening.Within)
      continue;
    if (Token->Within != Opening.Within || Token->Opener != Opening.Opener)
      break;
    ArrayRef<RawToken> Run = runOf('>', *Token);
    if (lengthOf(Run) >= 3)
      Found = Run;
    if (!Run.empty())
      Token = &Run.back();
    else if (Token->Partner > Token)
      Token = Token->Partner;
  }
  return Found;
}

std::optional<unsigned> launchArgumentIndex(const RawToken &First) {
  if (!First.previous().is("<<<") && !First.previous().is(","))
    return std::nullopt;
  unsigned Commas = 0;
  for (const RawToken *Token = &First.previous(); !Token->is("<<<"); --Token) {
    if (Token->IsFirst || Token == First.Opener || Token->is(";") ||
        Token->is(">>>"))
      return std::nullopt;
    Commas += Token->is(",") && Token->Opener == First.Opener;
  }
  return Commas;
}

} // namespace cuport

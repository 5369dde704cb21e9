#include "Source/Check.h"
#include "syntax/Audience.h"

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

static size_t lengthOf(ArrayRef<RawToken> Run) {
  size_t Length = 0;
  for (const RawToken &Token : Run)
    Length += Token.Text.size();
  return Length;
}

// Outside of a launch, only `operator<< <T>` has three in a row.
static ArrayRef<RawToken> openingAt(const RawToken &Token) {
  if (!Token.Text.starts_with("<") || Token.previous().is("operator"))
    return {};
  ArrayRef<RawToken> Run = runOf('<', Token);
  return lengthOf(Run) == 3 ? Run : ArrayRef<RawToken>();
}

// Template arguments may end in three as well, but those come earlier.
static ArrayRef<RawToken> closingAfter(const RawToken &Opening) {
  ArrayRef<RawToken> Found;
  for (const RawToken *Token = &Opening + 1;
       !Token->IsLast && !Token->is(";") && openingAt(*Token).empty();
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

/// nvcc reads the brackets as a shift and a comparison, in that order.
static bool suitsNvcc(ArrayRef<RawToken> Run) {
  size_t Last = Run.back().Text.size();
  return Last == 3 || (Last == 1 && Run.drop_back().back().Text.size() == 2);
}

static bool followsMacroHead(const RawToken &Token) {
  const Directive *Define = Token.Within;
  return Define && Define->Operands.size() > 1 &&
         (&Token == &Define->Operands[1] ||
          Token.previous().Partner == &Define->Operands[1]);
}

/// Replaces \p Run, and the blanks around it, by \p Text.
static void join(Fix &Repair, ArrayRef<RawToken> Run, const Twine &Text) {
  auto Between = [](const RawToken &Left, const RawToken &Right) {
    return StringRef(Left.Text.end(), Right.Text.begin() - Left.Text.end());
  };
  auto OnlyBlanks = [&](const RawToken &Left) {
    return !Left.IsFirst && !Left.next().IsLast &&
           Between(Left, Left.next()).trim(" \t").empty();
  };
  const RawToken &First = Run.front(), &Last = Run.back();
  if (Between(First, Last).contains('/'))
    Repair.abandon();
  Repair.replaceCharacters(
      OnlyBlanks(First.previous()) && !followsMacroHead(First)
          ? First.previous().end()
          : First.Loc,
      OnlyBlanks(Last) ? Last.next().Loc : Last.end(), Text);
}

namespace {
class SpacedChevrons : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    for (const LexedFile *File : U.userFiles())
      for (const RawToken &Token : File->tokens())
        if (ArrayRef<RawToken> Opening = openingAt(Token); !Opening.empty())
          checkLaunch(U, Opening);
  }

private:
  void checkLaunch(Unit &U, ArrayRef<RawToken> Opening) {
    ArrayRef<RawToken> Closing = closingAfter(Opening.back());
    if (Closing.empty() || (Opening.size() == 1 && Closing.back().is(">>>")) ||
        !mayReachClang(U, Opening.front()))
      return;

    Fix Repair(U);
    if (Opening.size() > 1)
      join(Repair, Opening, "<<<");
    if (!Closing.back().is(">>>")) {
      std::string OfTemplates(lengthOf(Closing) - 3, '>');
      join(Repair, Closing,
           OfTemplates + (OfTemplates.empty() ? ">>>" : " >>>"));
    }
    report(Opening.front().Loc,
           "the brackets of a kernel launch must be written '<<<' and '>>>'",
           suitsNvcc(Opening) && suitsNvcc(Closing) ? "clang" : EveryToolchain)
        .safeFix(Repair);

    const RawToken &Next = Closing.back().next();
    const RawToken &End =
        Next.is("(") && Next.Partner ? *Next.Partner : Closing.back();
    const RawToken *Kernel = &Opening.front().previous();
    if (Kernel->Within != End.Within)
      ++Kernel;
    U.errors().claimWithin({Kernel->Loc, End.Loc});
  }
};
} // namespace

CUPORT_DEFINE_CHECK(SpacedChevrons)

} // namespace cuport

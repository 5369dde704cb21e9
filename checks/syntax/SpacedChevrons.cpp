#include "Source/Check.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Launches.h"

using namespace clang;

namespace cuport {

/// nvcc reads the brackets as a shift and a comparison, in that order.
static bool suitsNvcc(ArrayRef<RawToken> Run) {
  size_t Last = Run.back().Text.size();
  return Last == 3 || (Last == 1 && Run.drop_back().back().Text.size() == 2);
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
      OnlyBlanks(First.previous()) && !startsMacroBody(First)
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
        if (ArrayRef<RawToken> Opening = openingChevronsAt(Token);
            !Opening.empty())
          checkLaunch(U, Opening);
  }

private:
  void checkLaunch(Unit &U, ArrayRef<RawToken> Opening) {
    ArrayRef<RawToken> Closing = closingChevronsAfter(Opening.back());
    if (Closing.empty() || (Opening.size() == 1 && Closing.back().is(">>>")))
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
           suitsNvcc(Opening) && suitsNvcc(Closing) ? Feature::SpacedChevrons
                                                    : Feature::None)
        .fix(Repair);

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

#include "Source/Syntax/Specifiers.h"

#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Macros.h"

using namespace clang;

namespace cuport {

static bool isKeyword(StringRef Word) {
  static constexpr StringRef Keywords[] = {
      "static",   "extern",    "inline",       "__inline__", "__inline",
      "const",    "constexpr", "volatile",     "friend",     "virtual",
      "explicit", "mutable",   "thread_local", "__thread"};
  return llvm::is_contained(Keywords, Word);
}

static bool takesGroup(StringRef Text) {
  return Text == "alignas" || Text == "__attribute__";
}

/// The macro that \p Name is at \p Use; null for the words of specifiers.
static const MacroInfo *macroAt(const Unit &U, StringRef Name,
                                SourceLocation Use) {
  // This one is a macro in some toolkits and a keyword in others.
  if (Name == "__noinline__" || takesGroup(Name) || isKeyword(Name))
    return nullptr;
  Preprocessor &PP = U.preprocessor();
  const IdentifierInfo *Key = PP.getIdentifierInfo(Name);
  const MacroInfo *Known = PP.getMacroDefinitionAtLoc(Key, Use).getMacroInfo();
  // A #define may use a macro that is defined below it.
  Known = Known ? Known : PP.getMacroInfo(Key);
  return Known && !Known->isBuiltinMacro() ? Known : nullptr;
}

/// \p Words without the bracketed group that they start with.
static ArrayRef<Word> dropGroup(ArrayRef<Word> Words) {
  int Open = 0;
  do {
    Open += (Words[0].is("(") || Words[0].is("[")) -
            (Words[0].is(")") || Words[0].is("]"));
    Words = Words.drop_front();
  } while (Open > 0 && !Words.empty());
  return Words;
}

/// None unless the tokens from \p First to \p Last expand to specifiers alone.
static std::optional<Specifier> read(const Unit &U, const RawToken &First,
                                     const RawToken &Last) {
  auto Lookup = [&](const Word &Name) -> std::optional<Macro> {
    if (const MacroInfo *Known = macroAt(U, Name.Text, First.Loc))
      return Macro::of(*Known, U.preprocessor());
    return std::nullopt;
  };
  auto Words = expandMacros(wordsOf(ArrayRef(&First, &Last + 1)), Lookup);
  if (!Words)
    return std::nullopt;
  Specifier Sum{&First, &Last};
  for (ArrayRef<Word> Rest = *Words; !Rest.empty();) {
    StringRef Text = Rest[0].Text,
              Next = Rest.size() > 1 ? StringRef(Rest[1].Text) : "";
    bool IsBracketed = Text == "[" && Next == "[";
    if (IsBracketed || Text == "alignas")
      Sum.StartsWithStandardAttribute |=
          !Sum.HasGnuAttribute && !Sum.HasKeyword;
    else if (Text == "__attribute__" || Text == "__noinline__")
      Sum.HasGnuAttribute = true;
    else if (isKeyword(Text))
      Sum.HasKeyword = true;
    else
      return std::nullopt;
    if (takesGroup(Text) && Next != "(")
      return std::nullopt;
    Rest = Rest.drop_front(!IsBracketed);
    if (IsBracketed || takesGroup(Text))
      Rest = dropGroup(Rest);
  }
  return Sum;
}

std::optional<Specifier> Specifier::startingAt(const Unit &U,
                                               const RawToken &First) {
  if (First.is("[") && First.next().is("[") && First.Partner) {
    Specifier Attribute{&First, First.Partner};
    Attribute.StartsWithStandardAttribute = true;
    return Attribute;
  }
  if (!First.isIdentifier() || !isCodeToken(First))
    return std::nullopt;
  if (std::optional<Specifier> Alone = read(U, First, First))
    return Alone;
  const RawToken &Open = First.next();
  if (Open.is("(") && Open.Partner &&
      (takesGroup(First.Text) || macroAt(U, First.Text, First.Loc)))
    return read(U, First, *Open.Partner);
  return std::nullopt;
}

std::optional<Specifier> Specifier::endingAt(const Unit &U,
                                             const RawToken &Last) {
  const RawToken *First = &Last;
  if (Last.Partner && Last.Partner < &Last)
    First = Last.is(")") ? &Last.Partner->previous() : Last.Partner;
  std::optional<Specifier> Result = startingAt(U, *First);
  return Result && Result->Last == &Last ? Result : std::nullopt;
}

std::optional<Specifier> Specifier::before(const Unit &U,
                                           const RawToken &Token) {
  Specifier Sum{nullptr, &Token.previous()};
  for (const RawToken *Last = Sum.Last; Last->Within == Token.Within;) {
    std::optional<Specifier> Word = endingAt(U, *Last);
    if (!Word)
      break;
    if (Word->HasGnuAttribute || Word->HasKeyword ||
        Word->StartsWithStandardAttribute)
      Sum.First = Word->First;
    Sum.HasGnuAttribute |= Word->HasGnuAttribute;
    Sum.HasKeyword |= Word->HasKeyword;
    Last = &Word->First->previous();
  }
  return Sum.First ? std::optional(Sum) : std::nullopt;
}

} // namespace cuport

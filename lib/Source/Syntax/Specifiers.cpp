#include "Source/Syntax/Specifiers.h"

using namespace clang;

namespace cuport {

static constexpr unsigned DeepestMacro = 8;

static bool isKeyword(StringRef Word) {
  static constexpr StringRef Keywords[] = {
      "static",   "extern",    "inline",       "__inline__", "__inline",
      "const",    "constexpr", "volatile",     "friend",     "virtual",
      "explicit", "mutable",   "thread_local", "__thread"};
  return llvm::is_contained(Keywords, Word);
}

static bool addMacro(const Unit &U, const MacroInfo &Macro, SourceLocation Use,
                     Specifier &Sum, unsigned Depth);

/// Adds \p Word to \p Sum. Gives whether it takes arguments; none if it is no
/// specifier.
static std::optional<bool> addWord(const Unit &U, StringRef Word,
                                   SourceLocation Use, Specifier &Sum,
                                   unsigned Depth) {
  bool IsFirst = !Sum.HasGnuAttribute && !Sum.HasKeyword;
  if (Word == "alignas") {
    Sum.StartsWithStandardAttribute |= IsFirst;
    return true;
  }
  // The second is a macro in some toolkits and a keyword in others.
  if (Word == "__attribute__" || Word == "__noinline__") {
    Sum.HasGnuAttribute = true;
    return Word == "__attribute__";
  }
  if (isKeyword(Word)) {
    Sum.HasKeyword = true;
    return false;
  }
  Preprocessor &PP = U.preprocessor();
  const IdentifierInfo *Name = PP.getIdentifierInfo(Word);
  const MacroInfo *Macro = PP.getMacroDefinitionAtLoc(Name, Use).getMacroInfo();
  // A #define may use a macro that is defined below it.
  Macro = Macro ? Macro : PP.getMacroInfo(Name);
  if (!Macro || Macro->isBuiltinMacro() || Depth == DeepestMacro ||
      !addMacro(U, *Macro, Use, Sum, Depth + 1))
    return std::nullopt;
  return Macro->isFunctionLike();
}

/// \p Tokens without the bracketed group that they start with.
static ArrayRef<Token> dropGroup(ArrayRef<Token> Tokens) {
  int Open = 0;
  while (!Tokens.empty()) {
    Open += Tokens[0].isOneOf(tok::l_paren, tok::l_square) -
            Tokens[0].isOneOf(tok::r_paren, tok::r_square);
    Tokens = Tokens.drop_front();
    if (Open <= 0)
      break;
  }
  return Tokens;
}

static bool addMacro(const Unit &U, const MacroInfo &Macro, SourceLocation Use,
                     Specifier &Sum, unsigned Depth) {
  for (ArrayRef<Token> Rest = Macro.tokens(); !Rest.empty();) {
    if (Rest.size() > 1 && Rest[0].is(tok::l_square) &&
        Rest[1].is(tok::l_square)) {
      Sum.StartsWithStandardAttribute |=
          !Sum.HasGnuAttribute && !Sum.HasKeyword;
      Rest = dropGroup(Rest);
      continue;
    }
    const IdentifierInfo *Word = Rest[0].getIdentifierInfo();
    std::optional<bool> TakesArguments =
        Word ? addWord(U, Word->getName(), Use, Sum, Depth) : std::nullopt;
    if (!TakesArguments)
      return false;
    Rest = *TakesArguments ? dropGroup(Rest.drop_front()) : Rest.drop_front();
  }
  return true;
}

std::optional<Specifier> Specifier::startingAt(const Unit &U,
                                               const RawToken &First) {
  Specifier Result{&First, &First};
  if (First.is("[") && First.next().is("[") && First.Partner) {
    Result.Last = First.Partner;
    Result.StartsWithStandardAttribute = true;
    return Result;
  }
  // A directive's own words are no code.
  if (!First.isIdentifier() ||
      (First.Within && (First.Within->Name != "define" ||
                        &First <= First.Within->Operands.begin())))
    return std::nullopt;
  std::optional<bool> TakesArguments =
      addWord(U, First.Text, First.Loc, Result, 0);
  if (TakesArguments && *TakesArguments)
    Result.Last = First.next().is("(") ? First.next().Partner : nullptr;
  return TakesArguments && Result.Last ? std::optional(Result) : std::nullopt;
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

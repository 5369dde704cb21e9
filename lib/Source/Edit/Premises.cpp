// The premises about declarations, statements and other builds.

#include "Source/Edit/Premises.h"

#include "Source/Edit/Configurations.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Scopes.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

Doubt noOtherUse(const Unit &U, StringRef Name, SourceLocation From,
                 llvm::function_ref<bool(const RawToken &)> Matters,
                 const Twine &Harm) {
  if (!U.isUserCode(From))
    return std::nullopt;
  for (const RawToken *Token : U.elsewhere().unseen(Name, From))
    if (Matters(*Token))
      return (U.elsewhere().placeOf(Token->Loc) +
              ", which was not parsed here, " + Harm)
          .str();
  return std::nullopt;
}

Doubt noOtherDeclaration(const Unit &U, StringRef Name, SourceLocation Use) {
  return noOtherUse(
      U, Name, Use,
      [](const RawToken &Token) {
        return isDefinedName(Token) || isNamedByUsing(Token) ||
               (looksDeclared(Token) && isInNamespace(Token));
      },
      "declares another '" + Name + "'");
}

Doubt privateToFile(const Unit &U, SourceLocation Loc, const Twine &What) {
  if (!U.isInMainFile(Loc))
    return (What + " is in a header, where other files may rely on it").str();
  std::string Other =
      U.elsewhere().otherIncluder(U.sources().getExpansionLoc(Loc));
  if (Other.empty())
    return std::nullopt;
  return (Other + " includes this file, and may rely on " + What).str();
}

Doubt notBuiltAs(const Unit &U, OtherBuild Kind, SourceLocation Loc,
                 const Twine &Lacked) {
  static constexpr const char *Ways[] = {"as C", "without CUDA", "for HIP",
                                         "by NVRTC"};
  std::string Sign = U.elsewhere().signOf(Kind, Loc);
  if (Sign.empty())
    return std::nullopt;
  return (Sign + " shows that this code is also built " +
          Ways[static_cast<int>(Kind)] + ", which lacks " + Lacked)
      .str();
}

Doubt atLeastCxx14(const Unit &U, SourceLocation Loc) {
  if (!U.isUserCode(Loc))
    return std::nullopt;
  const std::string &Sign = U.elsewhere().relativesOf(Loc).Cxx11Sign;
  if (Sign.empty())
    return std::nullopt;
  return U.elsewhere().nameOf(Sign) +
         " builds with C++11, and the fix needs C++14";
}

bool mayHaveMinMaxMacros(const Unit &U, SourceLocation Loc) {
  return U.isUserCode(Loc) &&
         (!U.elsewhere().relativesOf(Loc).WindowsSign.empty() ||
          noOtherUse(U, "min", Loc, isDefinedName, "") ||
          noOtherUse(U, "max", Loc, isDefinedName, ""));
}

static bool isHarmlessPragma(const Directive &Line) {
  return llvm::any_of(
             ArrayRef<StringRef>{"once", "unroll", "nounroll", "omp",
                                 "diagnostic", "warning", "message", "region",
                                 "endregion", "mark"},
             [&](StringRef Word) { return spells(Line.Operands, Word); }) ||
         Line.last().Text.ends_with("_disable") ||
         Line.Hash->next().next().Text.contains("diag_");
}

/// Whether \p Name is a macro that some build defines as a `pack` pragma.
static bool expandsToPacking(const RawToken &Name, const Unit &U) {
  return llvm::any_of(
      U.elsewhere().spellings(Name.Text), [](const RawToken *Token) {
        return isDefinedName(*Token) &&
               llvm::any_of(bodyOf(*Token->Within), [](const RawToken &Part) {
                 return Part.is("pack") || Part.Text.starts_with("\"pack");
               });
      });
}

Doubt sameMeaningAt(const Unit &U, SourceRange Text, SourceLocation Place) {
  const SourceManager &SM = U.sources();
  ArrayRef<RawToken> Moved(&U.tokenAt(Text.getBegin()),
                           &U.tokenAt(Text.getEnd()) + 1);
  llvm::StringSet<> Names;
  for (const RawToken &Token : Moved)
    if (Token.isIdentifier())
      Names.insert(Token.Text);

  const RawToken *Unbalanced = nullptr;
  int Depth = 0;
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens()) {
      if (!Token.isIdentifier() ||
          !SM.isBeforeInTranslationUnit(Place, Token.Loc) ||
          !SM.isBeforeInTranslationUnit(Token.Loc, Text.getBegin()))
        continue;
      const Directive *Line = Token.Within;
      if (Token.Skipped && Names.contains(Token.Text) &&
          (isDefinedName(Token) ||
           (looksDeclared(Token) && isInNamespace(Token))))
        return "it may need the '" + Token.Text.str() + "' of " +
               U.elsewhere().placeOf(Token.Loc) +
               ", which comes later than its new place";
      bool IsPragma = Line && Token.is("pragma") && !isHarmlessPragma(*Line);
      bool Pushes = IsPragma && spells(Line->Operands, "push");
      bool Pops = IsPragma && spells(Line->Operands, "pop");
      if (Pushes && !Depth++)
        Unbalanced = &Token;
      else if (Pops && Depth)
        --Depth;
      else if (!Depth && (IsPragma || (!Line && isInNamespace(Token) &&
                                       expandsToPacking(Token, U))))
        return "the pragma at " + U.elsewhere().placeOf(Token.Loc) +
               " would no longer come first";
    }
  if (Depth)
    return "the pragma at " + U.elsewhere().placeOf(Unbalanced->Loc) +
           " would no longer come first";
  return std::nullopt;
}

} // namespace cuport

#include "macros/BrokenHeaders.h"

#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"

#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace cuport {

/// The name in the user's #define that \p Loc is spelled in, or null.
static const RawToken *definedNameAt(SourceLocation Loc, const Unit &U) {
  const Directive *Line = U.isUserCode(Loc) ? U.tokenAt(Loc).Within : nullptr;
  return Line && isDefine(*Line) ? &Line->Operands.front() : nullptr;
}

/// The user's macro that brings about \p Error, which is in a system header.
static const RawToken *culpritOf(const CompilerError &Error, const Unit &U) {
  if (const CompilerError *Note = Error.note(diag::note_macro_here))
    return definedNameAt(Note->location(), U);
  if (const RawToken *Name = definedNameAt(Error.location(), U))
    return Name;
  // The parser stumbles on a token next to the macro.
  if (Error.id() < diag::DIAG_START_PARSE || Error.id() >= diag::DIAG_START_AST)
    return nullptr;
  SourceLocation Loc = U.sources().getExpansionLoc(Error.location());
  const RawToken &At = U.tokenAt(Loc);
  Preprocessor &PP = U.preprocessor();
  for (const RawToken *Token : {&At, &At.previous(), &At.next()})
    if (Token->isIdentifier())
      if (const MacroInfo *Macro =
              PP.getMacroDefinitionAtLoc(PP.getIdentifierInfo(Token->Text), Loc)
                  .getMacroInfo())
        if (const RawToken *Name = definedNameAt(Macro->getDefinitionLoc(), U))
          return Name;
  return nullptr;
}

/// Whether a header that \p Include brings in has a conditional on \p Name,
/// which then is one of its settings.
static bool isSetting(StringRef Name, const Directive &Include, const Unit &U) {
  const SourceManager &SM = U.sources();
  // Headers also test for the likes of `min`, only to set them aside.
  if (llvm::none_of(Name, llvm::isUpper))
    return false;
  return llvm::any_of(U.log().Files, [&](FileID File) {
    SourceLocation Start = SM.getLocForStartOfFile(File);
    SourceLocation From = U.nearestUserCode(Start);
    return !U.isUserCode(Start) && From.isValid() &&
           U.tokenAt(From).Within == &Include &&
           SM.getBufferData(File).contains(Name) &&
           llvm::any_of(U.lexed(File).directives(), [&](const Directive &Line) {
             return Line.opensBranch() && spells(Line.Operands, Name);
           });
  });
}

/// The line of \p Include's file that defines \p Name or includes its file, if
/// \p Include can move up there; else null.
static const Directive *placeAbove(const RawToken &Name,
                                   const Directive &Include, const Unit &U) {
  const SourceManager &SM = U.sources();
  FileID File = SM.getFileID(Include.Hash->Loc);
  SourceLocation Loc = Name.Loc;
  while (Loc.isValid() && SM.getFileID(Loc) != File)
    Loc = SM.getIncludeLoc(SM.getFileID(Loc));
  const Directive *Place = Loc.isValid() ? U.tokenAt(Loc).Within : nullptr;
  while (Place && Place->Enclosing != Include.Enclosing)
    Place = Place->Enclosing;
  while (Place && Place->PreviousBranch)
    Place = Place->PreviousBranch;
  if (!Place ||
      !std::all_of(Place->Hash, Include.Hash, std::mem_fn(&RawToken::Within)))
    return nullptr;

  for (const LexedFile *Other : U.userFiles())
    for (const Directive &Line : Other->directives())
      if (isDefine(Line) &&
          !SM.isBeforeInTranslationUnit(Line.Hash->Loc, Place->Hash->Loc) &&
          SM.isBeforeInTranslationUnit(Line.Hash->Loc, Include.Hash->Loc) &&
          isSetting(Line.Operands.front().Text, Include, U))
        return nullptr;
  return Place;
}

static Fix keepApart(const RawToken &Name, const Directive &Include,
                     const Unit &U) {
  Fix Repair(U);
  Repair.risks("the headers no longer see the macro, also where that worked");
  if (const Directive *Place = placeAbove(Name, Include, U)) {
    Repair.insertLinesBefore(Place->range(), U.text(Include.range()));
    // A blank line on either side would leave two.
    const SourceManager &SM = U.sources();
    auto LineOf = [&](const RawToken &Token) {
      return SM.getSpellingLineNumber(Token.Loc);
    };
    const RawToken &Before = Include.Hash->previous();
    StringRef Gap(Before.Text.end(),
                  Include.Hash->Text.begin() - Before.Text.end());
    if (Gap.trim().empty() &&
        LineOf(Include.last().next()) > LineOf(Include.last()) + 1)
      return Repair.replaceCharacters(Before.end(), Include.last().end(), "");
    return Repair.remove(Include.range());
  }
  std::string Quoted = ("(\"" + Name.Text + "\")").str();
  return Repair
      .insertLinesBefore(Include.range(), "#pragma push_macro" + Quoted +
                                              "\n#undef " + Name.Text)
      .insertLinesAfter(Include.range(), "#pragma pop_macro" + Quoted);
}

std::vector<BrokenHeader> findBrokenHeaders(Unit &U) {
  const SourceManager &SM = U.sources();
  auto IncludeOf = [&](const CompilerError &Error) -> const Directive * {
    SourceLocation Loc = SM.getExpansionLoc(Error.location());
    if (Loc.isInvalid() || U.isUserCode(Loc))
      return nullptr;
    Loc = U.nearestUserCode(Loc);
    return Loc.isValid() ? U.tokenAt(Loc).Within : nullptr;
  };

  // For each pair, whether a header breaks that nvcc reads too.
  llvm::MapVector<std::pair<const RawToken *, const Directive *>, bool> Clashes;
  for (const CompilerError *Error : U.errors().unclaimed())
    if (const Directive *Include = IncludeOf(*Error))
      if (const RawToken *Name = culpritOf(*Error, U))
        Clashes[{Name, Include}] |=
            !SM.getFilename(SM.getExpansionLoc(Error->location()))
                 .contains("/lib/clang/");

  std::vector<BrokenHeader> Found;
  VersionTuple Read = U.Plan.headersFor(U.View->Chain.Cuda);
  for (auto [Clash, ReachesNvcc] : Clashes) {
    auto [Name, Include] = Clash;
    if (isSetting(Name->Text, *Include, U))
      continue;
    VariantMask Affected =
        U.reach().maskOf([&, ForAll = ReachesNvcc](const Variant &Each) {
          return U.Plan.headersFor(Each.Chain.Cuda) == Read &&
                 (ForAll || Each.Chain.Compiler == Driver::Clang);
        });
    Found.push_back({Name, Include,
                     Affected & U.reach().compiling(Name->Within->Hash->Loc),
                     keepApart(*Name, *Include, U)});
    for (const CompilerError *Error : U.errors().unclaimed())
      if (IncludeOf(*Error) == Include)
        U.errors().claim(*Error);
  }
  return Found;
}

} // namespace cuport

// The members of Unit that find where things are written.

#include "Source/Edit/Configurations.h"
#include "Source/Stubs.h"
#include "Source/Unit.h"

#include "Basic/Paths.h"

using namespace clang;

namespace cuport {

bool Unit::isUserCode(SourceLocation Loc) const {
  const SourceManager &SM = sources();
  SourceLocation Spelled = SM.getSpellingLoc(Loc);
  return Spelled.isValid() && !SM.isInSystemHeader(Spelled) &&
         SM.getFileEntryForID(SM.getFileID(Spelled));
}

bool Unit::isEditable(SourceLocation Loc) const {
  if (!isUserCode(Loc))
    return false;
  FileID File = sources().getFileID(sources().getSpellingLoc(Loc));
  auto [Known, IsNew] = UnderRoot.try_emplace(File);
  if (IsNew) {
    StringRef Name = sources().getFileEntryRefForID(File)->getName();
    // An edit to a stub must survive for the audit to see it.
    Known->second =
        isStub(Name) || ((Root.empty() || isUnder(realPath(Name), Root)) &&
                         elsewhere().whyNotWritten(Loc).empty());
  }
  return Known->second;
}

bool Unit::isInMainFile(SourceLocation Loc) const {
  return sources().isWrittenInMainFile(sources().getExpansionLoc(Loc));
}

bool Unit::isInMacroBody(SourceLocation Loc) const {
  if (Loc.isInvalid())
    return false;
  const Directive *Line = tokenAt(Loc).Within;
  return Line && Line->Name == "define";
}

SourceLocation Unit::nearestUserCode(SourceLocation Loc) const {
  const SourceManager &SM = sources();
  while (Loc.isValid() && !isUserCode(Loc)) {
    if (Loc.isFileID()) {
      Loc = SM.getIncludeLoc(SM.getFileID(Loc));
      continue;
    }
    // An argument is nearer to its author than the macro that takes it.
    Loc = SM.getImmediateMacroCallerLoc(Loc);
  }
  return SM.getSpellingLoc(Loc);
}

static bool isWithinBraces(const RawToken &OfDirective) {
  const RawToken *Before = &OfDirective;
  while (Before->Within || Before->Skipped)
    Before = &Before->previous();
  return Before->Opener || Before->is("{");
}

SourceLocation Unit::nearestGlobalFile(SourceLocation Loc) const {
  const SourceManager &SM = sources();
  SourceLocation Nearest = nearestUserCode(Loc);
  for (SourceLocation Include = SM.getIncludeLoc(SM.getFileID(Nearest));
       isUserCode(Include); Include = SM.getIncludeLoc(SM.getFileID(Include)))
    if (isWithinBraces(tokenAt(Include)))
      Nearest = Include;
  return Nearest;
}

/// \p Loc, then the same edge of each macro expansion that it is the edge of.
static SmallVector<SourceLocation> outwards(SourceLocation Loc, bool IsEnd,
                                            const Unit &U) {
  const SourceManager &SM = U.sources();
  SmallVector<SourceLocation> Chain{Loc};
  while (Loc.isMacroID()) {
    auto Length = static_cast<int>(
        Lexer::MeasureTokenLength(SM.getSpellingLoc(Loc), SM, U.language()));
    if (IsEnd ? !SM.isAtEndOfImmediateMacroExpansion(
                    Loc.getLocWithOffset(Length), &Loc)
              : !SM.isAtStartOfImmediateMacroExpansion(Loc, &Loc))
      break;
    Chain.push_back(Loc);
  }
  return Chain;
}

std::optional<CharSourceRange> Unit::spelling(SourceRange Range) const {
  if (Range.isInvalid())
    return std::nullopt;
  const SourceManager &SM = sources();
  CharSourceRange InFile = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Range), SM, language());
  if (InFile.isValid())
    return InFile;
  // One argument is written by the macro's caller, not at its parameter.
  SourceLocation FirstParameter, LastParameter;
  if (SM.isMacroArgExpansion(Range.getBegin(), &FirstParameter) &&
      SM.isMacroArgExpansion(Range.getEnd(), &LastParameter) &&
      FirstParameter == LastParameter)
    return spelling({SM.getImmediateSpellingLoc(Range.getBegin()),
                     SM.getImmediateSpellingLoc(Range.getEnd())});
  SmallVector<SourceLocation> Begins = outwards(Range.getBegin(), false, *this);
  for (SourceLocation Begin : llvm::reverse(Begins))
    for (SourceLocation End : outwards(Range.getEnd(), true, *this))
      if (Begin.isMacroID() && SM.getFileID(Begin) == SM.getFileID(End))
        if (auto Found = spelling({SM.getImmediateSpellingLoc(Begin),
                                   SM.getImmediateSpellingLoc(End)}))
          return Found;
  return std::nullopt;
}

StringRef Unit::text(SourceRange Range) const {
  std::optional<CharSourceRange> Spelled = spelling(Range);
  return Spelled ? Lexer::getSourceText(*Spelled, sources(), language()) : "";
}

StringRef Unit::indentation(SourceLocation Loc) const {
  return Lexer::getIndentationForLine(sources().getSpellingLoc(Loc), sources());
}

} // namespace cuport

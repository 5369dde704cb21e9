#include "toolkit/Shim.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

std::string guardFor(StringRef Name) {
  return StringRef(llvm::convertToSnakeFromCamelCase(Name)).upper() +
         "_DEFINED";
}

Shim Shim::guarded(StringRef Name, StringRef Definition, StringRef Needs) {
  return {Name.str(),
          llvm::formatv("#ifndef {0}\n#define {0}\n{1}\n#endif", guardFor(Name),
                        Definition),
          Needs};
}

namespace {
/// A place in a file, with the branch that holds what is written there.
struct Spot {
  const LexedFile *File;
  SourceLocation Loc;
  const Directive *Branch;
  /// For a place to insert at, the line above; null at the top of the file.
  const Directive *Above = nullptr;
};
} // namespace

static Spot spotOf(SourceLocation Loc, const Unit &U) {
  const LexedFile &File = U.fileAt(Loc);
  return {&File, Loc, File.branchAt(Loc)};
}

static bool encloses(const Directive *Outer, const Directive *Inner) {
  while (Inner && Inner != Outer)
    Inner = Inner->Enclosing;
  return Inner == Outer;
}

/// Whether every build that compiles \p Use has passed \p Place.
static bool covers(const Spot &Place, const Spot &Use, const Unit &U,
                   unsigned IncludesLeft = 3) {
  const SourceManager &SM = U.sources();
  if (Place.File == Use.File)
    return Place.Loc <= Use.Loc && encloses(Place.Branch, Use.Branch);
  if (!IncludesLeft || !encloses(Place.Branch, Place.File->includeGuard()) ||
      !SM.isBeforeInTranslationUnit(Place.Loc, Use.Loc))
    return false;
  const FileEntry *Header = SM.getFileEntryForID(Place.File->id());
  return llvm::any_of(U.log().Inclusions, [&](const Inclusion &Line) {
    return Line.File && &Line.File->getFileEntry() == Header &&
           U.isUserCode(Line.Hash) &&
           covers(spotOf(Line.Hash, U), Use, U, IncludesLeft - 1);
  });
}

static bool isAtFileScope(const RawToken &Hash) {
  const RawToken *Code = &Hash;
  while (Code->Within)
    Code = &Code->previous();
  return Code->IsFirst || (!Code->Opener && (Code->is(";") || Code->is("}")));
}

/// Below the last #include that comes before \p Use, outside of conditionals
/// that do not hold the use.
static Spot placeFor(const Spot &Use) {
  const LexedFile &File = *Use.File;
  Spot Place{&File, File.tokens().front().Loc, File.includeGuard()};
  bool FollowsInclude = false;
  for (const Directive &Line : File.directives()) {
    if (Use.Loc <= Line.last().Loc)
      break;
    FollowsInclude |= Line.Name == "include";
    if (!FollowsInclude || Line.opensBranch() ||
        !encloses(Line.Enclosing, Use.Branch))
      continue;
    FollowsInclude = false;
    if (isAtFileScope(*Line.Hash))
      Place = {&File, Line.last().next().Loc, Line.Enclosing, &Line};
  }
  return Place;
}

static bool canHold(const Spot &Place, const Shim &Added, const Unit &U) {
  const SourceManager &SM = U.sources();
  Preprocessor &PP = U.preprocessor();
  const MacroInfo *Version = PP.getMacroInfo(PP.getIdentifierInfo(Added.Needs));
  if (!Version || !U.isEditable(Place.Loc) ||
      !SM.isBeforeInTranslationUnit(Version->getDefinitionLoc(), Place.Loc))
    return false;
  SourceLocation Include = SM.getIncludeLoc(Place.File->id());
  return !U.isUserCode(Include) || isAtFileScope(U.tokenAt(Include));
}

/// Where the copy stands that an earlier fix wrote \p Name in.
static std::optional<Spot> copyAround(const RawToken &Name, const Shim &Added,
                                      const Unit &U) {
  Spot Copy = spotOf(Name.Loc, U);
  std::string Guard = guardFor(Added.Name);
  if (!Copy.Branch || Name.Opener ||
      llvm::none_of(Copy.Branch->Operands, [&](const RawToken &Operand) {
        return Operand.is(Guard) || Operand.is(Added.Needs);
      }))
    return std::nullopt;
  Copy.Branch = Copy.Branch->Enclosing;
  return Copy;
}

static StringRef indentationStep(const LexedFile &File, const Unit &U) {
  for (const RawToken &Token : File.tokens())
    if (StringRef Blanks = U.indentation(Token.Loc);
        Token.previous().is("{") && !Token.Within && !Blanks.empty())
      return Blanks;
  return "  ";
}

void addShim(Fix &Repair, const Unit &U, const Shim &Added, const RawToken &Use,
             ArrayRef<const RawToken *> AllUses) {
  Spot At = spotOf(Use.Loc, U);
  bool IsTaken = false, HasCopy = false;
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Name : File->tokens()) {
      if (!Name.is(Added.Name) || llvm::is_contained(AllUses, &Name))
        continue;
      std::optional<Spot> Copy = copyAround(Name, Added, U);
      if (Copy && covers(*Copy, At, U))
        return;
      IsTaken = true;
      HasCopy |= Copy.has_value();
    }

  Spot Place = placeFor(At);
  for (const RawToken *Other : AllUses)
    if (Spot Shared = placeFor(spotOf(Other->Loc, U));
        U.sources().isBeforeInTranslationUnit(Shared.Loc, Place.Loc) &&
        covers(Shared, At, U) && canHold(Shared, Added, U))
      Place = Shared;
  // A #define of an old name is meant to meet other uses of that name.
  bool Clashes = IsTaken && !HasCopy && !Use.is(Added.Name);
  if (Clashes || !canHold(Place, Added, U)) {
    Repair.abandon();
    return;
  }

  std::string Lines = llvm::join(llvm::split(Added.Lines, '\t'),
                                 indentationStep(*Place.File, U));
  // The conditional around the uses may be what keeps CUDA out of some builds.
  if (!Added.BuildsAnywhere &&
      llvm::none_of(AllUses, [&](const RawToken *Other) {
        Spot There = spotOf(Other->Loc, U);
        return There.File == Place.File && There.Branch == Place.Branch;
      }))
    Lines = llvm::formatv("#ifdef {0}\n{1}\n#endif", Added.Needs, Lines);
  if (Place.Above)
    Repair.insertLinesAfter(Place.Above->range(), "\n" + Lines);
  else
    Repair.insertAfterIncludes(Place.File->tokens().back().Loc, Lines);
}

} // namespace cuport

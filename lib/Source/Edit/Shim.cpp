#include "Source/Edit/Shim.h"

#include "Source/Edit/Configurations.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Scopes.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"
#include "Source/Unit.h"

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
          guardFor(Name), Needs};
}

Shim Shim::withHipName(StringRef Old) const {
  Shim Result = *this;
  auto [Test, Rest] = StringRef(Lines).split('\n');
  Result.Lines = llvm::formatv(
      "#ifdef __HIP__\n#define {0} {1}\n#elif {2}\n{3}", Name, Old,
      Guard.empty() ? Test.split(' ').second.str() : "!defined(" + Guard + ")",
      Rest);
  Result.BuildsAnywhere = true;
  return Result;
}

Shim Shim::forClang(StringRef Name, StringRef Guard, StringRef Definition) {
  Shim Result{Name.str(), "#if defined(__clang__) && defined(__CUDA__)",
              Guard.str()};
  if (!Guard.empty())
    Result.Lines += (" && !defined(" + Guard + ")\n#define " + Guard).str();
  Result.Lines += ("\n" + Definition + "\n#endif").str();
  Result.IsNewName = false;
  return Result;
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

static bool startsAtFileScope(FileID File, const Unit &U) {
  SourceLocation Include = U.sources().getIncludeLoc(File);
  return !U.isUserCode(Include) ||
         (isBetweenDeclarations(U.tokenAt(Include)) &&
          U.elsewhere()
              .includerBetweenBraces(U.sources().getLocForStartOfFile(File))
              .empty());
}

/// Whether some build that reads \p Place defines the shim's name by itself.
static Doubt meetsOwnDefinition(const Shim &Added, SourceLocation Place,
                                const Unit &U) {
  if (Added.Guard.empty())
    return std::nullopt;
  return noOtherUse(
      U, Added.Name, Place,
      [&](const RawToken &Name) {
        return looksDeclared(Name) && isInNamespace(Name) &&
               !Added.IsOverload &&
               !U.fileAt(Name.Loc).isGuardedBy(Name.Loc, [&](StringRef Tested) {
                 return Tested == Added.Guard;
               });
      },
      "has a '" + Added.Name + "' of its own");
}

/// The place that \p Added must precede for the sake of \p Use. A header that
/// is included between braces leaves it to its includer, unless the fix makes
/// it depend on a new name, which its other includers would lack.
static Spot spotOfUse(SourceLocation Use, const Shim &Added, const Unit &U) {
  const SourceManager &SM = U.sources();
  if (Added.IsNewName)
    return spotOf(U.nearestUserCode(Use), U);
  Use = U.nearestGlobalFile(Use);
  // A shim that only supplies a name can stand in any includer.
  while (!startsAtFileScope(SM.getFileID(Use), U) ||
         (U.isUserCode(SM.getIncludeLoc(SM.getFileID(Use))) &&
          !U.isInMainFile(Use) && meetsOwnDefinition(Added, Use, U)))
    Use = SM.getIncludeLoc(SM.getFileID(Use));
  return spotOf(Use, U);
}

/// Below the last #include that comes before \p Use, outside of conditionals
/// that do not hold the use. A shim that needs no header stays with the
/// includes that open the file, where it serves all of the file.
static Spot placeFor(const Spot &Use, const Shim &Added) {
  const LexedFile &File = *Use.File;
  Spot Place{&File, File.tokens().front().Loc, File.includeGuard()};
  bool StaysAtTop = Added.Needs.empty(), FollowsInclude = false;
  const Directive *Branch = StaysAtTop ? File.includeGuard() : Use.Branch;
  for (const Directive &Line : File.directives()) {
    const RawToken &Before = Line.Hash->previous();
    if (Use.Loc <= Line.last().Loc ||
        (StaysAtTop && !Before.IsFirst && !Before.Within))
      break;
    FollowsInclude |= Line.Name == "include";
    if (!FollowsInclude || Line.opensBranch() ||
        !encloses(Line.Enclosing, Branch))
      continue;
    FollowsInclude = false;
    if (isBetweenDeclarations(*Line.Hash))
      Place = {&File, Line.last().next().Loc, Line.Enclosing, &Line};
  }
  return Place;
}

static bool canHold(const Spot &Place, const Shim &Added, const Unit &U) {
  if (!U.isEditable(Place.Loc) ||
      !(Added.IsOnlyMacros || startsAtFileScope(Place.File->id(), U)))
    return false;
  if (Added.Needs.empty())
    return true;
  Preprocessor &PP = U.preprocessor();
  const MacroInfo *Version = PP.getMacroInfo(PP.getIdentifierInfo(Added.Needs));
  return Version && U.sources().isBeforeInTranslationUnit(
                        Version->getDefinitionLoc(), Place.Loc);
}

/// Whether the directive or declaration that holds \p Name is one of \p Lines,
/// however it has been formatted.
static bool repeatsLineOf(std::string Lines, const RawToken &Name) {
  std::string Written;
  for (const RawToken *At = Name.Within ? Name.Within->Hash
                                        : &startOfStatement(Name);
       At <= &endOfStatement(Name); ++At)
    Written += At->Text;
  llvm::erase(Lines, ' ');
  return llvm::is_contained(llvm::split(Lines, '\n'), Written);
}

/// Where the copy stands that an earlier fix wrote \p Name in.
static std::optional<Spot> copyAround(const RawToken &Name, const Shim &Added,
                                      const Unit &U) {
  Spot Copy = spotOf(Name.Loc, U);
  auto IsOwnTest = [&](const RawToken &Operand) {
    return Operand.is(Added.Guard) || Operand.is(Added.Needs);
  };
  bool IsCopy =
      Added.Guard.empty() && Added.Needs.empty()
          ? !Name.Skipped && repeatsLineOf(Added.Lines, Name)
          : Copy.Branch && llvm::any_of(Copy.Branch->Operands, IsOwnTest);
  if (Name.Opener || !IsCopy)
    return std::nullopt;
  if (Copy.Branch && StringRef(Added.Lines).starts_with("#if"))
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

Fix &Fix::addShim(const Shim &Added, SourceLocation Use,
                  ArrayRef<SourceLocation> AllUses) {
  if (U->nearestUserCode(Use).isInvalid())
    return abandon();
  Supplied.push_back(Added.Name);
  Spot At = spotOfUse(Use, Added, *U);
  SmallVector<Spot> Sharers{At};
  for (SourceLocation Other : AllUses)
    if (U->nearestUserCode(Other).isValid())
      Sharers.push_back(spotOfUse(Other, Added, *U));

  bool IsTaken = false, HasCopy = false;
  for (const RawToken *Name : userTokens(*U, Added.Name)) {
    if (llvm::is_contained(AllUses, Name->Loc))
      continue;
    std::optional<Spot> Copy = copyAround(*Name, Added, *U);
    if (Copy && covers(*Copy, At, *U))
      return *this;
    IsTaken = true;
    HasCopy |= Copy.has_value();
  }

  Spot Place = placeFor(At, Added), Served = At;
  for (const Spot &Other : Sharers)
    if (Spot Shared = placeFor(Other, Added);
        U->sources().isBeforeInTranslationUnit(Shared.Loc, Place.Loc) &&
        covers(Shared, At, *U) && canHold(Shared, Added, *U)) {
      Place = Shared;
      Served = Other;
    }
  if ((Added.IsNewName && IsTaken && !HasCopy) || !canHold(Place, Added, *U))
    return abandon();

  std::string Lines = llvm::join(llvm::split(Added.Lines, '\t'),
                                 indentationStep(*Place.File, *U));
  // The conditional around the uses may be what keeps CUDA out of some builds.
  if (!Added.Needs.empty() && !Added.BuildsAnywhere &&
      llvm::none_of(Sharers, [&](const Spot &There) {
        return There.File == Place.File && There.Branch == Place.Branch;
      })) {
    Lines = llvm::formatv("#ifdef {0}\n{1}\n#endif", Added.Needs, Lines);
    reliesOn(notBuiltAs(*U, OtherBuild::Hip, At.Loc, Added.Needs));
  }
  reliesOn(meetsOwnDefinition(Added, Place.Loc, *U));
  if (Place.Above)
    return insertLinesAfter(Place.Above->range(), "\n" + Lines);
  // For another includer, an #include below a #define may bring what it needs.
  return insertAfterIncludes(
      Added.Needs.empty() ? Served.Loc : Place.File->tokens().back().Loc,
      Lines);
}

} // namespace cuport

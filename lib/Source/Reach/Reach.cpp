#include "Source/Reach/Reach.h"

#include "Source/Reach/Walker.h"
#include "Source/Syntax/Defines.h"
#include "Source/Unit.h"

using namespace clang;

namespace cuport {

static Toolchain nvccWith(VersionTuple Cuda) { return {Driver::Nvcc, Cuda, 0}; }

static std::vector<Variant> variantsToFollow(const Unit &U) {
  std::vector<Toolchain> Chains = U.Plan.Wanted.members();
  // Checks compare releases and compilers whether or not those are targets, and
  // any toolkit at hand can lend its headers to a further parse.
  std::vector<VersionTuple> Releases = U.Plan.Toolkits;
  llvm::append_range(Releases, ArrayRef<VersionTuple>{U.View->Chain.Cuda,
                                                      VersionTuple(12, 9),
                                                      VersionTuple(13, 0)});
  auto Add = [&](const Toolchain &Chain) {
    if (!llvm::is_contained(Chains, Chain))
      Chains.push_back(Chain);
  };
  for (VersionTuple Cuda : Releases) {
    Add(ownClangWith(Cuda));
    Add({Driver::Nvcc, Cuda, ownClangWith(Cuda).Clang});
  }
  for (size_t I = 0; I < Chains.size(); ++I)
    Add(nvccWith(Chains[I].Cuda));

  std::vector<Variant> All{*U.View};
  for (const Toolchain &Chain : Chains)
    llvm::append_range(All, U.Plan.variantsOf(Chain));
  return All;
}

Reach::Reach(const Unit &U)
    : U(U), Variants(variantsToFollow(U)), Macros(U, Variants),
      All(Variants.size(), true), Nobody(Variants.size()), Wanted(Nobody) {
  Wanted.set(Parsed + 1, Parsed + 1 + U.Plan.wantedVariants().size());
  SpokenFor = Wanted & maskOf([&](const Variant &Each) {
                return U.View->Chain.Compiler == Driver::Clang ||
                       Each.Chain.Compiler == Driver::Nvcc;
              });
  Walker(*this).run();
}

VariantMask Reach::maskOf(const VariantSet &Some) const {
  return maskOf([&](const Variant &Each) { return Some.contains(Each); });
}

const std::vector<std::string> &
Reach::targetsOf(const VariantMask &Some) const {
  std::unique_ptr<std::vector<std::string>> &Names = TargetNames[Some];
  if (!Names)
    Names = std::make_unique<std::vector<std::string>>(
        U.Plan.Wanted.affectedBy([&](const Toolchain &Chain) {
          return llvm::any_of(Some.set_bits(), [&](size_t Index) {
            return Wanted[Index] && Variants[Index].Chain == Chain;
          });
        }));
  return *Names;
}

const VariantMask &Reach::comingTo(const Use &Place) const {
  const RawToken &Token = *Place.Token;
  auto Readers = Files.find(Place.File);
  // An #include that a macro makes in a system header cannot be followed.
  if (Readers == Files.end())
    return All;
  const Directive *Around =
      Token.Within ? Token.Within->Enclosing : Place.File->branchAt(Token.Loc);
  return Around ? Branches.find(Around)->second.Possible : Readers->second;
}

static bool isInBodyOfDefine(const RawToken &Token) {
  return Token.Within && isCodeToken(Token);
}

ArrayRef<Reach::Use> Reach::usesOf(StringRef Name) const {
  if (!Uses) {
    Uses.emplace();
    for (const LexedFile *File : llvm::make_first_range(Files))
      for (const RawToken &Token : File->tokens())
        if (Token.isIdentifier() &&
            (!Token.Within || isInBodyOfDefine(Token) ||
             Token.Within->Name == "pragma" ||
             Token.Within->Name.ends_with("if")) &&
            Definers.contains(Token.Text))
          (*Uses)[Token.Text].push_back({&Token, File});
  }
  auto Found = Uses->find(Name);
  return Found == Uses->end() ? ArrayRef<Use>() : ArrayRef(Found->second);
}

VariantMask Reach::usersOf(StringRef Name, bool InAnyWay) const {
  // Macros that name each other add nothing to themselves.
  auto [Known, IsNew] = Users.try_emplace({Name, InAnyWay}, Nobody);
  if (!IsNew)
    return Known->second;
  // A macro that nothing names may be for a library's users.
  VariantMask Sum = InAnyWay && usesOf(Name).empty() ? All : Nobody;
  for (const Use &Place : usesOf(Name)) {
    const Directive *Line = Place.Token->Within;
    if (Line && Line->Name == "define")
      Sum |= comingTo(Place) & usersOf(Line->Operands.front().Text, InAnyWay);
    else if (InAnyWay || !Line || !Line->opensBranch())
      Sum |= comingTo(Place);
    if (Sum == All)
      break;
  }
  return Known->second = Sum;
}

VariantMask Reach::compiling(SourceLocation Loc) const {
  const SourceManager &SM = U.sources();
  VariantMask Result = All;
  auto Require = [&](SourceLocation Place) {
    if (U.isUserCode(Place))
      Result &= comingTo({&U.tokenAt(Place), &U.fileAt(Place)});
  };
  if (Loc.isFileID() && U.isUserCode(Loc) && isInBodyOfDefine(U.tokenAt(Loc)))
    Result = usersOf(U.tokenAt(Loc).Within->Operands.front().Text, true);
  // An argument does not depend on which definition of the macro takes it.
  for (; Loc.isMacroID(); Loc = SM.getImmediateMacroCallerLoc(Loc))
    Require(Loc);
  Require(U.nearestUserCode(Loc));
  return Result;
}

VariantMask Reach::instantiating(const Position &Where) const {
  VariantMask Result = All;
  for (const Position *At = &Where; At->Parent; At = At->Parent) {
    const auto *If = dyn_cast<IfStmt>(At->Parent->Statement);
    if (!If || !If->isConstexpr() || If->getInit() ||
        !If->getLParenLoc().isFileID() ||
        (At->Statement != If->getThen() && At->Statement != If->getElse()))
      continue;
    const RawToken &Open = U.tokenAt(If->getLParenLoc());
    if (!Open.Partner)
      continue;
    std::vector<Word> Test = wordsOf(ArrayRef(&Open + 1, Open.Partner));
    for (const TestReading &Read : read(Test, Open.Loc, /*IsCode=*/true))
      if (Read.Value && (*Read.Value != 0) != (At->Statement == If->getThen()))
        Result.reset(Read.Alike);
  }
  return Result;
}

std::vector<TestReading> Reach::read(ArrayRef<Word> Expression,
                                     SourceLocation At, bool IsCode) const {
  std::vector<TestReading> Readings;
  for (VariantMask Left = All; Left.any(); Left.reset(Readings.back().Alike))
    Readings.push_back(
        Macros.read({Expression, At, size_t(Left.find_first()), {}, IsCode}));
  return Readings;
}

VariantMask Reach::defining(StringRef Name) const {
  auto Found = Definers.find(Name);
  return Found == Definers.end() ? Nobody : Found->second;
}

size_t Reach::nvccTwinOf(size_t Index) const {
  const Variant &Model = Variants[Index];
  Toolchain Nvcc = nvccWith(Model.Chain.Cuda);
  std::optional<size_t> Twin;
  for (auto [Place, Each] : llvm::enumerate(Variants))
    if (Each.Chain == Nvcc && Each.Which == Model.Which &&
        (!Twin || Each.Arch == Model.Arch))
      Twin = Place;
  return *Twin;
}

bool Reach::dependsOnCompiler(SourceLocation Loc) const {
  VariantMask Some = compiling(Loc);
  return Some != All &&
         llvm::any_of(llvm::enumerate(Variants), [&](const auto &Each) {
           return Each.value().Chain.Compiler == Driver::Clang &&
                  Some[Each.index()] != Some[nvccTwinOf(Each.index())];
         });
}

bool Reach::dependsOnSide(SourceLocation Loc) const {
  VariantMask Some = compiling(Loc);
  // The variants of a toolchain follow its host side.
  for (size_t Index = Parsed + 2; Index < Variants.size(); ++Index)
    if (Variants[Index].Which == Side::Device && Some[Index] != Some[Index - 1])
      return true;
  return false;
}

const TestReading *Reach::readingOf(const Directive &Test, size_t Index) const {
  if (auto Found = Branches.find(&Test); Found != Branches.end())
    for (const TestReading &Read : Found->second.Readings)
      if (Read.Alike[Index])
        return &Read;
  return nullptr;
}

const Directive *Reach::branchFor(const Directive &Opening,
                                  unsigned Arch) const {
  for (const Directive *Line = &Opening; Line; Line = Line->NextBranch) {
    if (Line->Name == "endif")
      return Line;
    ConditionValue Holds =
        Macros.read({testOf(*Line), Line->Hash->Loc, Parsed, Arch}).Value;
    if (Holds != 0)
      return Holds ? Line : nullptr;
  }
  return nullptr;
}

} // namespace cuport

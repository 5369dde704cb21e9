#include "lookup/Hoisting.h"

#include "lookup/Placement.h"

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Declarations.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

/// The function as its author wrote it, not an instantiation or a template.
static const NamedDecl *asWritten(const NamedDecl *Late) {
  const FunctionDecl *Function = Late->getAsFunction();
  if (!Function)
    return Late;
  if (const FunctionTemplateDecl *Template = Function->getPrimaryTemplate())
    Function = Template->getTemplatedDecl();
  return Function->getFirstDecl();
}

void Hoisting::need(const NamedDecl *Late, const DeclContext *Scope) {
  const Decl *User = outermostDeclaration(Scope);
  const Decl *&First = FirstUser[asWritten(Late)];
  if (User && (!First || U.sources().isBeforeInTranslationUnit(
                             User->getLocation(), First->getLocation())))
    First = User;
}

static StringRef between(SourceLocation Begin, SourceLocation End,
                         const Unit &U) {
  return Lexer::getSourceText(CharSourceRange::getCharRange(Begin, End),
                              U.sources(), U.language());
}

std::optional<Hoisting::Plan>
Hoisting::moveDefaultArguments(const FunctionDecl *Early,
                               const Decl *User) const {
  Fix Edits(U);
  SourceLocation Place = startOf(Early, U);
  for (const FunctionDecl *Later : Early->redecls()) {
    if (!U.sources().isBeforeInTranslationUnit(User->getLocation(),
                                               Later->getLocation()))
      continue;
    for (auto [Index, Range] : defaultsOf(Later, U)) {
      if (Index >= Early->getNumParams() ||
          !namesOnlyWhatIsKnownAt(Range, Place, true, U))
        return std::nullopt;
      Edits
          .insertAfter(Early->getParamDecl(Index)->getSourceRange(),
                       between(Range.getBegin(), Range.getEnd(), U))
          .replaceCharacters(Range.getBegin(), Range.getEnd(), "");
    }
  }
  return Plan{{}, "", Edits};
}

/// Rises from \p User to a declaration whose scope encloses \p Late, and puts
/// \p Text in the namespaces that lie between that scope and \p Late.
static const Decl *fitScope(const NamedDecl *Late, const Decl *User,
                            std::string &Text, const Unit &U) {
  const DeclContext *Home = Late->getDeclContext()->getRedeclContext();
  SourceLocation Start = startOf(User, U);
  while (isa<LinkageSpecDecl>(User->getLexicalDeclContext()) ||
         !User->getLexicalDeclContext()->Encloses(Home))
    User = cast<Decl>(User->getLexicalDeclContext());
  // A macro or another file may open the namespace.
  if (!U.sources().isWrittenInSameFile(startOf(User, U), Start) ||
      (isa<NamespaceDecl>(User) && User->getBeginLoc().isMacroID()))
    return nullptr;
  for (; !Home->Equals(User->getLexicalDeclContext());
       Home = Home->getParent()->getRedeclContext()) {
    const auto *Space = cast<NamespaceDecl>(Home);
    if (Space->getLocation().isMacroID())
      return nullptr;
    Text = llvm::formatv(
        "{0}namespace {1}{{\n{2}\n}", Space->isInline() ? "inline " : "",
        Space->isAnonymousNamespace() ? "" : Space->getName().str() + " ",
        Text);
  }
  return User;
}

/// Puts a declaration of \p Class ahead of \p Text, which goes above \p User
/// and comes from \p From.
static bool declareClass(const RecordDecl *Class, const Decl *User,
                         SourceLocation From, std::string &Text,
                         const Unit &U) {
  SourceLocation Name = Class->getLocation();
  if (!Class->getIdentifier() || isa<ClassTemplateSpecializationDecl>(Class) ||
      !Class->getDeclContext()->isFileContext() ||
      !U.sources().isWrittenInSameFile(Name, From) ||
      U.fileAt(Name).branchAt(Name) != U.fileAt(From).branchAt(From))
    return false;
  std::string Line =
      (Class->getKindName() + " " + Class->getName() + ";").str();
  if (fitScope(Class, User, Line, U) != User)
    return false;
  Text = Line + "\n" + Text;
  return true;
}

/// Gives \p Text the conditions that hold at \p From and not at \p Place.
static bool fitConditions(SourceLocation From, SourceLocation Place,
                          std::string &Text, const Unit &U) {
  const LexedFile &File = U.fileAt(From);
  for (const Directive *Branch = File.branchAt(From);
       Branch && Branch != File.includeGuard(); Branch = Branch->Enclosing) {
    if (U.sources().isWrittenInSameFile(From, Place) &&
        Branch->Hash->Loc < Place)
      break;
    if (!Branch->opensConditional() ||
        !namesOnlyWhatIsKnownAt(Branch->range(), Place, false, U))
      return false;
    Text = (U.text(Branch->range()) + "\n" + Text + "\n#endif").str();
  }
  return true;
}

static bool needsCudaGuard(const NamedDecl *Late, SourceLocation Place,
                           const Unit &U) {
  SourceLocation Home = U.sources().getExpansionLoc(Late->getLocation());
  return !U.sources().isWrittenInSameFile(Home, Place) &&
         !isCudaOnly(Place, U) &&
         (!U.isUserCode(Home) || writtenSpaceOf(Late->getAsFunction()) ||
          U.sources()
              .getBufferData(U.fileAt(Home).id())
              .contains("__device__"));
}

/// By __CUDACC__, and never by the project's own GPU macro: its plain C++
/// files define that too.
static std::string cudaGuarded(StringRef Text) {
  return ("#ifdef __CUDACC__\n" + Text + "\n#endif").str();
}

static bool isPacking(const Directive *Line, StringRef Action) {
  return Line && Line->Name == "pragma" && spells(Line->Operands, "pack") &&
         spells(Line->Operands, Action);
}

/// No code that was skipped between \p Place and \p Late can switch to it.
static Doubt noNewCallers(const NamedDecl *Late, SourceLocation Place,
                          const Unit &U) {
  const SourceManager &SM = U.sources();
  // An operator's calls have no name, but need a rival to switch from.
  StringRef Name = Late->getIdentifier() ? Late->getName() : "operator";
  return noOtherUse(
      U, Name, Place,
      [&](const RawToken &Use) {
        return Use.Skipped && !selectsMember(Use.previous()) &&
               (Late->getIdentifier()
                    ? SM.isBeforeInTranslationUnit(Place, Use.Loc)
                    : StringRef(Late->getNameAsString())
                          .drop_front(Name.size())
                          .starts_with(Use.next().Text)) &&
               SM.isBeforeInTranslationUnit(Use.Loc, Late->getLocation());
      },
      "may then get another '" + Late->getNameAsString() + "'");
}

std::optional<Hoisting::Plan> Hoisting::declareAbove(const NamedDecl *Late,
                                                     const Decl *User) const {
  const SourceManager &SM = U.sources();
  if (!U.isUserCode(Late->getLocation()) || Late->getLocation().isMacroID() ||
      !Late->getLexicalDeclContext()->getRedeclContext()->isFileContext() ||
      Late->isOutOfLine())
    return std::nullopt;
  const auto *Function = dyn_cast<FunctionDecl>(Late);
  // Anything else, and a function whose type its body decides, has to move.
  bool Moves = !Function ||
               Function->getDeclaredReturnType()->getContainedDeducedType() ||
               Function->isDeleted();
  SourceLocation Begin = startOf(Late, U);
  const RawToken &End =
      U.tokenAt(SM.getExpansionRange(Late->getEndLoc()).getEnd());
  const RawToken &Last = !Moves                    ? endOfSignature(Function, U)
                         : Function && End.is("}") ? End
                                                   : endOfStatement(End);
  bool SameFile = SM.isWrittenInSameFile(Begin, startOf(User, U));
  bool IsWhole = Moves
                     ? &Last <= &End.next() && startsStatement(U.tokenAt(Begin))
                     : std::none_of(&U.tokenAt(Begin), &Last,
                                    std::mem_fn(&RawToken::Within));
  if (!IsWhole)
    return std::nullopt;

  Plan Result{{}, "", Fix(U)};
  SourceRange Taken(Begin, Last.Loc);
  if (Moves) {
    SourceLocation From = placeAbove(Late, U), To = Last.end();
    // A packing that holds this declaration alone goes with it.
    if (const Directive *Above = U.tokenAt(Begin).previous().Within,
        *Below = Last.next().Within;
        isPacking(Above, "push") && isPacking(Below, "pop")) {
      Taken.setBegin(From = Above->Hash->Loc);
      To = Below->last().end();
    }
    Result.Text = between(From, To, U).str();
    StringRef After =
        SM.getBufferData(SM.getFileID(From)).substr(SM.getFileOffset(To));
    StringRef Blank = After.take_while(isWhitespace);
    Result.Rest.replaceCharacters(
        From, To.getLocWithOffset(static_cast<int>(Blank.rfind('\n') + 1)), "");
  } else {
    Result.Text =
        (U.indentation(startOf(User, U)) + between(Begin, Last.end(), U) + ";")
            .str();
    if (Function->isExternC() && !StringRef(Result.Text).contains("\"C\""))
      Result.Text = "extern \"C\" " + StringRef(Result.Text).ltrim().str();
    // A default argument is moved, not copied.
    for (auto [Index, Range] : defaultsOf(Function, U))
      Result.Rest.replaceCharacters(Range.getBegin(), Range.getEnd(), "");
  }
  if (!SameFile && !Result.Rest.changes().empty())
    return std::nullopt;

  User = fitScope(Late, User, Result.Text, U);
  if (!User)
    return std::nullopt;
  Result.Place = placeAbove(User, U);
  // Code outside a branch must not lose what moves into it.
  const Directive *Branch = U.fileAt(Result.Place).branchAt(Result.Place);
  bool LeavesReach = !Result.Rest.changes().empty() && Branch &&
                     Branch->NextBranch &&
                     Branch->NextBranch->Hash->Loc < Begin;
  // A declaration needs no more of a class than its name.
  llvm::SetVector<const RecordDecl *> Classes;
  if (LeavesReach ||
      !namesOnlyWhatIsKnownAt(
          {Begin, Last.Loc}, Result.Place, Moves, U,
          Moves || !SameFile || !Result.Rest.changes().empty() ? nullptr
                                                               : &Classes) ||
      !llvm::all_of(llvm::reverse(Classes),
                    [&](const RecordDecl *Class) {
                      return declareClass(Class, User, Begin, Result.Text, U);
                    }) ||
      !fitConditions(Begin, Result.Place, Result.Text, U))
    return std::nullopt;
  if (Moves)
    Result.Rest.reliesOn(sameMeaningAt(U, Taken, Result.Place));
  if (needsCudaGuard(Late, Result.Place, U))
    Result.Text = cudaGuarded(Result.Text);
  return Result;
}

std::optional<Hoisting::Plan> Hoisting::includeHeader(const NamedDecl *Late,
                                                      const Decl *User) const {
  SourceLocation Place = startOf(User, U);
  std::string Header = headerThatDeclares(Late, Place, U);
  if (Header.empty())
    return std::nullopt;
  Fix Edits(U);
  if (needsCudaGuard(Late, Place, U) ||
      (!isCudaOnly(Place, U) && StringRef(Header).ends_with(".cuh\"")))
    Edits.insertAfterIncludes(Place, cudaGuarded("#include " + Header));
  else
    Edits.addInclude(Place, Header);
  return Plan{{}, "", Edits};
}

const Hoisting::Plan &Hoisting::planFor(const NamedDecl *Late) {
  if (auto Known = Plans.find(Late); Known != Plans.end())
    return Known->second;
  const Decl *User = FirstUser.lookup(Late);
  const auto *Function = dyn_cast<FunctionDecl>(Late);
  std::optional<Plan> Made;
  if (User && U.isUserCode(startOf(User, U))) {
    if (Function && U.sources().isBeforeInTranslationUnit(
                        Late->getLocation(), User->getLocation())) {
      Made = moveDefaultArguments(Function, User);
    } else {
      Made = declareAbove(Late, User);
      if (!Made)
        Made = includeHeader(Late, User);
    }
  }
  return Plans.try_emplace(Late, Made.value_or(Plan{{}, "", Fix(U)}))
      .first->second;
}

Fix Hoisting::fix(ArrayRef<const NamedDecl *> Needed) {
  // All that goes to one place is one edit, the same in each fix that has it.
  llvm::SetVector<const NamedDecl *> Involved;
  for (const NamedDecl *Late : Needed)
    Involved.insert(asWritten(Late));
  std::map<SourceLocation, std::map<SourceLocation, std::string>> Texts;
  for (const NamedDecl *Late : Involved.getArrayRef().vec())
    for (const NamedDecl *Other : llvm::make_first_range(FirstUser)) {
      const Plan &Beside = planFor(Other);
      if (Beside.Place.isInvalid() || Beside.Place != planFor(Late).Place)
        continue;
      Involved.insert(Other);
      Texts[Beside.Place][Other->getLocation()] = Beside.Text;
    }

  Fix Edits(U);
  for (const auto &[Place, Declarations] : Texts)
    Edits.replaceCharacters(
        Place, Place,
        llvm::join(llvm::make_second_range(Declarations), "\n") + "\n\n");
  for (const NamedDecl *Late : Involved) {
    const Plan &Own = planFor(Late);
    if (Own.Place.isInvalid() && !Own.Rest.isValid())
      Edits.abandon();
    Edits.reliesOn(Own.Rest.doubt());
    if (const Decl *User = FirstUser.lookup(Late);
        User && Late->getAsFunction())
      Edits.reliesOn(noNewCallers(Late, startOf(User, U), U));
    for (const Fix::Change &Change : Own.Rest.changes())
      Edits.replaceCharacters(
          Change.Begin,
          Change.Begin.getLocWithOffset(static_cast<int>(Change.Length)),
          Change.Text);
  }
  return Edits;
}

bool Hoisting::mayRebindOtherCalls(const NamedDecl *Late) const {
  Late = asWritten(Late);
  const Decl *User = FirstUser.lookup(Late);
  const SourceManager &SM = U.sources();
  return User &&
         llvm::any_of(
             U.nodes().statements<DeclRefExpr>(), [&](const auto &Use) {
               const ValueDecl *Bound = Use->getDecl();
               // What was found by argument has already won against the rest
               // of its namespace.
               if (SM.isBeforeInTranslationUnit(
                       Use->getLocation(), asWritten(Bound)->getLocation()) &&
                   Bound->getDeclContext()->Equals(Late->getDeclContext()))
                 return false;
               // Where nvcc looks up an operator, it sees the later one
               // already.
               return Bound->getDeclName() == Late->getDeclName() &&
                      isa<FunctionDecl>(Bound) && !isa<CXXMethodDecl>(Bound) &&
                      !FirstUser.contains(asWritten(Bound)) &&
                      (Late->getIdentifier() ||
                       !isInstantiated(Use.Function)) &&
                      SM.isBeforeInTranslationUnit(User->getBeginLoc(),
                                                   Use->getLocation()) &&
                      SM.isBeforeInTranslationUnit(Use->getLocation(),
                                                   Late->getLocation());
             });
}

} // namespace cuport

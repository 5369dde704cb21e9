#include "toolkit/Misfits.h"

#include "Source/Cuda/Calls.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Operands.h"
#include "toolkit/ApiCheck.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

std::string Misfit::describeLater() const {
  return ("'" + Use.Row.Name + "' takes other " +
          (Open->is("<") ? "template " : "") + "arguments in CUDA " +
          releaseName(Later.first()))
      .str();
}

void Misfit::claim(Unit &U, Releases Refusing) const {
  SourceRange Whole(Use.First->Loc, argumentsAfter(*Open).Close->Loc);
  if (!Refusing.contains(parsedRelease(U)) || !hasErrorWithin(U, Whole))
    return;
  U.errors().claimWithin(Whole);
  if (Open->is("<"))
    claimStatement(U, *Use.Name);
}

bool hasConditionalMacro(const RawToken &Open, const Unit &U) {
  for (const RawToken *Word : tokensDirectlyInside(Open)) {
    if (!Word->isIdentifier() || U.reach().defining(Word->Text).none())
      continue;
    for (const LexedFile *File : U.userFiles())
      for (const Directive &Line : File->directives())
        if (defines(Line, Word->Text) &&
            without(U.reach().compiling(Open.Loc),
                    U.reach().compiling(Line.Hash->Loc))
                .any())
          return true;
  }
  return false;
}

bool variesWithToolkit(const Expr *Argument, const Unit &U) {
  const Reach &Who = U.reach();
  VariantMask Here = Who.compiling(Argument->getBeginLoc());
  auto IsNarrower = [&](const Decl *Node) {
    return Node && U.isUserCode(Node->getLocation()) &&
           (without(Here, Who.compiling(Node->getLocation())).any() ||
            isBehindFeatureTest(U, U.tokenAt(Node->getLocation())));
  };
  const Expr *Value = Argument->IgnoreUnlessSpelledInSource();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Value))
    Value = Unary->getSubExpr()->IgnoreParenImpCasts();
  const auto *Call = dyn_cast<CallExpr>(Value);
  const Decl *Named =
      Call ? Call->getCalleeDecl() : Value->getReferencedDeclOfCallee();
  if (IsNarrower(Named) || Value->getType()->getContainedAutoType())
    return true;
  for (QualType Type = Value->getType();
       const auto *Alias = Type->getAs<TypedefType>(); Type = Alias->desugar())
    if (IsNarrower(Alias->getDecl()))
      return true;
  return false;
}

/// Whether a parameter with this letter cannot take \p Argument.
static bool refuses(char Letter, const Expr *Argument, const Unit &U) {
  QualType Type = Argument->IgnoreUnlessSpelledInSource()->getType();
  if (Type.isNull() || Type->isDependentType())
    return false;
  bool Refuses = false;
  if (Letter == 'r')
    Refuses = Type->isIntegerType();
  else if (Letter == 'i')
    Refuses = Type->isRecordType() &&
              ToolkitNames::of(U).declares(Type->getAsRecordDecl()) &&
              Type->getAsRecordDecl()->getName().starts_with_insensitive("cu");
  else if ((Letter == 'w' || Letter == 'l') && Type->isPointerType() &&
           Type->getPointeeType()->isIntegerType())
    Refuses = U.ast().getTypeSize(Type->getPointeeType()) ==
              (Letter == 'w' ? 64 : 32);
  return Refuses && !variesWithToolkit(Argument, U);
}

static bool takesCount(StringRef Form, size_t Count) {
  bool IsOpen = Form.consume_back("*");
  return Count >= Form.rtrim("ILPRTWX").size() &&
         (IsOpen || Count <= Form.size());
}

/// Sorts the releases that have a fact \p Tag by whether one of them fits.
static std::optional<Misfit> judge(const NameUse &Use, const RawToken &Open,
                                   StringRef Tag,
                                   llvm::function_ref<bool(StringRef)> Fits) {
  Releases Known, Taking;
  for (const ApiRow::Fact &Form : Use.Row.facts(Tag)) {
    Known |= Form.Where;
    if (Fits(Form.Value))
      Taking |= Form.Where;
  }
  Releases Refusing = Known - Taking;
  if (!Taking.any() || !Refusing.any())
    return std::nullopt;
  return Misfit{Use, &Open, Refusing - Taking.later(),
                Refusing & Taking.later()};
}

static std::optional<Misfit> judgeTemplate(const NameUse &Use) {
  const RawToken &Open = Use.Name->next();
  ArgumentList List = argumentsAfter(Open);
  size_t Count = List.Arguments.size();
  if (!Open.is("<") || !List.Close ||
      llvm::any_of(List.Arguments, [](const ArgumentList::Argument &Each) {
        // A macro may stand for several.
        return Each.Text.contains("...") || Each.Text == "__VA_ARGS__";
      }))
    return std::nullopt;
  bool EndsWithLegacy = false;
  std::optional<Misfit> Found =
      judge(Use, Open, "template", [&](StringRef Form) {
        EndsWithLegacy |=
            Count && Count <= Form.size() && Form[Count - 1] == 'X';
        return takesCount(Form, Count);
      });
  if (Found)
    Found->EndsWithLegacy = EndsWithLegacy;
  return Found;
}

static std::optional<Misfit> judgeCall(const NameUse &Use,
                                       const NamedCall &Call, const Unit &U) {
  const RawToken *Greater = closingAngle(Use.Name->next());
  const RawToken &Open = (Greater ? Greater : Use.Name)->next();
  if (!Open.is("(") || !argumentsAfter(Open).Close ||
      isUnevaluated(*Use.Name) || hasConditionalMacro(Open, U) ||
      llvm::any_of(Call.Arguments, llvm::IsaPred<PackExpansionExpr>))
    return std::nullopt;
  std::optional<Misfit> Found = judge(Use, Open, "takes", [&](StringRef Form) {
    return takesCount(Form, Call.Arguments.size()) &&
           llvm::none_of(llvm::zip(Form, Call.Arguments), [&](auto Pair) {
             return refuses(llvm::toLower(std::get<0>(Pair)), std::get<1>(Pair),
                            U);
           });
  });
  if (!Found)
    return std::nullopt;
  Found->LastArgument =
      Call.Arguments.empty() ? nullptr : Call.Arguments.back();
  if (Call.Where.Function && isInstantiated(Call.Where.Function))
    Found->Use.Instantiating = U.reach().instantiating(Call.Where);
  return Found;
}

std::vector<Misfit> findMisfits(const Unit &U) {
  std::vector<Misfit> All;
  llvm::DenseMap<const RawToken *, const NameUse *> Functions;
  auto Add = [&](const std::optional<Misfit> &Found, bool HasResolved) {
    // The parse knows better than the table.
    if (Found && !(HasResolved &&
                   (Found->Earlier | Found->Later).contains(parsedRelease(U))))
      All.push_back(*Found);
  };
  for (const NameUse &Use : ToolkitNames::of(U).uses()) {
    if (Use.Row.has("takes"))
      Functions[Use.Name] = &Use;
    if (Use.Row.has("template"))
      Add(judgeTemplate(Use), ToolkitNames::of(U).meanings().count(Use.Name) &&
                                  !ToolkitNames::of(U).hasErrorAt(*Use.Name));
  }
  if (Functions.empty())
    return All;

  std::vector<NamedCall> Calls = findCalls(U, [](StringRef) { return true; });
  for (const auto &Call : U.nodes().statements<CXXMemberCallExpr>())
    if (const auto *Member = dyn_cast<MemberExpr>(Call->getCallee())) {
      Calls.push_back(
          {Call, "", Member->getMemberLoc(), Call->getDirectCallee(), {}});
      for (const Expr *Argument : Call->arguments())
        if (!Argument->isDefaultArgument())
          Calls.back().Arguments.push_back(Argument);
    }
  for (const NamedCall &Call : Calls)
    if (SourceLocation Loc = U.nearestUserCode(Call.NameLoc); Loc.isValid())
      if (const NameUse *Use = Functions.lookup(&U.tokenAt(Loc)))
        Add(judgeCall(*Use, Call, U), Call.Callee && U.language().CPlusPlus);
  return All;
}

} // namespace cuport

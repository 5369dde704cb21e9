#include "Source/Cuda/Calls.h"
#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Tokens.h"
#include "toolkit/ApiCheck.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {
namespace {

/// Declares the base's typedefs that matter. Old Thrust converts results to
/// result_type, so that one also matters if it is not what the call returns.
std::string keptTypedefs(const ApiUse &Use, const ArgumentList &Types,
                         ArrayRef<RawToken> Body, const Unit &U) {
  SmallVector<std::string> Lines;
  SmallVector<StringRef> Names;
  Use.Change->Text.split(Names, ' ');
  for (auto [Name, Type] : llvm::zip(Names, Types.Arguments)) {
    StringRef Typedef = Name;
    bool IsDeclared = llvm::any_of(Body, [&](const RawToken &Token) {
      return Token.is(Typedef) &&
             (Token.next().is(";") || Token.next().is("="));
    });
    bool IsUsed = !userTokens(U, Typedef).empty() ||
                  !userTokens(U, "not1").empty() ||
                  !userTokens(U, "not2").empty();
    if (!IsDeclared && (IsUsed || (Name == "result_type" &&
                                   !callOperatorReturns(Body, Type.Text))))
      Lines.push_back(("using " + Name + " = " + Type.Text + ";").str());
  }
  return llvm::join(Lines, "\n");
}

Fix dropBase(const ApiUse &Use, const Unit &U) {
  Fix Repair(U);
  ArgumentList Types = argumentsAfter(Use.Name->next());
  const RawToken *Lead = &Use.First->previous();
  if (Lead->is("public"))
    Lead = &Lead->previous();
  if (!Types.Close || (!Lead->is(":") && !Lead->is(",")))
    return Repair;
  const RawToken &After = Types.Close->next();
  const RawToken *Open = &findNext(After, {"{", ";"});
  const RawToken *Key = &findPrevious(*Lead, {"struct", "class", ";", "{"});
  if ((Open != &After && !After.is(",")) || !Open->Partner ||
      !Key->isIdentifier() || Key->Opener != Lead->Opener)
    return Repair;
  ArrayRef<RawToken> Body = tokensInside(*Open);
  if (Body.empty() || spells(Body, Use.Name->Text))
    return Repair;

  if (After.is(","))
    Repair.replaceCharacters(Lead->next().Loc, After.next().Loc, "");
  else
    Repair.remove({Lead->Loc, Types.Close->Loc});
  std::string Typedefs = keptTypedefs(Use, Types, Body, U);
  if (Typedefs.empty())
    return Repair;
  // They must be public, and come before the members that use them.
  if (Body.front().is("public"))
    return Repair.insertLinesBefore(Body.front().next().next().Loc, Typedefs);
  return Repair.insertLinesBefore(
      Body.front().Loc,
      Key->is("class") ? "public:\n" + Typedefs + "\nprivate:" : Typedefs);
}

bool isStream(QualType Type) {
  if (const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
      Class && Class->hasDefinition())
    return llvm::any_of(
        Class->getVisibleConversionFunctions(), [](const NamedDecl *Found) {
          const auto *To =
              dyn_cast<CXXConversionDecl>(Found->getUnderlyingDecl());
          return To && To->getConversionType()->isPointerType() &&
                 isStream(To->getConversionType());
        });
  const CXXRecordDecl *Target =
      Type->isPointerType() ? Type->getPointeeCXXRecordDecl() : nullptr;
  return Target && Target->getName() == "CUstream_st";
}

/// Whether the nearest declaration of \p Name above it gives it \p Type.
bool isDeclaredAs(const RawToken &Name, StringRef Type) {
  for (const RawToken *At = &Name.previous(); !At->IsFirst; --At)
    if (At->is(Name.Text) && looksDeclared(*At))
      return At->previous().is(Type) ||
             (At->previous().is("&") && At->previous().previous().is(Type));
  return false;
}

/// By the arguments' types, or by their declarations where the call was
/// skipped.
bool endsWithStreamAndFlag(const RawToken &Name, const ArgumentList &List,
                           const Unit &U) {
  const RawToken &Flag = List.Close->previous(),
                 &Stream = Flag.previous().previous();
  bool IsFlag =
      Flag.is("true") || Flag.is("false") || isDeclaredAs(Flag, "bool");
  bool FollowsStream =
      Stream.previous().is(",") &&
      (Stream.is("0") || Stream.is("nullptr") || Stream.is("NULL") ||
       isDeclaredAs(Stream, "cudaStream_t"));
  for (const NamedCall &Call :
       findCalls(U, [&](StringRef Callee) { return Name.is(Callee); })) {
    if (U.nearestUserCode(Call.NameLoc) != Name.Loc ||
        Call.Arguments.size() < 2)
      continue;
    const Expr *Last = Call.Arguments.back(),
               *Before = Call.Arguments.end()[-2];
    if (Call.Callee && Call.Arguments.size() <= Call.Callee->getNumParams())
      return Last->getType()->isBooleanType() &&
             isStream(Call.Callee->getParamDecl(Call.Arguments.size() - 2)
                          ->getType());
    IsFlag |= Last->getType()->isBooleanType();
    FollowsStream |= isStream(Before->getType());
  }
  return IsFlag && FollowsStream;
}

class CcclRemoved : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    std::vector<ApiUse> Uses = findApiUses(U, ApiGroup::Cccl);
    for (const ApiUse &Use : Uses) {
      Remedy How = Use.Change->How;
      // Only the old traits have all their members in the stand-in.
      const RawToken *Close = closingAngle(Use.Name->next());
      bool IsNewType =
          How == Remedy::StandIn && !Use.Row.has("function") &&
          Use.Name->next().is("<") &&
          !(Use.Change->scope() == "cub" && Close && Close->next().is("::"));
      Fix Repair = How == Remedy::DropBase ? dropBase(Use, U)
                                           : repairFromTable(U, Use, Uses);
      reportUse(U, Use).fix(Repair.reliesOn(
          !IsNewType, "the stand-in is a new type, with fewer members"));
    }
    for (const NameUse &Use : ToolkitNames::of(U).uses())
      if (Use.Row.Name.starts_with("cub::Device") && Use.Row.has("takes") &&
          Use.Name->next().is("("))
        checkDebugArgument(*Use.Name, U);
  }

private:
  /// CUB 2 ignores the flag that follows the stream, and CUB 3 has none.
  void checkDebugArgument(const RawToken &Name, Unit &U) {
    ArgumentList List = argumentsAfter(Name.next());
    if (List.Arguments.size() < 2 || !List.Close->previous().previous().is(","))
      return;
    const RawToken &Flag = List.Close->previous();
    if (!endsWithStreamAndFlag(Name, List, U))
      return;
    if (parsedToolkit(U) >= Cuda13)
      U.errors().claimWithin(Name.Loc);
    report(Flag.Loc, "CUB's algorithms take no 'debug_synchronous' in CUDA 13",
           VariantSet::fromToolkit(VersionTuple(13, 0)))
        .fix(Fix(U).replaceCharacters(Flag.previous().Loc, Flag.end(), ""));
  }
};

} // namespace

CUPORT_DEFINE_CHECK(CcclRemoved)

} // namespace cuport

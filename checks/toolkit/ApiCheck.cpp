#include "toolkit/ApiCheck.h"

#include "Source/Edit/Premises.h"
#include "Source/Edit/Shim.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Statements.h"
#include "Toolchain/PredefinedMacros.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuport {

std::vector<ApiUse> findApiUses(const Unit &U, ApiGroup Group) {
  std::vector<ApiUse> Uses;
  for (const NameUse &Use : ToolkitNames::of(U).uses()) {
    const ApiChange *Change = apiChangeOf(Use.Row.Name);
    if (!Change || Change->Group != Group)
      continue;
    Releases Changed = failingByDeprecation(U, Use);
    if (Group != ApiGroup::Deprecated)
      Changed |= Releases::from(releaseOfNumber(Change->Version));
    if (VariantMask Some = variantsMissing(U, Use, Changed); Some.any())
      Uses.push_back({Use, Change, Some});
  }
  return Uses;
}

bool hasErrorWithin(Unit &U, SourceRange Tokens) {
  return llvm::any_of(U.errors().all(), [&](const CompilerError &Error) {
    SourceLocation Loc = U.nearestUserCode(Error.location());
    return Tokens.getBegin() <= Loc && Loc <= Tokens.getEnd();
  });
}

void claimStatement(Unit &U, const RawToken &Token) {
  const RawToken *First = &startOfStatement(Token);
  const RawToken *Last = &endOfClause(Token, {";", "{", "}"});
  U.errors().claimWithin({First->Loc, Last->Loc});

  llvm::StringSet<> Names;
  for (const RawToken &Name : ArrayRef(&Token, Last))
    Names.insert(Name.Text);
  for (const CompilerError *Error : U.errors().unclaimed(
           {diag::err_undeclared_var_use, diag::err_unknown_typename}))
    if (Names.contains(Error->text(0)))
      U.errors().claim(*Error);
}

void claimErrorsOf(Unit &U, const NameUse &Use) {
  if (!hasErrorWithin(U, Use.range()))
    return;
  // The parser loses its way after a type that it does not know.
  if (isCcclName(Use.Row.Name) || !Use.Name->next().is("("))
    claimStatement(U, *Use.Name);
  U.errors().claimWithin(Use.range());
}

Hazard &ApiCheck::reportUse(Unit &U, const ApiUse &Use) {
  claimErrorsOf(U, Use);
  Hazard &Found =
      reportIn(Use.Affected, Use.First->Loc, Use.Change->describe());
  if (Releases Warning = failingByDeprecation(U, Use);
      Warning.any() && Use.Change->Group != ApiGroup::Deprecated)
    Found.note(Use.First->Loc, "CUDA " + releaseName(Warning.first()) +
                                   " deprecates it, and the build makes "
                                   "warnings errors");
  return Found;
}

Fix &includeFromToolkit(Fix &Repair, const RawToken &Use, StringRef Header) {
  const Unit &U = Repair.unit();
  const LexedFile &File = U.fileAt(Use.Loc);
  std::string Name = ("<" + Header + ">").str();
  // Whatever keeps the toolkit's headers out of some builds must hold this too.
  for (const Inclusion &Line : llvm::reverse(U.log().Inclusions))
    if (U.sources().getFileID(Line.Hash) == File.id() && Line.Hash < Use.Loc &&
        apiHeader(Line.Name) && apiHeader(Line.Name)->has("file") &&
        without(U.reach().compiling(Use.Loc), U.reach().compiling(Line.Hash))
            .none())
      return Repair.insertLinesAfter(U.tokenAt(Line.Hash).Within->range(),
                                     "#include " + Name);
  return Repair.addInclude(Use.Loc, Name)
      .reliesOn(File.branchAt(Use.Loc) == File.includeGuard() ||
                    U.isInMainFile(Use.Loc),
                "a build that skips this use may not have " + Name);
}

/// Fills in a row's {0}, {1} and so on. Arguments stay where they are as far as
/// their order allows, so that fixes within them apply in the same round.
static void rewriteWithArguments(Fix &Repair, const ApiUse &Use) {
  const RawToken &Open = Use.Name->next();
  ArgumentList List = argumentsAfter(Open);
  StringRef Pattern = Use.Change->Text;
  // A comma in a call may belong to a template's arguments.
  if (!List.Close ||
      (Open.is("(") && List.Arguments.size() != Pattern.count('{')))
    Repair.abandon();
  SourceLocation From = Use.First->Loc;
  std::string Text;
  while (Pattern.contains('{')) {
    auto [Literal, Rest] = Pattern.split('{');
    size_t Index = Rest.front() - '0';
    if (Index >= List.Arguments.size()) {
      Repair.abandon();
      return;
    }
    Pattern = Rest.split('}').second;
    Text += Literal;
    auto [Begin, Argument] = List.Arguments[Index];
    if (Begin < From) {
      Text += Argument;
      continue;
    }
    Repair.replaceCharacters(From, Begin, std::exchange(Text, ""));
    From = Begin.getLocWithOffset(Argument.size());
  }
  if (List.Close)
    Repair.replaceCharacters(From, List.End, Text + Pattern);
}

static void rename(Fix &Repair, const Unit &U, const ApiUse &Use) {
  const ApiChange &Change = *Use.Change;
  if (Change.Text.contains('{') ||
      (Change.Text.ends_with(">") && Use.Name->next().is("<")))
    rewriteWithArguments(Repair, Use);
  else
    Repair.replace(Use.range(), Change.Text);
  // The transparent functors came with C++14.
  if (Change.Extra == "<cuda/std/functional>" && !U.language().CPlusPlus14)
    Repair.abandon();
  if (Change.Extra == "<cuda/std/functional>")
    Repair.reliesOn(atLeastCxx14(U, Use.Name->Loc));
  if (!Change.Extra.empty())
    Repair.addInclude(Use.Name->Loc, Change.Extra);
}

static Shim shimFor(const ApiChange &Change) {
  VersionMacro Version = versionMacroOf(Change);
  if (Change.How == Remedy::StandIn)
    return Shim::guarded(Change.Extra, Change.Text, Version.Name);
  if (Change.How == Remedy::Define) {
    Shim Macro{Change.Name.str(),
               llvm::formatv("#if {0} >= {1}\n#define {2}{3}\n#endif",
                             Version.Name, Version.Value, Change.Name,
                             Change.Text),
               /*Guard=*/"", Version.Name, /*BuildsAnywhere=*/true};
    Macro.IsNewName = false;
    return Macro;
  }
  if (Change.How == Remedy::Successor) {
    auto As = [&](StringRef Name) {
      return (apiName(Change.Text)->has("type")
                  ? "typedef " + Name + " " + Change.Extra + ";"
                  : "#define " + Change.Extra + " " + Name)
          .str();
    };
    return {Change.Extra.str(),
            llvm::formatv("#if {0} >= {1}\n{2}\n#else\n{3}\n#endif",
                          Version.Name, Version.Value, As(Change.Text),
                          As(Change.Name)),
            /*Guard=*/"", Version.Name, /*BuildsAnywhere=*/true};
  }
  // CUB 2.8 has the new name, and warns about the old one.
  std::string Name = ("Cub" + Change.identifier()).str();
  return {Name,
          llvm::formatv("#if CUB_VERSION >= 200800\n#include {0}\n"
                        "using {1} = {2};\n#else\nusing {1} = {3};\n#endif",
                        Change.Extra, Name, Change.Text, Change.Name),
          /*Guard=*/"", Version.Name};
}

Fix repairFromTable(const Unit &U, const ApiUse &Use, ArrayRef<ApiUse> All) {
  const ApiChange &Change = *Use.Change;
  Fix Repair(U);
  bool IsAlsoHip = Change.Group == ApiGroup::Cccl &&
                   isAlsoBuiltAs(U, OtherBuild::Hip, Use.Name->Loc);
  // What a using-declaration brings in is used under the old name.
  if (Use.First->previous().is("using")) {
    if (Use.Name->next().is(";") && Change.Text.ends_with("<>") &&
        Change.Text.starts_with("::"))
      Repair.insertAfter(Use.First->previous().Loc,
                         " " + Use.Name->Text + " =");
    else
      return Repair;
  }
  // hipCUB has the old functors, and no libcu++.
  bool TakesAlias = IsAlsoHip && Change.How == Remedy::Rename &&
                    Change.scope() == "cub" &&
                    Change.Text.starts_with("::cuda::") &&
                    Change.Text.ends_with("<>") && Repair.changes().empty();
  if (Change.How == Remedy::Rename && !TakesAlias)
    rename(Repair, U, Use);
  if (!TakesAlias && !llvm::is_contained({Remedy::Define, Remedy::Alias,
                                          Remedy::StandIn, Remedy::Successor},
                                         Change.How))
    return Repair;

  // A stand-in for a template has no default argument.
  if (Change.Text.starts_with("template")) {
    ArgumentList List = argumentsAfter(Use.Name->next());
    bool IsDeduced = Use.Name->next().is("(") && Use.Row.has("function");
    if ((!Use.Name->next().is("<") && !IsDeduced) ||
        Use.Name->next().next().is("void") ||
        (List.Close && List.Arguments.empty()))
      return Repair;
  }
  Shim Added = shimFor(Change);
  if (Change.How != Remedy::Define && Change.Group == ApiGroup::Cccl &&
      llvm::any_of(All, [&](const ApiUse &Other) {
        return Other.Change == &Change &&
               isAlsoBuiltAs(U, OtherBuild::Hip, Other.Name->Loc);
      }))
    Added = Added.withHipName(Change.Name);
  SmallVector<SourceLocation> Sharers;
  for (const ApiUse &Other : All)
    if (Other.Change == &Change)
      Sharers.push_back(Other.Name->Loc);
  if (Change.How != Remedy::Define)
    Repair.replace(Use.range(), Added.Name);
  return Repair.addShim(Added, Use.Name->Loc, Sharers);
}

} // namespace cuport

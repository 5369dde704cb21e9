#include "toolkit/ApiCheck.h"

#include "toolkit/Shim.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuport {

ArgumentList argumentsAfter(const RawToken &Open) {
  ArgumentList List;
  bool IsAngled = Open.is("<");
  if (!IsAngled && !Open.is("("))
    return List;
  int Depth = 1;
  const RawToken *Start = &Open.next();
  for (const RawToken *At = Start;
       !At->IsLast && At->Within == Open.Within && !At->is(";");
       At = &At->next()) {
    if (IsAngled)
      Depth += At->is("<") - At->is(">") - 2 * At->is(">>");
    if (At == Open.Partner || Depth <= 0) {
      // Half of a >> is no token, so that list has no usable end.
      if (At->is(">>"))
        return {};
      if (At != Start)
        List.Arguments.emplace_back(Start, At);
      List.Close = At;
      return List;
    }
    if (At->is(",") && Depth == 1) {
      List.Arguments.emplace_back(Start, At);
      Start = &At->next();
    } else if (At->Partner) {
      if (At->Partner < At)
        break;
      At = At->Partner;
    }
  }
  return {};
}

SourceRange rangeOf(ArrayRef<RawToken> Tokens) {
  return Tokens.empty() ? SourceRange()
                        : SourceRange(Tokens.front().Loc, Tokens.back().Loc);
}

bool hasErrorWithin(Unit &U, SourceRange Tokens) {
  return llvm::any_of(U.errors().all(), [&](const CompilerError &Error) {
    SourceLocation Loc = U.nearestUserCode(Error.location());
    return Tokens.getBegin() <= Loc && Loc <= Tokens.getEnd();
  });
}

void claimStatement(Unit &U, const RawToken &Token) {
  auto Ends = [&](const RawToken &Other) {
    return Other.Kind == tok::eof || Other.Within != Token.Within ||
           Other.is(";") || Other.is("{") || Other.is("}");
  };
  const RawToken *First = &Token, *Last = &Token;
  while (!Ends(First->previous()))
    First = &First->previous();
  while (!Ends(*Last))
    Last = &Last->next();
  U.errors().claimWithin({First->Loc, Last->Loc});

  llvm::StringSet<> Names;
  for (const RawToken &Name : ArrayRef(&Token, Last))
    Names.insert(Name.Text);
  for (const CompilerError *Error : U.errors().unclaimed(
           {diag::err_undeclared_var_use, diag::err_unknown_typename}))
    if (Names.contains(Error->text(0)))
      U.errors().claim(*Error);
}

Hazard &ApiCheck::reportUse(Unit &U, const ApiUse &Use) {
  if (hasErrorWithin(U, Use.range())) {
    // The parser loses its way after a type that it does not know.
    if (Use.Change->Group == ApiGroup::Cccl || !Use.Name->next().is("("))
      claimStatement(U, *Use.Name);
    U.errors().claimWithin(Use.range());
  }
  return report(Use.First->Loc, Use.Change->describe(),
                Use.Change->toolchains());
}

/// Rewrites the name, and its arguments too if the row says how.
static void rename(Fix &Repair, const Unit &U, const ApiUse &Use) {
  const ApiChange &Change = *Use.Change;
  const RawToken &Open = Use.Name->next();
  std::string Text = Change.Text.str();
  SourceRange Old = Use.range();
  if (Change.Text.contains('{') ||
      (Change.Text.ends_with(">") && Open.is("<"))) {
    ArgumentList List = argumentsAfter(Open);
    for (auto [Index, Argument] : llvm::enumerate(List.Arguments))
      Text = llvm::join(llvm::split(Text, ("{" + Twine(Index) + "}").str()),
                        U.text(rangeOf(Argument)));
    // A comma in a call may belong to a template's arguments.
    if (!List.Close || StringRef(Text).contains('{') ||
        (Open.is("(") && List.Arguments.size() != Change.Text.count('{'))) {
      Repair.abandon();
      return;
    }
    Old.setEnd(List.Close->Loc);
  }
  // The transparent functors came with C++14.
  if (Change.Extra == "<cuda/std/functional>" && !U.language().CPlusPlus14)
    Repair.abandon();
  Repair.replace(Old, Text);
  if (!Change.Extra.empty())
    Repair.addInclude(Use.Name->Loc, Change.Extra);
}

static Shim shimFor(const ApiChange &Change) {
  VersionMacro Version = versionMacroOf(Change);
  if (Change.How == Remedy::StandIn)
    return Shim::guarded(Change.Extra, Change.Text, Version.Name);
  if (Change.How == Remedy::Define)
    return {Change.Name.str(),
            llvm::formatv("#if {0} >= {1}\n#define {2}{3}\n#endif",
                          Version.Name, Version.Value, Change.Name,
                          Change.Text),
            Version.Name, /*BuildsAnywhere=*/true};
  // CUB 2.8 has the new name, and warns about the old one.
  std::string Name = ("Cub" + Change.identifier()).str();
  return {Name,
          llvm::formatv("#if CUB_VERSION >= 200800\n#include {0}\n"
                        "using {1} = {2};\n#else\nusing {1} = {3};\n#endif",
                        Change.Extra, Name, Change.Text, Change.Name),
          Version.Name};
}

Fix repairFromTable(const Unit &U, const ApiUse &Use, ArrayRef<ApiUse> All) {
  const ApiChange &Change = *Use.Change;
  Fix Repair(U);
  // What a using-declaration brings in is used under the old name.
  if (Use.First->previous().is("using")) {
    if (Use.Name->next().is(";") && Change.Text.ends_with("<>") &&
        Change.Text.starts_with("::"))
      Repair.insertAfter(Use.First->previous().Loc,
                         " " + Use.Name->Text + " =");
    else
      return Repair;
  }
  if (Change.How == Remedy::Rename)
    rename(Repair, U, Use);
  if (!llvm::is_contained({Remedy::Define, Remedy::Alias, Remedy::StandIn},
                          Change.How))
    return Repair;

  // A stand-in for a template has no default argument.
  if (Change.Text.starts_with("template")) {
    ArgumentList List = argumentsAfter(Use.Name->next());
    if (!Use.Name->next().is("<") || Use.Name->next().next().is("void") ||
        (List.Close && List.Arguments.empty()))
      return Repair;
  }
  Shim Added = shimFor(Change);
  SmallVector<const RawToken *> Sharers;
  for (const ApiUse &Other : All)
    if (Other.Change == &Change)
      Sharers.push_back(Other.Name);
  if (Change.How != Remedy::Define)
    Repair.replace(Use.range(), Added.Name);
  addShim(Repair, U, Added, *Use.Name, Sharers);
  return Repair;
}

} // namespace cuport
